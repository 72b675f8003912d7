const EACH_BYTE = 0x01010101;

/** A fast path for a row of a drawing: packs whole words of 32 plain characters, and returns the offset at which it stopped. */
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
