import type { Numbering } from "../board/numbering.js";
import { ABSENT } from "../board/word-index.js";
import type { Piece } from "../piece.js";
import type { Ends } from "./obstacles.js";

export function isLeap({ xs, ys, board }: Numbering, piece: Piece, a: number, b: number): boolean {
  const dx = Math.abs(xs[a] - xs[b]) * board.step;
  const dy = Math.abs(ys[a] - ys[b]) * board.step;
  for (const { m, n } of piece) if ((dx === m && dy === n) || (dx === n && dy === m)) return true;
  return false;
}

/** Checks a tour from the coordinates alone, sharing no code with the searches. It throws only if one has a bug. */
export function checkTour(
  tour: Int32Array,
  numbering: Numbering,
  piece: Piece,
  { closed, from, to }: Ends,
  clues?: Int32Array,
): void {
  const first = tour[0];
  const last = tour[tour.length - 1];
  const visits = new Uint8Array(numbering.board.size);
  let isValid =
    tour.length === visits.length &&
    first === (from ?? first) &&
    last === (to ?? last) &&
    (!closed || isLeap(numbering, piece, last, first)) &&
    (clues?.every((square, number) => square === ABSENT || square === tour[number]) ?? true);
  for (let i = 0; i < tour.length && isValid; i++)
    isValid = visits[tour[i]]++ === 0 && (i === 0 || isLeap(numbering, piece, tour[i - 1], tour[i]));
  if (!isValid) throw new Error("The tour that was found is not one");
}
