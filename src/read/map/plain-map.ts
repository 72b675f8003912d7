import type { BitRows } from "../../core/bit-rows.js";
import { countBits } from "../../core/bits.js";
import { packRow } from "./plain-words.js";

const [LINE_FEED, RETURN, STAR, DOT] = Buffer.from("\n\r*.");
/** A map with shorter rows is left to the general reader, since its packed rows could take more memory than its bytes. */
const MIN_MEAN_ROW_LENGTH = 32;

/**
 * A fast path for a star map as a program writes it: it goes from bytes to bits, and makes no string.
 *
 * Invariant: it returns only what the general reader would give with no warning. So it takes nothing but stars, spaces,
 * dots and line ends, with a line break, a first row that is not blank, and some row that is not indented by three.
 */
export function scanPlainMap(sent: Uint8Array): BitRows | undefined {
  const bytes = Buffer.from(sent.buffer, sent.byteOffset, sent.length);
  const view = new DataView(sent.buffer, sent.byteOffset, sent.length);
  const mostRows = Math.floor(bytes.length / MIN_MEAN_ROW_LENGTH);
  const isFilled = (byte: number): boolean => byte === STAR || byte === DOT;
  const firstEnd = bytes.indexOf(LINE_FEED);
  if (firstEnd === -1 || !bytes.subarray(0, firstEnd).some(isFilled)) return undefined;

  const rowStarts = new Int32Array(mostRows + 1);
  const words = new Int32Array((bytes.length >> 5) + mostRows);
  let reachesMargin = false;
  let y = 0;
  for (let start = 0, next; start < bytes.length; start = next, y++) {
    next = bytes.indexOf(LINE_FEED, start) + 1 || bytes.length;
    let end = next;
    if (bytes[end - 1] === LINE_FEED) end -= end - start > 1 && bytes[end - 2] === RETURN ? 2 : 1;
    if (y === mostRows || packRow(view, start, end, STAR, words, rowStarts[y]) < end) return undefined;
    reachesMargin ||= bytes.subarray(start, Math.min(end, start + 3)).some(isFilled);
    rowStarts[y + 1] = rowStarts[y] + ((end - start + 31) >> 5);
  }
  let markCount = 0;
  for (let index = 0; index < rowStarts[y]; index++) markCount += countBits(words[index]);
  if (markCount === 0 || !reachesMargin) return undefined;
  return { words, rowStarts: rowStarts.subarray(0, y + 1), markCount, origin: { line: 1, column: 1 } };
}
