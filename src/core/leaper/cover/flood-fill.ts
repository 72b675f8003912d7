import type { SquareSet } from "../../board/square-set.js";
import { ABSENT } from "../../board/word-index.js";
import type { Moves } from "../../piece/moves.js";
import { PriorityQueue } from "./priority-queue.js";

/** Finds the squares that one square can reach by the current leap of a `Moves`. It can be paused and resumed. */
export abstract class FloodFill {
  /** The work done since the start, in visits to a word. */
  visits = 0;
  /** The number of words that hold an unreached square. */
  protected unfinishedCount = 0;
  /** The words or rows that hold a reached square whose moves are not yet made. */
  protected abstract readonly queue: PriorityQueue;

  get covered(): boolean {
    return this.unfinishedCount === 0;
  }

  get finished(): boolean {
    return this.covered || this.queue.isEmpty;
  }

  abstract get touchedMost(): boolean;
  /** Clears the previous fill, and starts from the first of the squares `among` in this word. */
  abstract start(word: number, among: number): void;
  /** Continues until it has finished, or has made about this many more visits. */
  abstract advance(mostVisits: number): void;
  /** Returns the squares not yet reached, as bits indexed by word number. */
  abstract listUnreached(): Int32Array;
}

/**
 * A flood fill for any board, which moves the 32 squares of a word at once by shifting.
 *
 * The frontier holds the squares that are reached but whose moves are not yet made, and the queue holds their words.
 * The lowest-numbered word goes first, so on an open board most words fill up before they are visited, and are visited
 * only once. Running and clearing a fill take time in proportion to what it reached.
 */
export class WordFill extends FloodFill {
  private readonly unreached: Int32Array;
  private readonly frontier: Int32Array;
  private readonly touched: Int32Array;
  protected readonly queue: PriorityQueue;
  /** The number of words that hold a reached square. */
  private touchedCount = 0;

  constructor(
    private readonly squares: SquareSet,
    private readonly moves: Moves,
  ) {
    super();
    const wordCount = squares.bits.length;
    this.unreached = squares.bits.slice();
    this.frontier = new Int32Array(wordCount);
    this.touched = new Int32Array(wordCount);
    this.queue = new PriorityQueue(wordCount);
  }

  get touchedMost(): boolean {
    return this.touchedCount * 2 > this.unreached.length;
  }

  listUnreached(): Int32Array {
    return this.unreached.slice();
  }

  start(word: number, among: number): void {
    const { bits } = this.squares;
    while (!this.queue.isEmpty) this.frontier[this.queue.takeLeast()] = 0;
    for (let i = 0; i < this.touchedCount; i++) this.unreached[this.touched[i]] = bits[this.touched[i]];
    this.touchedCount = 0;
    this.visits = 0;
    this.unfinishedCount = bits.length;
    this.reach(word, among & -among);
  }

  advance(mostVisits: number): void {
    const { frontier, queue, unreached } = this;
    const { index } = this.squares;
    const { dx, dy, count } = this.moves;
    let spent = 0;
    for (; spent < mostVisits && !this.finished; spent++) {
      const word = queue.takeLeast();
      const from = frontier[word];
      frontier[word] = 0;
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
    if (this.frontier[word] === 0) this.queue.add(word);
    this.frontier[word] |= before & arriving;
    this.unreached[word] = before & ~arriving;
    if ((before & ~arriving) === 0) this.unfinishedCount--;
  }
}
