import { lowestBit } from "../../bits.js";
import type { SquareSet } from "../board/square-set.js";
import type { Moves } from "../moves.js";
import type { Spread } from "./flood.js";
import { WordQueue } from "./word-queue.js";

/** Words of a row that cost as much as one visit of a flood. */
const WORDS_PER_VISIT = 4;

/**
 * A fast path for a compact board: a flood that moves a row at a time, with no search for a word's neighbours.
 * The topmost waiting row goes first, so on open ground each row is moved once, full.
 *
 * Invariant: each square is unreached, or fresh (reached, in a waiting part of its row), or done (all its moves made).
 */
export class Sweep implements Spread {
  visits = 0;

  private readonly columnCount: number;
  /** A row is cut into at most 32 parts, each of two to this power words. */
  private readonly partShift: number;
  /** Row by row. */
  private readonly board: Int32Array;
  private readonly unreached: Int32Array;
  private readonly fresh: Int32Array;
  /** The fresh words of the row being moved, each as its column and its bits. */
  private readonly moving: Int32Array;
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
    this.wordCounts = new Int32Array(height);
    for (let word = 0; word < bits.length; word++) {
      this.board[index.rows[word] * this.columnCount + index.columns[word]] = bits[word];
      this.wordCounts[index.rows[word]]++;
    }
    this.unreached = this.board.slice();
    this.fresh = new Int32Array(this.board.length);
    this.moving = new Int32Array(2 * this.columnCount);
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
    return bits.map((_, word) => this.unreached[index.rows[word] * this.columnCount + index.columns[word]]);
  }

  start(word: number, bit: number): void {
    const { board, unreached, columnCount, squares } = this;
    while (!this.queue.isEmpty) this.takeFresh(this.queue.takeLeast());
    for (const y of this.touched) {
      for (let at = y * columnCount; at < (y + 1) * columnCount; at++) unreached[at] = board[at];
      this.openCounts[y] = this.wordCounts[y];
      this.isTouched[y] = 0;
    }
    this.touched.length = this.visits = 0;
    this.openCount = squares.bits.length;
    ({ m: this.m, n: this.n } = this.moves);
    this.moving.set([squares.index.columns[word], bit]);
    this.land(2, squares.index.rows[word], 0);
  }

  advance(budget: number): void {
    const { m, n } = this;
    let words = 0;
    while (words < budget * WORDS_PER_VISIT && !this.finished) {
      const y = this.queue.takeLeast();
      const end = this.takeFresh(y);
      this.land(end, y - m, n);
      this.land(end, y + m, n);
      this.land(end, y - n, m);
      this.land(end, y + n, m);
      words += (WORDS_PER_VISIT + end) / 2;
    }
    this.visits += Math.ceil(words / WORDS_PER_VISIT);
  }

  /** Takes a row's fresh words into `moving`, and returns where they end. */
  private takeFresh(y: number): number {
    const { fresh, moving, columnCount, partShift } = this;
    const row = y * columnCount;
    let end = 0;
    for (let parts = this.waiting[y]; parts !== 0; parts &= parts - 1) {
      const first = lowestBit(parts) << partShift;
      const last = Math.min(columnCount, first + (1 << partShift));
      for (let column = first; column < last; column++) {
        if (fresh[row + column] === 0) continue;
        moving[end++] = column;
        moving[end++] = fresh[row + column];
        fresh[row + column] = 0;
      }
    }
    this.waiting[y] = 0;
    return end;
  }

  /** Lands the moving words on row y, this far to either side. */
  private land(end: number, y: number, across: number): void {
    if (y < 0 || y >= this.squares.height || across >= this.squares.width || this.openCounts[y] === 0) return;
    const { moving } = this;
    const words = across >> 5;
    const shift = across & 31;
    let parts = 0;
    for (let i = 0; i < end; i += 2) {
      const column = moving[i];
      const from = moving[i + 1];
      parts |=
        this.reach(y, column + words, from << shift) |
        this.reach(y, column + words + 1, (from >>> 1) >>> (31 - shift)) |
        this.reach(y, column - words, (from >>> shift) | 0) |
        this.reach(y, column - words - 1, (from << 1) << (31 - shift));
    }
    if (parts === 0) return;
    if (this.isTouched[y] === 0) this.touched.push(y);
    this.isTouched[y] = 1;
    if (this.waiting[y] === 0) this.queue.add(y);
    this.waiting[y] |= parts;
  }

  /** The bit of the word's part if a square is reached for the first time, or else 0. */
  private reach(y: number, column: number, arriving: number): number {
    if (column < 0 || column >= this.columnCount) return 0;
    const at = y * this.columnCount + column;
    const reached = this.unreached[at] & arriving;
    if (reached === 0) return 0;
    this.fresh[at] |= reached;
    if ((this.unreached[at] ^= reached) === 0) {
      this.openCounts[y]--;
      this.openCount--;
    }
    return 1 << (column >> this.partShift);
  }
}
