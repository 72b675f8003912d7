// Says what a piece is, apart from any board. directions.ts puts one on a board.
import type { Pair } from "../../../schemas/common.js";
import { allDirections, compareLeaps, type Leap } from "./leap.js";

/** A leap that may be repeated up to `range` times in a straight line, as long as each repeat lands on a square. */
export interface Ride extends Leap {
  /** This is 1 for a plain leap, and Infinity for a rider with no limit, such as the rook. */
  range: number;
  /** These are the ways that it goes, each as [right, forward]. Without them it goes in every way. */
  directions?: Pair[];
  /** A lame leap is blocked by a place with no square on its way. It never rides. */
  lame?: true;
}

/** A chess piece, as a list of rides, shortest first. No two have a direction in common. */
export type Piece = readonly Ride[];

export function goesIn({ directions }: Ride, [right, forward]: Pair): boolean {
  return directions?.some((direction) => direction[0] === right && direction[1] === forward) ?? true;
}

/** Makes a piece from rides in any order. A direction that is given twice belongs to the ride that can do more. */
export function pieceOf(rides: readonly Ride[]): Piece {
  // A leap to a neighbour passes over nothing, so it cannot be blocked.
  const power = ({ n, range, lame }: Ride): number => (lame && n > 1 ? 0 : range);
  const sorted = rides.toSorted(
    (a, b) => compareLeaps(a, b) || Number(power(b) > power(a)) - Number(power(b) < power(a)),
  );
  const piece: Ride[] = [];
  let free: Pair[] = [];
  for (let start = 0, end = 0; start < sorted.length; start = end) {
    const first = sorted[start];
    const { m, n, range } = first;
    while (end < sorted.length && compareLeaps(first, sorted[end]) === 0 && power(sorted[end]) === power(first)) end++;
    const [all, equals] = [allDirections(first), sorted.slice(start, end)];
    if (start === 0 || compareLeaps(first, sorted[start - 1]) !== 0) free = all;
    const directions = free.filter((direction) => equals.some((ride) => goesIn(ride, direction)));
    free = free.filter((direction) => !directions.includes(direction));
    if (directions.length > 0)
      piece.push({
        m,
        n,
        range,
        ...(directions.length < all.length && { directions }),
        ...(power(first) === 0 && { lame: true }),
      });
  }
  return piece;
}

export function isColourBound(piece: Piece): boolean {
  return piece.every(({ m, n }) => (m + n) % 2 === 0);
}

/** Says whether the piece moves alike in every direction, and over anything. */
export function isSymmetric(piece: Piece): boolean {
  return piece.every(({ directions, lame }) => directions === undefined && !lame);
}

/** Finds a direction, as [right, forward], in which the piece goes although it never goes in the opposite one. */
export function findUnopposed(piece: Piece): Pair | undefined {
  const directions = piece.flatMap((ride) => ride.directions ?? []);
  return directions.find(([right, forward]) => !directions.some(([x, y]) => x === -right && y === -forward));
}
