import { WordHashTable } from "./word-hash-table.js";

export const ABSENT = -1;

/**
 * Numbers a board's words from 0, in the order that they are added, and finds a word's number from its column and row.
 * It uses a dense array if the board is compact, and a hash table otherwise.
 */
export class WordIndex {
  readonly columns: Int32Array;
  readonly rows: Int32Array;
  count = 0;

  /** Each slot holds a word's number plus one, or 0 if it is empty. */
  private readonly slots: Int32Array;
  private readonly hashed: WordHashTable | null;

  /** `expectedRows` holds the row of each word that will be added. It may have repeats, which only waste space. */
  constructor(
    private readonly columnCount: number,
    private readonly rowCount: number,
    expectedRows: Int32Array,
    readonly isDense: boolean,
  ) {
    const area = columnCount * rowCount;
    this.columns = new Int32Array(Math.min(expectedRows.length, area));
    this.rows = new Int32Array(this.columns.length);
    this.hashed = isDense ? null : new WordHashTable(rowCount, expectedRows, this.columns, this.rows);
    this.slots = this.hashed?.slots ?? new Int32Array(area);
  }

  /** The time that `find` takes, counted in moves as MoveLimit counts them. */
  get lookupCost(): number {
    return this.isDense ? 1 : 4;
  }

  /** Returns a word's number, or ABSENT. A row that has overflowed 32 bits is negative, so it is absent too. */
  find(column: number, row: number): number {
    if ((column | row) < 0 || column >= this.columnCount || row >= this.rowCount) return ABSENT;
    return (this.hashed === null ? this.slots[row * this.columnCount + column] : this.hashed.get(column, row)) - 1;
  }

  /** Returns a word's number, adding the word if it is new. */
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
