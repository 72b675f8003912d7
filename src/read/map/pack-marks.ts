import type { BitRows } from "../../core/bit-rows.js";
import { countBits } from "../../core/bits.js";
import { toUtf8 } from "../../notation/bytes.js";
import type { Text } from "../text/text.js";
import { checkCharacters, type DrawingKind, emptyDrawing } from "./drawing.js";
import { packRow } from "./plain-words.js";

/** Turns a drawing of `*` or `#` into bits, and checks every character on the way. */
export function packMarks(text: Text, kind: DrawingKind): BitRows {
  const { content } = text;
  let rowCount = 0;
  for (let start = 0; start < content.length; start = text.lineEnd(start) + 1) rowCount++;
  const rowStarts = new Int32Array(rowCount + 1);
  const words = new Int32Array((content.length >> 5) + rowCount);

  // Up to the first character that is not ASCII, which is an error, offsets in the bytes are offsets in the text.
  const bytes = toUtf8(content);
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const mark = kind.marks.charCodeAt(0);
  for (let y = 0, start = 0; y < rowCount; y++) {
    const end = text.lineEnd(start);
    // Whatever stops the packing is an error, or else a tab with no mark after it.
    const stop = packRow(view, start, end, mark, words, rowStarts[y]);
    if (stop < end) checkCharacters(text, kind, stop, end);
    rowStarts[y + 1] = rowStarts[y] + ((end - start + 31) >> 5);
    start = end + 1;
  }

  let markCount = 0;
  for (let index = 0; index < rowStarts[rowCount]; index++) markCount += countBits(words[index]);
  if (markCount === 0) throw emptyDrawing(kind);
  return { words, rowStarts, markCount, origin: text.origin };
}
