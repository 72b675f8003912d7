export const ABSENT = -1;

/**
 * Numbers the places (column, row) that it is given, from 0, and finds them again.
 * It is a dense table where that would have at most `denseLimit` entries, and a hash table otherwise.
 */
export class WordIndex {
  readonly columns: Int32Array;
  readonly rows: Int32Array;
  count = 0;

  private readonly dense: boolean;
  /** A place's number plus one, or 0 for none. */
  private readonly slots: Int32Array;
  /** Eight bits to a slot of the hash table. Most lookups miss, and this answers them from the processor's cache. */
  private readonly filter: Uint8Array;
  private readonly shift: number;

  constructor(
    private readonly columnCount: number,
    private readonly rowCount: number,
    capacity: number,
    denseLimit: number,
  ) {
    const area = columnCount * rowCount;
    this.dense = area <= denseLimit;
    this.shift = Math.clz32(capacity + (capacity >> 1));
    this.slots = new Int32Array(this.dense ? area : 2 ** (32 - this.shift));
    this.filter = new Uint8Array(this.dense ? 0 : this.slots.length);
    this.columns = new Int32Array(Math.min(capacity, area));
    this.rows = new Int32Array(this.columns.length);
  }

  /** The number of a place, or ABSENT. A row that has overflowed 32 bits is out of range, as it should be. */
  find(column: number, row: number): number {
    if (column >>> 0 >= this.columnCount || row >>> 0 >= this.rowCount) return ABSENT;
    if (this.dense) return this.slots[row * this.columnCount + column] - 1;
    const hash = mix(column, row);
    if ((this.filter[hash >>> this.shift] & (1 << (hash & 7))) === 0) return ABSENT;
    return this.slots[this.probe(hash, column, row)] - 1;
  }

  /** The number of a place, given now if it had none. */
  add(column: number, row: number): number {
    const slot = this.dense ? row * this.columnCount + column : this.claim(column, row);
    if (this.slots[slot] === 0) {
      this.columns[this.count] = column;
      this.rows[this.count] = row;
      this.slots[slot] = ++this.count;
    }
    return this.slots[slot] - 1;
  }

  private claim(column: number, row: number): number {
    const hash = mix(column, row);
    this.filter[hash >>> this.shift] |= 1 << (hash & 7);
    return this.probe(hash, column, row);
  }

  /** The slot that holds a place, or the empty one where it belongs. */
  private probe(hash: number, column: number, row: number): number {
    const { slots, columns, rows } = this;
    for (let slot = hash >>> this.shift; ; slot = (slot + 1) & (slots.length - 1)) {
      const word = slots[slot] - 1;
      if (word === ABSENT || (rows[word] === row && columns[word] === column)) return slot;
    }
  }
}

function mix(column: number, row: number): number {
  const sum = Math.imul(column, 0x9e3779b1) ^ Math.imul(row, 0x85ebca6b);
  const spread = Math.imul(sum ^ (sum >>> 15), 0x2c1b3c6d);
  return spread ^ (spread >>> 16);
}
