// Finds the leapers that cover a board, which are those whose move graph on it is connected.
//
// A covering leaper must have a move from the first square, so the only candidates are the leaps from that square to
// the others (candidates.ts). They are tested shortest first (cover-test.ts). The test is a bit-parallel flood fill,
// which takes linear time, so most candidates are first rejected by one of the cheaper proofs in proofs/:
//
// - Arithmetic: the leap's parity or length does not suit the board.
// - An isolated square, from which the leap has no move.
// - A cut, found by an earlier flood fill, that no move of this leap crosses.
// - The quotient graph of a board with a repeating pattern, which is small enough to search for each leap.
//
// Each leaper that is found costs one flood fill. In the worst case every candidate does, which is quadratic.
import type { Board } from "../../board/board.js";
import { type Leap, shortestLeaps } from "../../piece/leap.js";
import { candidates } from "./candidates.js";
import { CoverTest } from "./cover-test.js";
import { searchRectangle } from "./rectangle.js";
import { searchSmallBoard } from "./small-board.js";
import { transposeIfDenser } from "./transpose.js";
import { tuning } from "./tuning.js";

/** Chooses the method for a board, and returns the `limit` shortest leaps that each cover it, in order. */
export function findLeapers(board: Board, limit: number): Leap[] {
  if (board.size === 1) return shortestLeaps(limit);
  const { width, height } = board.squares;
  let leaps: Leap[];
  if (board.size === width * height) leaps = searchRectangle(width, height, limit);
  else if (Math.max(width, height) <= tuning.smallSide) leaps = searchSmallBoard(board, limit);
  else leaps = searchCandidates(new CoverTest(transposeIfDenser(board), tuning), limit);
  return leaps.map((leap) => board.toLeap(leap));
}

/** The general method, for any board of two or more squares. The leaps are in the board's local coordinates. */
export function searchCandidates(test: CoverTest, limit: number): Leap[] {
  const found: Leap[] = [];
  for (const leap of candidates(test)) {
    if (test.covers(leap.m, leap.n) && found.push(leap) === limit) break;
  }
  return found;
}
