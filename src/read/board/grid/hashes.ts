import { forEachMark } from "../../../core/bit-rows.js";
import type { Squares } from "../../../core/board/board.js";
import type { ReadContext } from "../../context.js";
import { diagram } from "../../map/drawing.js";
import { packMarks } from "../../map/pack-marks.js";
import { checkSquareCount } from "../../square-limit.js";
import type { Text } from "../../text/text.js";
import { SquareList } from "../square-list.js";
import { warnOfSpacing } from "./layout.js";

/** A fast path for a diagram that holds only #, dots and spaces, which is packed into bits as a star map is. */
export function readHashes(text: Text, spaced: boolean | undefined, context: ReadContext): Squares {
  const rows = packMarks(text, diagram);
  checkSquareCount(rows.markCount, context.maxSquares);
  if (spaced === undefined && isSpaced(text.content)) warnOfSpacing(context.warnings);
  const squares = new SquareList(context);
  forEachMark(rows, (x, y) => {
    squares.add(x + 1, y + 1);
  });
  return squares.finish();
}

/** Whether the marks and dots stand in several columns, all an even distance apart. */
function isSpaced(content: string): boolean {
  let first = -1;
  let several = false;
  for (let at = 0, x = 0; at < content.length; x = content[at++] === "\n" ? 0 : x + 1) {
    if (content[at] !== "#" && content[at] !== ".") continue;
    if (first === -1) first = x;
    if ((x - first) % 2 !== 0) return false;
    several ||= x !== first;
  }
  return several;
}
