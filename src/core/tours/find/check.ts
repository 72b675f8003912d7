import type { Numbering } from "../../board/numbering.js";
import { ABSENT } from "../../board/word-index.js";
import { type Direction, directionsOn, isBlocked } from "../../piece/directions.js";
import type { Piece } from "../../piece/piece.js";
import type { Ends } from "../search/obstacles.js";

/** Returns a function that says whether one leap leads from one square to another. */
export function makeMoveTest({ xs, ys, board }: Numbering, piece: Piece): (from: number, to: number) => boolean {
  const byOffset = new Map<number, Map<number, Direction>>();
  for (const direction of directionsOn(board, piece)) {
    const byDy = byOffset.get(direction.dx) ?? new Map<number, Direction>();
    byOffset.set(direction.dx, byDy.set(direction.dy, direction));
  }
  return (from, to) => {
    const direction = byOffset.get(xs[to] - xs[from])?.get(ys[to] - ys[from]);
    return direction !== undefined && !isBlocked(board, xs[from], ys[from], direction);
  };
}

/** Checks a tour from the coordinates alone, without the graph that the searches use. It throws only if one has a bug. */
export function checkTour(
  tour: Int32Array,
  numbering: Numbering,
  piece: Piece,
  { closed, from, to }: Ends,
  clues?: Int32Array,
): void {
  const isMove = makeMoveTest(numbering, piece);
  const first = tour[0];
  const last = tour[tour.length - 1];
  const visits = new Uint8Array(numbering.board.size);
  let isValid =
    tour.length === visits.length &&
    first === (from ?? first) &&
    last === (to ?? last) &&
    (!closed || isMove(last, first)) &&
    (clues?.every((square, number) => square === ABSENT || square === tour[number]) ?? true);
  for (let i = 0; i < tour.length && isValid; i++)
    isValid = visits[tour[i]]++ === 0 && (i === 0 || isMove(tour[i - 1], tour[i]));
  if (!isValid) throw new Error("The tour that was found is not one");
}
