import type { BitRows } from "../../core/bit-rows.js";
import { countBits } from "../../core/bits.js";
import type { Text } from "../text/text.js";
import { type DrawingKind, emptyDrawing, scanRow } from "./drawing.js";

const EACH_BYTE = 0x01010101;

/** Turns a drawing of `*` or `#` into bits, and checks every character on the way. */
export function packMarks(text: Text, kind: DrawingKind): BitRows {
  const { content } = text;
  let rowCount = 0;
  for (let start = 0; start < content.length; start = text.lineEnd(start) + 1) rowCount++;
  const rowStarts = new Int32Array(rowCount + 1);
  const words = new Int32Array((content.length >> 5) + rowCount);

  // Up to the first character that is not ASCII, which is an error, offsets in the bytes are offsets in the text.
  const bytes = text.bytes ?? Buffer.from(content);
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const mark = kind.marks.charCodeAt(0);
  let start = 0;
  let y = 0;
  const setMark = (at: number): void => {
    words[rowStarts[y] + ((at - start) >> 5)] |= 1 << ((at - start) & 31);
  };
  for (; y < rowCount; y++) {
    const end = text.lineEnd(start);
    scanRow(text, packPlainWords(view, start, end, mark, words, rowStarts[y]), end, kind, setMark);
    rowStarts[y + 1] = rowStarts[y] + ((end - start + 31) >> 5);
    start = end + 1;
  }

  let markCount = 0;
  for (let index = 0; index < rowStarts[rowCount]; index++) markCount += countBits(words[index]);
  if (markCount === 0) throw emptyDrawing(kind);
  return { words, rowStarts, markCount, origin: text.origin };
}

/** The fast path: packs whole words of 32 plain characters, and returns the offset at which it stopped. */
export function packPlainWords(
  view: DataView,
  start: number,
  end: number,
  mark: number,
  words: Int32Array,
  first: number,
): number {
  let word = 0;
  let at = start;
  for (let index = first; at + 32 <= end; at += 32) {
    if (at === start || !repeatsWord(view, at)) {
      word = 0;
      let strays = 0;
      for (let bit = 0; bit < 32; bit += 4) {
        // Of a space, a dot and the mark, only the dot has bit 2 set and only the space has bit 1 clear.
        // Invariant: the characters rebuilt from those two bits are the ones read.
        const four = view.getInt32(at + bit, true);
        const dots = (four >> 2) & EACH_BYTE;
        const marks = (four >> 1) & ~dots & EACH_BYTE;
        strays |= four ^ (0x20202020 | Math.imul(marks, mark) | Math.imul(dots, 0x2e));
        word |= (Math.imul(marks, 0x10204080) >>> 28) << bit;
      }
      if (strays !== 0) return at;
    }
    words[index++] = word;
  }
  return at;
}

/** Drawings repeat themselves, and a double compares eight characters at once. Plain ones never spell a zero or a NaN. */
function repeatsWord(view: DataView, at: number): boolean {
  return (
    view.getFloat64(at, true) === view.getFloat64(at - 32, true) &&
    view.getFloat64(at + 8, true) === view.getFloat64(at - 24, true) &&
    view.getFloat64(at + 16, true) === view.getFloat64(at - 16, true) &&
    view.getFloat64(at + 24, true) === view.getFloat64(at - 8, true)
  );
}
