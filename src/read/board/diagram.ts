import { forEachMark } from "../../core/bit-rows.js";
import type { Squares } from "../../core/leaper/board/board.js";
import { diagram } from "../map/drawing.js";
import { packMarks } from "../map/pack-marks.js";
import type { Reading } from "../reading.js";
import { checkSquareCount } from "../square-limit.js";
import { doubtSingleLine } from "../text/line-breaks.js";
import type { Text } from "../text/text.js";
import { SquareList } from "./square-list.js";

export function looksLikeDiagram(line: string): boolean {
  return /^\s*(?:#(?![\p{L}]{3}|N\/A)|\.(?!\d))/u.test(line) || /^[^\d#]*#[ .]*#/.test(line);
}

export function readDiagram(whole: Text, reading: Reading): Squares {
  const text = whole.slice(whole.filledLine()?.start ?? 0);
  const rows = packMarks(text, diagram);
  doubtSingleLine(text.source, "one row of a diagram", reading.warnings);
  checkSquareCount(rows.markCount, reading.maxSquares);
  if (isSpaced(text.content)) {
    const detail = "Every second column is spaces, and was read as a column with no squares.";
    reading.warnings.add("spaced_diagram", `${detail} If the spaces are only for looks, remove them.`);
  }
  const squares = new SquareList(reading);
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
