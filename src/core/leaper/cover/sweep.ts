import { lowestBit } from "../../bits.js";
import type { SquareSet } from "../board/square-set.js";
import type { Moves } from "../moves.js";
import type { Spread } from "./flood.js";
import { WordQueue } from "./word-queue.js";

/** Words of a row that cost as much as one visit of a flood. */
const WORDS_PER_VISIT = 8;

/**
 * A fast path for a compact board: a flood that takes in a row at a time, with no search for a word's neighbours.
 * The topmost waiting row goes first, so on open ground each row is filled at one visit.
 *
 * Invariant: a square that is one move from a reached one is reached too, or lies in a waiting part of its row.
 */
export class Sweep implements Spread {
  visits = 0;

  private readonly columnCount: number;
  /** A row is cut into at most 32 parts, each of two to this power words. */
  private readonly partShift: number;
  /** Row by row. `reached` has one more row, always empty, which stands for any beyond the edge. */
  private readonly board: Int32Array;
  private readonly reached: Int32Array;
  /** By row: its words that hold a square, those that still hold an unreached one, and a bit for each waiting part. */
  private readonly wordCounts: Int32Array;
  private readonly openCounts: Int32Array;
  private readonly waiting: Int32Array;
  /** Rows that hold a reached square. */
  private readonly touched: number[] = [];
  private readonly isTouched: Uint8Array;
  private readonly queue: WordQueue;
  private openCount = 0;
  private m = 0;
  private n = 0;

  constructor(
    private readonly squares: SquareSet,
    private readonly moves: Moves,
  ) {
    const { width, height, bits, index } = squares;
    this.columnCount = (width + 31) >> 5;
    this.partShift = 32 - Math.clz32((this.columnCount - 1) >> 5);
    this.board = new Int32Array(this.columnCount * height);
    this.reached = new Int32Array(this.columnCount * (height + 1));
    this.wordCounts = new Int32Array(height);
    for (let word = 0; word < bits.length; word++) {
      this.board[index.rows[word] * this.columnCount + index.columns[word]] = bits[word];
      this.wordCounts[index.rows[word]]++;
    }
    this.openCounts = this.wordCounts.slice();
    this.waiting = new Int32Array(height);
    this.isTouched = new Uint8Array(height);
    this.queue = new WordQueue(height);
  }

  get covered(): boolean {
    return this.openCount === 0;
  }

  get finished(): boolean {
    return this.covered || this.queue.isEmpty;
  }

  get isWide(): boolean {
    return this.touched.length * 2 > this.squares.height;
  }

  listUnreached(): Int32Array {
    const { index, bits } = this.squares;
    const unreached = bits.slice();
    for (let word = 0; word < bits.length; word++)
      unreached[word] ^= this.reached[index.rows[word] * this.columnCount + index.columns[word]];
    return unreached;
  }

  start(word: number, bit: number): void {
    const { columnCount, squares } = this;
    while (!this.queue.isEmpty) this.waiting[this.queue.takeLeast()] = 0;
    for (const y of this.touched) {
      this.reached.fill(0, y * columnCount, (y + 1) * columnCount);
      this.openCounts[y] = this.wordCounts[y];
      this.isTouched[y] = 0;
    }
    this.touched.length = this.visits = 0;
    this.openCount = squares.bits.length;
    ({ m: this.m, n: this.n } = this.moves);
    const [column, y] = [squares.index.columns[word], squares.index.rows[word]];
    this.reached[y * columnCount + column] = bit;
    this.spreadFrom(y, 1 << (column >> this.partShift), Number(bit === squares.bits[word]));
  }

  advance(budget: number): void {
    let words = 0;
    while (words < budget * WORDS_PER_VISIT && !this.finished)
      words += WORDS_PER_VISIT / 2 + this.fillRow(this.queue.takeLeast());
    this.visits += Math.ceil(words / WORDS_PER_VISIT);
  }

  /** Takes in what arrives on a row's waiting parts, and returns how many words they have. */
  private fillRow(y: number): number {
    const { board, reached, columnCount, partShift, m, n } = this;
    const row = y * columnCount;
    const aboveM = this.offsetOf(y - m);
    const belowM = this.offsetOf(y + m);
    const aboveN = this.offsetOf(y - n);
    const belowN = this.offsetOf(y + n);
    let changedParts = 0;
    let filledCount = 0;
    let wordCount = 0;
    for (let parts = this.waiting[y]; parts !== 0; parts &= parts - 1) {
      const first = lowestBit(parts) << partShift;
      const end = Math.min(columnCount, first + (1 << partShift));
      for (let column = first; column < end; column++) {
        const open = board[row + column] ^ reached[row + column];
        if (open === 0) continue;
        wordCount++;
        const x = 32 * column;
        const arriving =
          open &
          (read(reached, aboveM, belowM, x - n, columnCount) |
            read(reached, aboveM, belowM, x + n, columnCount) |
            read(reached, aboveN, belowN, x - m, columnCount) |
            read(reached, aboveN, belowN, x + m, columnCount));
        if (arriving === 0) continue;
        reached[row + column] |= arriving;
        changedParts |= parts & -parts;
        if (arriving === open) filledCount++;
      }
    }
    this.waiting[y] = 0;
    if (changedParts !== 0) this.spreadFrom(y, changedParts, filledCount);
    return wordCount;
  }

  private offsetOf(y: number): number {
    const { height } = this.squares;
    return (y < 0 || y >= height ? height : y) * this.columnCount;
  }

  /** Squares in these parts of row y have just been reached. */
  private spreadFrom(y: number, parts: number, filledCount: number): void {
    const { m, n } = this;
    if (this.isTouched[y] === 0) this.touched.push(y);
    this.isTouched[y] = 1;
    this.openCounts[y] -= filledCount;
    this.openCount -= filledCount;
    const byN = this.moveParts(parts, n);
    const byM = this.moveParts(parts, m);
    this.wait(y - m, byN);
    this.wait(y + m, byN);
    this.wait(y - n, byM);
    this.wait(y + n, byM);
  }

  /** The parts in which a square of these may land, on moving this far to either side. */
  private moveParts(parts: number, across: number): number {
    if (across === 0 || across >= this.squares.width) return across === 0 ? parts : 0;
    const least = across >> (5 + this.partShift);
    const right = parts << least;
    const left = parts >>> least;
    return right | (right << 1) | left | (left >>> 1);
  }

  private wait(y: number, parts: number): void {
    if (y < 0 || y >= this.squares.height || parts === 0 || this.openCounts[y] === 0) return;
    if (this.waiting[y] === 0) this.queue.add(y);
    this.waiting[y] |= parts;
  }
}

/** The 32 bits from x on, in either of two rows. */
function read(bits: Int32Array, one: number, other: number, x: number, columnCount: number): number {
  const column = x >> 5;
  const low = column >= 0 && column < columnCount ? bits[one + column] | bits[other + column] : 0;
  const high = column >= -1 && column + 1 < columnCount ? bits[one + column + 1] | bits[other + column + 1] : 0;
  return (low >>> (x & 31)) | ((high << 1) << (31 - (x & 31)));
}
