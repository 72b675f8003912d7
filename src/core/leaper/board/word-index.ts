import { PlaceTable } from "./place-table.js";

export const ABSENT = -1;

/**
 * Numbers the places (column, row) that it is given, from 0, and finds them again: in a dense table where the board is
 * compact, and in a hash table where it is not.
 */
export class WordIndex {
  readonly columns: Int32Array;
  readonly rows: Int32Array;
  count = 0;

  /** A place's number plus one, or 0 for none. */
  private readonly slots: Int32Array;
  private readonly hashed: PlaceTable | null;

  /** `comingRows` has an entry for each place that will be added, and may have more. */
  constructor(
    private readonly columnCount: number,
    private readonly rowCount: number,
    comingRows: Int32Array,
    readonly isDense: boolean,
  ) {
    const area = columnCount * rowCount;
    this.columns = new Int32Array(Math.min(comingRows.length, area));
    this.rows = new Int32Array(this.columns.length);
    this.hashed = isDense ? null : new PlaceTable(rowCount, comingRows, this.columns, this.rows);
    this.slots = this.hashed?.slots ?? new Int32Array(area);
  }

  /** The number of a place, or ABSENT. A row that has overflowed 32 bits is negative, and so is absent too. */
  find(column: number, row: number): number {
    if ((column | row) < 0 || column >= this.columnCount || row >= this.rowCount) return ABSENT;
    return (this.hashed === null ? this.slots[row * this.columnCount + column] : this.hashed.get(column, row)) - 1;
  }

  /** The number of a place, given now if it had none. */
  add(column: number, row: number): number {
    const slot = this.hashed === null ? row * this.columnCount + column : this.hashed.claim(column, row);
    if (this.slots[slot] === 0) {
      this.columns[this.count] = column;
      this.rows[this.count] = row;
      this.slots[slot] = ++this.count;
    }
    return this.slots[slot] - 1;
  }
}
