import type { Squares } from "../../core/board/board.js";
import type { ReadContext } from "../context.js";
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
  let y = 1;
  for (let at = start; at < end; at++) if (text.content[at] === "/") y++;
  const squares = new SquareList(context);
  let firstWidth: number | undefined;
  for (let from = start, to; y > 0; from = to + 1, y--) {
    to = y === 1 ? end : text.content.indexOf("/", from);
    let width = 0;
    for (const { length, isSquare } of runsOf(from, to)) {
      if (isSquare) squares.addRow(width + 1, y, length);
      width += length;
    }
    firstWidth ??= width;
    if (width === firstWidth) continue;
    const detail = `This rank is ${width} wide, and the first is ${firstWidth}. Mark each place that has no square, with * in ordinary FEN.`;
    throw text.fault(from, width === 0 ? "This rank is empty. Remove the spare slash." : detail);
  }
  return squares.finish();
}
