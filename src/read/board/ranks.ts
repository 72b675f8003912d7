import type { Squares } from "../../core/board/board.js";
import type { ReadContext } from "../context.js";
import { checkSquareCount } from "../square-limit.js";
import type { Text } from "../text/text.js";
import { SquareList } from "./square-list.js";

/** Places side by side in a rank. */
export interface Run {
  length: number;
  isSquare: boolean;
}

/** Reads ranks of one width, separated by slashes and written from the top down. `runsOf` reads one, by its offsets. */
export function layOutRanks(
  text: Text,
  start: number,
  end: number,
  runsOf: (start: number, end: number) => Iterable<Run>,
  context: ReadContext,
): Squares {
  /** Calls `onRun` for each run of squares, with x from 1 and rows from 0. Returns the number of ranks. */
  function scan(onRun: (x: number, row: number, length: number) => void): number {
    let firstWidth: number | undefined;
    let row = 0;
    for (let from = start, to; from <= end; from = to + 1, row++) {
      const slash = text.content.indexOf("/", from);
      to = slash === -1 ? end : Math.min(slash, end);
      let width = 0;
      for (const { length, isSquare } of runsOf(from, to)) {
        if (isSquare) onRun(width + 1, row, length);
        width += length;
      }
      firstWidth ??= width;
      if (width === firstWidth) continue;
      const detail = `This rank is ${width} wide, and the first is ${firstWidth}. Mark each place that has no square, with * in ordinary FEN.`;
      throw text.fault(from, "invalid_board", width === 0 ? "This rank is empty. Remove the spare slash." : detail);
    }
    return row;
  }

  // A few bytes can name billions of squares, so they are counted before any is laid out.
  let squareCount = 0;
  const rankCount = scan((_x, _row, length) => {
    squareCount += length;
    checkSquareCount(squareCount, context.maxSquares);
  });
  const squares = new SquareList(context);
  scan((x, row, length) => {
    for (let i = 0; i < length; i++) squares.add(x + i, rankCount - row);
  });
  return squares.finish();
}
