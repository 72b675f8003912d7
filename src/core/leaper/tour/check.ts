import type { Numbering } from "../board/numbering.js";
import type { Piece } from "../piece.js";
import type { Ends } from "./obstacles.js";

/** Checks a tour from the coordinates alone, sharing no code with the solver. It throws only if the solver has a bug. */
export function checkTour(
  tour: Int32Array,
  { xs, ys, board }: Numbering,
  piece: Piece,
  { closed, from, to }: Ends,
): void {
  const isLeap = (a: number, b: number): boolean => {
    const dx = Math.abs(xs[a] - xs[b]) * board.step;
    const dy = Math.abs(ys[a] - ys[b]) * board.step;
    for (const { m, n } of piece) if ((dx === m && dy === n) || (dx === n && dy === m)) return true;
    return false;
  };
  const first = tour[0];
  const last = tour[tour.length - 1];
  const visits = new Uint8Array(board.size);
  let isValid =
    tour.length === board.size &&
    first === (from ?? first) &&
    last === (to ?? last) &&
    (!closed || isLeap(last, first));
  for (let i = 0; i < tour.length && isValid; i++)
    isValid = visits[tour[i]]++ === 0 && (i === 0 || isLeap(tour[i - 1], tour[i]));
  if (!isValid) throw new Error("The tour that was found is not one");
}
