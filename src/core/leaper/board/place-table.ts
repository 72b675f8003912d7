/** Rows are grouped into at most 2¹⁰ bands. */
const BAND_BITS = 10;
/** Odd, so that a probe visits every slot, and long enough to step over a run of neighbouring rows. */
const PROBE_STEP = 17;

/** How far to shift a row to get its band. A small board has few bands. */
export function bandShift(rowCount: number, placeCount: number): number {
  const bandBits = Math.max(0, Math.min(BAND_BITS, 24 - Math.clz32(placeCount)));
  return Math.max(0, 32 - Math.clz32(rowCount - 1) - bandBits);
}

/**
 * An open-addressed hash table of places. At a million places its cost is all in cache misses, so it keeps near things
 * near: each band of rows has a table of its own, sized to its count, and 16 neighbouring rows take neighbouring slots.
 * A filter of eight bits to a slot answers most misses without touching the slots.
 */
export class PlaceTable {
  /** A place's number plus one, or 0 for none. */
  readonly slots: Int32Array;
  private readonly filter: Uint8Array;
  private readonly shift: number;
  /** Band b has the slots from `starts[b]` up to `starts[b + 1]`: a power of two, at most two thirds full. */
  private readonly starts: Int32Array;

  constructor(
    rowCount: number,
    comingRows: Int32Array,
    /** By place number. */
    private readonly columns: Int32Array,
    private readonly rows: Int32Array,
  ) {
    const shift = (this.shift = bandShift(rowCount, comingRows.length));
    const starts = (this.starts = new Int32Array(((rowCount - 1) >> shift) + 2));
    for (let i = 0; i < comingRows.length; i++) starts[(comingRows[i] >> shift) + 1]++;
    for (let band = 1; band < starts.length; band++) {
      starts[band] = starts[band - 1] + (1 << (32 - Math.clz32(starts[band] + (starts[band] >> 1))));
    }
    this.slots = new Int32Array(starts[starts.length - 1]);
    this.filter = new Uint8Array(this.slots.length);
  }

  /** The content of a place's slot. */
  get(column: number, row: number): number {
    const hash = mix(column, row);
    if ((this.filter[this.slotAt(hash, row)] & (1 << (hash >>> 29))) === 0) return 0;
    return this.slots[this.probe(hash, column, row)];
  }

  /** The slot that holds a place, or the empty one that the caller must now fill. */
  claim(column: number, row: number): number {
    const hash = mix(column, row);
    this.filter[this.slotAt(hash, row)] |= 1 << (hash >>> 29);
    return this.probe(hash, column, row);
  }

  private probe(hash: number, column: number, row: number): number {
    for (let step = hash; ; step = (step + PROBE_STEP) | 0) {
      const slot = this.slotAt(step, row);
      const place = this.slots[slot] - 1;
      if (place < 0 || (this.rows[place] === row && this.columns[place] === column)) return slot;
    }
  }

  private slotAt(hash: number, row: number): number {
    const start = this.starts[row >> this.shift];
    return start + (hash & (this.starts[(row >> this.shift) + 1] - start - 1));
  }
}

function mix(column: number, row: number): number {
  const sum = Math.imul(column, 0x9e3779b1) ^ Math.imul(row >> 4, 0x85ebca6b);
  const spread = Math.imul(sum ^ (sum >>> 15), 0x2c1b3c6d);
  return ((spread ^ (spread >>> 16)) + Math.imul(row & 15, 0x60000001)) | 0;
}
