/** A band is a range of consecutive rows. A board is divided into at most 2¹⁰ of them. */
const BAND_BITS = 10;
/** This is odd, so that probing visits every slot, and over 16, so that it skips a run of neighbouring rows. */
const PROBE_STEP = 17;

/** Returns the number of bits to shift a row right by to get its band. A board with few words gets few bands. */
export function bandShift(rowCount: number, wordCount: number): number {
  const bandBits = Math.max(0, Math.min(BAND_BITS, 24 - Math.clz32(wordCount)));
  return Math.max(0, 32 - Math.clz32(rowCount - 1) - bandBits);
}

/**
 * An open-addressing hash table from a word's column and row to its number. With a million words, cache misses take
 * most of the time, so nearby words are stored close together: each band of rows has its own range of slots, and 16
 * neighbouring rows take neighbouring slots. A Bloom filter answers most misses without reading the slots.
 */
export class WordHashTable {
  /** Each slot holds a word's number plus one, or 0 if it is empty. */
  readonly slots: Int32Array;
  private readonly filter: Uint8Array;
  private readonly shift: number;
  /** Band b has the slots from `starts[b]` up to `starts[b + 1]`: a power of two of them, at most two thirds full. */
  private readonly starts: Int32Array;

  constructor(
    rowCount: number,
    expectedRows: Int32Array,
    /** The column and row of each word, which the caller fills in as it adds words. */
    private readonly columns: Int32Array,
    private readonly rows: Int32Array,
  ) {
    this.shift = bandShift(rowCount, expectedRows.length);
    this.starts = new Int32Array(((rowCount - 1) >> this.shift) + 2);
    const { shift, starts } = this;
    for (let i = 0; i < expectedRows.length; i++) starts[(expectedRows[i] >> shift) + 1]++;
    for (let band = 1; band < starts.length; band++) {
      starts[band] = starts[band - 1] + (1 << (32 - Math.clz32(starts[band] + (starts[band] >> 1))));
    }
    this.slots = new Int32Array(starts[starts.length - 1]);
    this.filter = new Uint8Array(this.slots.length);
  }

  /** Returns the word's number plus one, or 0 if the word is not in the table. */
  get(column: number, row: number): number {
    const hash = hashOf(column, row);
    if ((this.filter[this.slotAt(hash, row)] & (1 << (hash >>> 29))) === 0) return 0;
    return this.slots[this.probe(hash, column, row)];
  }

  /** Returns the slot that holds the word, or else an empty slot, which the caller must then fill. */
  claim(column: number, row: number): number {
    const hash = hashOf(column, row);
    this.filter[this.slotAt(hash, row)] |= 1 << (hash >>> 29);
    return this.probe(hash, column, row);
  }

  private probe(hash: number, column: number, row: number): number {
    for (let step = hash; ; step = (step + PROBE_STEP) | 0) {
      const slot = this.slotAt(step, row);
      const word = this.slots[slot] - 1;
      if (word < 0 || (this.rows[word] === row && this.columns[word] === column)) return slot;
    }
  }

  private slotAt(hash: number, row: number): number {
    const start = this.starts[row >> this.shift];
    return start + (hash & (this.starts[(row >> this.shift) + 1] - start - 1));
  }
}

function hashOf(column: number, row: number): number {
  const sum = Math.imul(column, 0x9e3779b1) ^ Math.imul(row >> 4, 0x85ebca6b);
  const mixed = Math.imul(sum ^ (sum >>> 15), 0x2c1b3c6d);
  return ((mixed ^ (mixed >>> 16)) + Math.imul(row & 15, 0x60000001)) | 0;
}
