// Which leapers cover a board.
//
// A covering leaper must take any one square somewhere, so that square's distances to the others are the only
// candidates. They are tried shortest first, and most fall to a cheap proof from proofs/: arithmetic on the board's
// extent, a square with no move, a gap that an earlier failure showed, or the pattern that the board repeats. The rest
// are decided by a flood that moves 32 squares at a time.
// Each leaper found costs one flood, and in the worst case so does each candidate.
import type { Board } from "../board/board.js";
import { type Leap, shortestLeaps } from "../leap.js";
import { candidates } from "./candidates.js";
import { Judge } from "./judge.js";
import { searchRectangle } from "./rectangle.js";
import { searchSmallBoard } from "./small-board.js";
import { packedTightest } from "./transpose.js";
import { tuning } from "./tuning.js";

/** The shortest `limit` leaps that each cover the board, in order. */
export function findLeapers(board: Board, limit: number): Leap[] {
  if (board.size === 1) return shortestLeaps(limit);
  const { width, height } = board.squares;
  let leaps: Leap[];
  if (board.size === width * height) leaps = searchRectangle(width, height, limit);
  else if (Math.max(width, height) <= tuning.smallSide) leaps = searchSmallBoard(board, limit);
  else leaps = search(new Judge(packedTightest(board), tuning), limit);
  return leaps.map((leap) => board.toLeap(leap));
}

/** The same for a board of any size, in its local coordinates. */
export function search(judge: Judge, limit: number): Leap[] {
  const found: Leap[] = [];
  for (const leap of candidates(judge)) {
    if (judge.covers(leap.m, leap.n) && found.push(leap) === limit) break;
  }
  return found;
}
