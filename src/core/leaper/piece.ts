import type { Board } from "./board/board.js";
import { compareLeaps, type Leap } from "./leap.js";
import { Moves } from "./moves.js";

/** A leap, made up to `range` times in a straight line. It stops at the first place with no square. */
export interface Ride extends Leap {
  /** 1 for a plain leap, or Infinity for no limit. */
  range: number;
}

/** Its rides have different leaps, and are in order from the shortest. */
export type Piece = readonly Ride[];

/** One way that a piece can go on a board, in that board's local coordinates. */
export interface Direction {
  dx: number;
  dy: number;
  range: number;
}

/** Where a leap is given twice, the longer range stands. */
export function pieceOf(rides: readonly Ride[]): Piece {
  const sorted = rides.toSorted((a, b) => compareLeaps(a, b) || Number(b.range > a.range) - Number(b.range < a.range));
  return sorted.filter((ride, i) => i === 0 || compareLeaps(ride, sorted[i - 1]) !== 0);
}

export function isColourBound(piece: Piece): boolean {
  return piece.every(({ m, n }) => (m + n) % 2 === 0);
}

/** The directions that can land on a board. Whatever moves a piece starts from these. Each has its opposite among them. */
export function directionsOn(board: Board, piece: Piece): Direction[] {
  const moves = new Moves(board.squares);
  return piece
    .filter(({ m, n }) => m % board.step === 0 && n % board.step === 0)
    .flatMap(({ m, n, range }) => {
      const { dx, dy, count } = moves.aim(m / board.step, n / board.step);
      return Array.from({ length: count }, (_, move) => ({ dx: dx[move], dy: dy[move], range }));
    });
}

/** True for one of each two opposite directions: the one that goes on in reading order. */
export function isForward({ dx, dy }: Direction): boolean {
  return dy > 0 || (dy === 0 && dx > 0);
}
