import { lowestBit } from "../../bits.js";
import type { SquareSet } from "../../board/square-set.js";
import type { Moves } from "../../piece/moves.js";
import { FloodFill } from "./flood-fill.js";
import { PriorityQueue } from "./priority-queue.js";
import { tuning } from "./tuning.js";

/**
 * A fast path for a compact board: a flood fill that moves a whole row at a time, in a dense bitmap that needs no
 * index. The topmost waiting row goes first, so on an open board most rows fill up before they are moved.
 *
 * The frontier holds the squares that are reached but whose moves are not yet made. Each of them is in a block that is
 * marked in `waiting`, in a row that is in the queue.
 */
export class RowScan extends FloodFill {
  private readonly columnCount: number;
  /** A row is divided into at most 32 blocks, each of 2 ** blockShift words. */
  private readonly blockShift: number;
  /** These three bitmaps hold every word of the bounding box, row by row. */
  private readonly board: Int32Array;
  private readonly unreached: Int32Array;
  private readonly frontier: Int32Array;
  /** The frontier of the row being moved, as pairs of a column and its bits. */
  private readonly moving: Int32Array;
  /** For each row: how many words hold a square, how many hold an unreached one, and a bit for each waiting block. */
  private readonly wordCounts: Int32Array;
  private readonly unfinishedCounts: Int32Array;
  private readonly waiting: Int32Array;
  /** The rows that hold a reached square, which the next start must clear. */
  private readonly touched: number[] = [];
  private readonly isTouched: Uint8Array;
  protected readonly queue: PriorityQueue;

  constructor(
    private readonly squares: SquareSet,
    private readonly moves: Moves,
  ) {
    super();
    const { width, height, bits, index } = squares;
    this.columnCount = (width + 31) >> 5;
    this.blockShift = 32 - Math.clz32((this.columnCount - 1) >> 5);
    this.board = new Int32Array(this.columnCount * height);
    this.wordCounts = new Int32Array(height);
    for (let word = 0; word < bits.length; word++) {
      this.board[index.rows[word] * this.columnCount + index.columns[word]] = bits[word];
      this.wordCounts[index.rows[word]]++;
    }
    this.unreached = this.board.slice();
    this.frontier = new Int32Array(this.board.length);
    this.moving = new Int32Array(2 * this.columnCount);
    this.unfinishedCounts = this.wordCounts.slice();
    this.waiting = new Int32Array(height);
    this.isTouched = new Uint8Array(height);
    this.queue = new PriorityQueue(height);
  }

  get touchedMost(): boolean {
    return this.touched.length * 2 > this.squares.height;
  }

  listUnreached(): Int32Array {
    const { index, bits } = this.squares;
    return bits.map((_, word) => this.unreached[index.rows[word] * this.columnCount + index.columns[word]]);
  }

  start(word: number, among: number): void {
    const { board, unreached, columnCount, squares } = this;
    while (!this.queue.isEmpty) this.takeFrontier(this.queue.takeLeast());
    for (const y of this.touched) {
      for (let at = y * columnCount; at < (y + 1) * columnCount; at++) unreached[at] = board[at];
      this.unfinishedCounts[y] = this.wordCounts[y];
      this.isTouched[y] = 0;
    }
    this.touched.length = 0;
    this.visits = 0;
    this.unfinishedCount = squares.bits.length;
    this.moving.set([squares.index.columns[word], among & -among]);
    this.land(2, squares.index.rows[word], 0);
  }

  advance(mostVisits: number): void {
    const { m, n } = this.moves;
    const { wordsPerVisit } = tuning.rowScan;
    let words = 0;
    while (words < mostVisits * wordsPerVisit && !this.finished) {
      const y = this.queue.takeLeast();
      const end = this.takeFrontier(y);
      this.land(end, y - m, n);
      this.land(end, y + m, n);
      this.land(end, y - n, m);
      this.land(end, y + n, m);
      words += (wordsPerVisit + end) / 2;
    }
    this.visits += Math.ceil(words / wordsPerVisit);
  }

  /** Transfers a row's frontier to `moving`, and returns the length that it takes there. */
  private takeFrontier(y: number): number {
    const { frontier, moving, columnCount, blockShift } = this;
    const row = y * columnCount;
    let end = 0;
    for (let blocks = this.waiting[y]; blocks !== 0; blocks &= blocks - 1) {
      const first = lowestBit(blocks) << blockShift;
      const last = Math.min(columnCount, first + (1 << blockShift));
      for (let column = first; column < last; column++) {
        if (frontier[row + column] === 0) continue;
        moving[end++] = column;
        moving[end++] = frontier[row + column];
        frontier[row + column] = 0;
      }
    }
    this.waiting[y] = 0;
    return end;
  }

  /** Moves the squares in `moving` to row y, shifted by `across` both to the left and to the right. */
  private land(end: number, y: number, across: number): void {
    if (y < 0 || y >= this.squares.height || across >= this.squares.width || this.unfinishedCounts[y] === 0) return;
    const { moving } = this;
    const words = across >> 5;
    const shift = across & 31;
    let blocks = 0;
    for (let i = 0; i < end; i += 2) {
      const column = moving[i];
      const from = moving[i + 1];
      blocks |=
        this.reach(y, column + words, from << shift) |
        this.reach(y, column + words + 1, (from >>> 1) >>> (31 - shift)) |
        this.reach(y, column - words, (from >>> shift) | 0) |
        this.reach(y, column - words - 1, (from << 1) << (31 - shift));
    }
    if (blocks === 0) return;
    if (this.isTouched[y] === 0) this.touched.push(y);
    this.isTouched[y] = 1;
    if (this.waiting[y] === 0) this.queue.add(y);
    this.waiting[y] |= blocks;
  }

  /** Marks the arriving squares as reached. Returns the bit of their block if any of them is new, and otherwise 0. */
  private reach(y: number, column: number, arriving: number): number {
    if (column < 0 || column >= this.columnCount) return 0;
    const at = y * this.columnCount + column;
    const reached = this.unreached[at] & arriving;
    if (reached === 0) return 0;
    this.frontier[at] |= reached;
    this.unreached[at] ^= reached;
    if (this.unreached[at] === 0) {
      this.unfinishedCounts[y]--;
      this.unfinishedCount--;
    }
    return 1 << (column >> this.blockShift);
  }
}
