import { bandShift } from "./word-hash-table.js";
import { ABSENT, WordIndex } from "./word-index.js";

/** The index is a dense array if that needs at most this many entries for each square, and a hash table if not. */
const DENSE_ENTRIES_PER_SQUARE = 8;

/**
 * A sparse bitboard. Square (x, y) is bit `x & 31` of the 32-bit word at column `x >> 5` and row y, and only words that
 * hold a square are stored. If they average two squares or more, they are numbered outward from the top left corner. A
 * flood fill that follows that order moves whole words at a time along both level and upright strips.
 */
export class SquareSet {
  readonly index: WordIndex;
  /** The bits of each word, indexed by its number. */
  readonly bits: Int32Array;
  readonly size: number;

  /** Rearranges `xs` and `ys`, leaving the distinct squares at the front. */
  constructor(
    xs: Int32Array,
    ys: Int32Array,
    readonly width: number,
    readonly height: number,
  ) {
    const columnCount = (width + 31) >> 5;
    const dense = columnCount * height <= DENSE_ENTRIES_PER_SQUARE * xs.length;
    if (!dense) groupByBand(xs, ys, height);
    const index = new WordIndex(columnCount, height, dense ? ys : rowsOfRuns(xs, ys), dense);
    const bits = new Int32Array(index.rows.length);
    this.size = pack(xs, ys, index, bits);
    this.index = index;
    this.bits = bits;

    const isWorthSorting = index.count * 2 <= this.size;
    if (isWorthSorting && index.count > 32) {
      this.index = new WordIndex(columnCount, height, index.rows.subarray(0, index.count), dense);
      this.bits = new Int32Array(index.count);
      const { columns, rows } = index;
      const diagonals = columns.subarray(0, index.count).map((column, word) => column + (rows[word] >> 5));
      for (const word of sortWords(index, [rows, diagonals])) {
        this.bits[this.index.add(columns[word], rows[word])] = bits[word];
      }
    } else if (index.count < bits.length) {
      this.bits = bits.subarray(0, index.count);
    }
  }

  has(x: number, y: number): boolean {
    const word = this.index.find(x >> 5, y);
    return word !== ABSENT && (this.bits[word] & (1 << (x & 31))) !== 0;
  }

  /** Returns those squares of `from`, in one word, that the move (dx, dy) takes into `onto`, a subset of `bits`. */
  movable(word: number, from: number, dx: number, dy: number, onto: Int32Array): number {
    const { index } = this;
    const column = index.columns[word] + (dx >> 5);
    const row = (index.rows[word] + dy) | 0;
    const shift = dx & 31;
    const near = from << shift === 0 ? ABSENT : index.find(column, row);
    const far = shift === 0 || from >>> (32 - shift) === 0 ? ABSENT : index.find(column + 1, row);
    const landed = (near === ABSENT ? 0 : onto[near] >>> shift) | (far === ABSENT ? 0 : onto[far] << (32 - shift));
    return landed & from;
  }
}

function pack(xs: Int32Array, ys: Int32Array, index: WordIndex, bits: Int32Array): number {
  let size = 0;
  let word = index.add(xs[0] >> 5, ys[0]);
  for (let i = 0; i < xs.length; i++) {
    if (ys[i] !== index.rows[word] || xs[i] >> 5 !== index.columns[word]) word = index.add(xs[i] >> 5, ys[i]);
    const bit = 1 << (xs[i] & 31);
    if ((bits[word] & bit) !== 0) continue;
    bits[word] |= bit;
    xs[size] = xs[i];
    ys[size++] = ys[i];
  }
  return size;
}

/** Lists the row of each run of squares that share a word. Sorted input has few runs, so its hash table is small. */
function rowsOfRuns(xs: Int32Array, ys: Int32Array): Int32Array {
  const rows = new Int32Array(ys.length);
  let count = 0;
  for (let i = 0; i < ys.length; i++) {
    if (i === 0 || ys[i] !== ys[i - 1] || xs[i] >> 5 !== xs[i - 1] >> 5) rows[count++] = ys[i];
  }
  return rows.subarray(0, count);
}

/** Counting-sorts the squares by band of rows, so that the hash table is filled one band at a time. */
function groupByBand(xs: Int32Array, ys: Int32Array, height: number): void {
  const shift = bandShift(height, ys.length);
  const starts = new Int32Array(((height - 1) >> shift) + 2);
  let grouped = true;
  for (let i = 0; i < ys.length; i++) {
    starts[(ys[i] >> shift) + 1]++;
    if (i > 0 && ys[i] >> shift < ys[i - 1] >> shift) grouped = false;
  }
  if (grouped) return;
  for (let band = 1; band < starts.length; band++) starts[band] += starts[band - 1];
  const sentXs = xs.slice();
  const sentYs = ys.slice();
  for (let i = 0; i < ys.length; i++) {
    const at = starts[sentYs[i] >> shift]++;
    xs[at] = sentXs[i];
    ys[at] = sentYs[i];
  }
}

/** Lists the word numbers by row and then column. */
export function inReadingOrder(index: WordIndex): Int32Array {
  return sortWords(index, [index.columns, index.rows]);
}

/** Sorts the word numbers by a least-significant-digit radix sort, so the last list of keys matters most. */
function sortWords({ count }: WordIndex, keyLists: Int32Array[]): Int32Array {
  let order = new Int32Array(count).map((_, word) => word);
  let spare = new Int32Array(count);
  const starts = new Int32Array(257);
  for (const keys of keyLists) {
    const usedBits = order.reduce((all, word) => all | keys[word], 0);
    for (let shift = 0; shift < 32 && usedBits >>> shift !== 0; shift += 8) {
      starts.fill(0);
      for (let i = 0; i < count; i++) starts[((keys[i] >>> shift) & 255) + 1]++;
      for (let byte = 1; byte < 256; byte++) starts[byte] += starts[byte - 1];
      for (let i = 0; i < count; i++) spare[starts[(keys[order[i]] >>> shift) & 255]++] = order[i];
      [order, spare] = [spare, order];
    }
  }
  return order;
}
