import type { SquareSet } from "../board/square-set.js";
import { ABSENT } from "../board/word-index.js";
import type { Moves } from "../moves.js";
import { WordQueue } from "./word-queue.js";

/** The squares that one start can reach by the moves last aimed, found a little at a time. */
export interface Spread {
  /** The work since the start, in visits to a word. */
  readonly visits: number;
  readonly covered: boolean;
  readonly finished: boolean;
  /** It has touched most of the board. */
  readonly isWide: boolean;
  /** Undoes the last one, and starts from the one square `bit` of `word`. */
  start(word: number, bit: number): void;
  /** Goes on for about `budget` visits. */
  advance(budget: number): void;
  /** By word number. */
  listUnreached(): Int32Array;
}

/**
 * Spreads a leap's moves over a board, up to 32 squares at a time.
 *
 * Invariant: each square is unreached, or fresh (reached, with its word in the queue), or done (all its moves made).
 * The lowest-numbered word goes first, so those behind it are complete before a word is visited, and on open ground it
 * is visited once, full. In a maze the same loop is an ordinary queue. A flood costs what it reaches, as does undoing it.
 */
export class Flood implements Spread {
  visits = 0;

  /** By word number. */
  private readonly unreached: Int32Array;
  private readonly fresh: Int32Array;
  private readonly touched: Int32Array;
  private readonly queue: WordQueue;
  /** Words that hold a reached square, and words that hold an unreached one. */
  private touchedCount = 0;
  private openWordCount = 0;

  constructor(
    private readonly squares: SquareSet,
    private readonly moves: Moves,
  ) {
    const wordCount = squares.bits.length;
    this.unreached = squares.bits.slice();
    this.fresh = new Int32Array(wordCount);
    this.touched = new Int32Array(wordCount);
    this.queue = new WordQueue(wordCount);
  }

  get covered(): boolean {
    return this.openWordCount === 0;
  }

  get finished(): boolean {
    return this.covered || this.queue.isEmpty;
  }

  get isWide(): boolean {
    return this.touchedCount * 2 > this.unreached.length;
  }

  listUnreached(): Int32Array {
    return this.unreached.slice();
  }

  start(word: number, bit: number): void {
    const { bits } = this.squares;
    while (!this.queue.isEmpty) this.fresh[this.queue.takeLeast()] = 0;
    for (let i = 0; i < this.touchedCount; i++) this.unreached[this.touched[i]] = bits[this.touched[i]];
    this.touchedCount = 0;
    this.visits = 0;
    this.openWordCount = bits.length;
    this.reach(word, bit);
  }

  advance(budget: number): void {
    const { fresh, queue, unreached } = this;
    const { index } = this.squares;
    const { dx, dy, count } = this.moves;
    let spent = 0;
    for (; spent < budget && !this.finished; spent++) {
      const word = queue.takeLeast();
      const from = fresh[word];
      fresh[word] = 0;
      const fromColumn = index.columns[word];
      const fromRow = index.rows[word];
      for (let move = 0; move < count; move++) {
        const column = fromColumn + (dx[move] >> 5);
        const row = (fromRow + dy[move]) | 0;
        const shift = dx[move] & 31;
        const near = from << shift;
        const far = (from >>> 1) >>> (31 - shift);
        if (near !== 0) {
          const target = index.find(column, row);
          if (target !== ABSENT && (near & unreached[target]) !== 0) this.reach(target, near);
        }
        if (far !== 0) {
          const target = index.find(column + 1, row);
          if (target !== ABSENT && (far & unreached[target]) !== 0) this.reach(target, far);
        }
      }
    }
    this.visits += spent;
  }

  private reach(word: number, arriving: number): void {
    const before = this.unreached[word];
    if (before === this.squares.bits[word]) this.touched[this.touchedCount++] = word;
    if (this.fresh[word] === 0) this.queue.add(word);
    this.fresh[word] |= before & arriving;
    this.unreached[word] = before & ~arriving;
    if ((before & ~arriving) === 0) this.openWordCount--;
  }
}
