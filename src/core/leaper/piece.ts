import type { Board } from "./board/board.js";
import { compareLeaps, type Leap } from "./leap.js";
import { Moves } from "./moves.js";

/** A leap that may be repeated up to `range` times in a straight line, as long as each repeat lands on a square. */
export interface Ride extends Leap {
  /** This is 1 for a plain leap, and Infinity for a rider with no limit, such as the rook. */
  range: number;
}

/** A chess piece, as a list of rides that all have different leaps, shortest first. */
export type Piece = readonly Ride[];

/** One way that a piece can go on a board, in that board's local coordinates. */
export interface Direction {
  dx: number;
  dy: number;
  range: number;
}

/** Makes a piece from rides in any order. If a leap is given twice, the longer range is kept. */
export function pieceOf(rides: readonly Ride[]): Piece {
  const sorted = rides.toSorted((a, b) => compareLeaps(a, b) || Number(b.range > a.range) - Number(b.range < a.range));
  return sorted.filter((ride, i) => i === 0 || compareLeaps(ride, sorted[i - 1]) !== 0);
}

export function isColourBound(piece: Piece): boolean {
  return piece.every(({ m, n }) => (m + n) % 2 === 0);
}

/** Lists the directions in which the piece could land on this board. The opposite of each is also listed. */
export function directionsOn(board: Board, piece: Piece): Direction[] {
  const moves = new Moves(board.squares);
  return piece
    .filter(({ m, n }) => m % board.step === 0 && n % board.step === 0)
    .flatMap(({ m, n, range }) => {
      const { dx, dy, count } = moves.setLeap(m / board.step, n / board.step);
      return Array.from({ length: count }, (_, move) => ({ dx: dx[move], dy: dy[move], range }));
    });
}

/** Returns true for exactly one of two opposite directions: the one that advances in reading order. */
export function isForward({ dx, dy }: Direction): boolean {
  return dy > 0 || (dy === 0 && dx > 0);
}
