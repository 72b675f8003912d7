import type { BitRows } from "../../core/bit-rows.js";
import { countBits } from "../../core/bits.js";
import { toUtf8 } from "../../notation/bytes.js";
import { packRow } from "./plain-words.js";

const [LINE_FEED, RETURN, STAR, DOT] = toUtf8("\n\r*.");
/** A map with shorter rows is left to the general reader, since its packed rows could take more memory than its bytes. */
const MIN_MEAN_ROW_LENGTH = 32;

/**
 * A fast path for a star map as a program writes it: it goes from bytes to bits, and makes no string.
 *
 * Invariant: it returns only what the general reader would give with no warning. So it takes nothing but stars, spaces,
 * dots and line ends, with a line break, a first row that is not blank, and some row that is not indented by three.
 */
export function scanPlainMap(bytes: Uint8Array): BitRows | undefined {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const mostRows = Math.floor(bytes.length / MIN_MEAN_ROW_LENGTH);
  const isFilled = (byte: number): boolean => byte === STAR || byte === DOT;
  const firstEnd = bytes.indexOf(LINE_FEED);
  if (firstEnd === -1 || !bytes.subarray(0, firstEnd).some(isFilled)) return undefined;

  const rowStarts = new Int32Array(mostRows + 1);
  const words = new Int32Array((bytes.length >> 5) + mostRows);
  let reachesMargin = false;
  let y = 0;
  for (let start = 0, next; start < bytes.length; start = next, y++) {
    if (y === mostRows) return undefined;
    // Packing stops at the first other character, which must end the line.
    const end = packRow(view, start, bytes.length, STAR, words, rowStarts[y]);
    next = end + (bytes[end] === RETURN ? 2 : 1);
    if (end < bytes.length && bytes[next - 1] !== LINE_FEED) return undefined;
    reachesMargin ||= bytes.subarray(start, Math.min(end, start + 3)).some(isFilled);
    rowStarts[y + 1] = rowStarts[y] + ((end - start + 31) >> 5);
  }
  let markCount = 0;
  for (let index = 0; index < rowStarts[y]; index++) markCount += countBits(words[index]);
  if (markCount === 0 || !reachesMargin) return undefined;
  return { words, rowStarts: rowStarts.subarray(0, y + 1), markCount, origin: { line: 1, column: 1 } };
}
