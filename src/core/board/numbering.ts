import type { Pair } from "../../../schemas/common.js";
import { countBits, lowestBit } from "../bits.js";
import type { Board } from "./board.js";
import { inReadingOrder } from "./square-set.js";
import { ABSENT } from "./word-index.js";

/** Numbers a board's squares from 0, by y and then x, so that they can be the vertices of a graph. */
export class Numbering {
  /** The local coordinates of each square, indexed by its number. */
  readonly xs: Int32Array;
  readonly ys: Int32Array;
  /** The number of the first square in each of the board's words. */
  private readonly firstNumbers: Int32Array;

  constructor(readonly board: Board) {
    const { index, bits } = board.squares;
    this.xs = new Int32Array(board.size);
    this.ys = new Int32Array(board.size);
    this.firstNumbers = new Int32Array(bits.length);
    let count = 0;
    for (const word of inReadingOrder(index)) {
      this.firstNumbers[word] = count;
      for (let rest = bits[word]; rest !== 0; rest &= rest - 1) {
        this.xs[count] = index.columns[word] * 32 + lowestBit(rest);
        this.ys[count++] = index.rows[word];
      }
    }
  }

  /** The number of the square at these local coordinates, or ABSENT. */
  find(x: number, y: number): number {
    const { index, bits } = this.board.squares;
    const word = index.find(x >> 5, y);
    if (word === ABSENT || (bits[word] & (1 << (x & 31))) === 0) return ABSENT;
    return this.firstNumbers[word] + countBits(bits[word] & ~(-1 << (x & 31)));
  }

  /** Converts square numbers to the caller's coordinates. */
  toPairs(squares: ArrayLike<number>): Pair[] {
    const pairs = new Array<Pair>(squares.length);
    for (let i = 0; i < pairs.length; i++) pairs[i] = this.board.toPair(this.xs[squares[i]], this.ys[squares[i]]);
    return pairs;
  }
}
