const EACH_BYTE = 0x01010101;

/**
 * Packs a row of a drawing into `words` from index `first`, for as long as its characters are spaces, dots or the mark.
 * Returns the offset of the first other character, or else `end`. It takes 32 characters at a time where it can.
 */
export function packRow(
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
      let mismatches = 0;
      for (let bit = 0; bit < 32; bit += 4) {
        // Of a space, a dot and the mark, only the dot has bit 2 set and only the space has bit 1 clear.
        // The characters are rebuilt from those two bits, and any other character shows up as a mismatch.
        const four = view.getInt32(at + bit, true);
        const dots = (four >> 2) & EACH_BYTE;
        const marks = (four >> 1) & ~dots & EACH_BYTE;
        mismatches |= four ^ (0x20202020 | Math.imul(marks, mark) | Math.imul(dots, 0x2e));
        word |= (Math.imul(marks, 0x10204080) >>> 28) << bit;
      }
      if (mismatches !== 0) break;
    }
    words[index++] = word;
  }
  for (; at < end; at++) {
    const byte = view.getUint8(at);
    if (byte === mark) words[first + ((at - start) >> 5)] |= 1 << ((at - start) & 31);
    else if (byte !== 0x20 && byte !== 0x2e) break;
  }
  return at;
}

/** Whether these 32 characters repeat the last 32. Doubles compare eight at once, and no valid eight form a zero or a NaN. */
function repeatsWord(view: DataView, at: number): boolean {
  return (
    view.getFloat64(at, true) === view.getFloat64(at - 32, true) &&
    view.getFloat64(at + 8, true) === view.getFloat64(at - 24, true) &&
    view.getFloat64(at + 16, true) === view.getFloat64(at - 16, true) &&
    view.getFloat64(at + 24, true) === view.getFloat64(at - 8, true)
  );
}
