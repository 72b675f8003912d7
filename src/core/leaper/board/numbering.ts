import type { Pair } from "../../../../schemas/common.js";
import { countBits, lowestBit } from "../../bits.js";
import type { Board } from "./board.js";
import { inReadingOrder } from "./square-set.js";
import { ABSENT } from "./word-index.js";

/** A board's squares, numbered from 0 by y and then x, whatever order they came in. */
export class Numbering {
  /** By number, in local coordinates. */
  readonly xs: Int32Array;
  readonly ys: Int32Array;
  /** By word, the number of its first square. */
  private readonly firsts: Int32Array;

  constructor(readonly board: Board) {
    const { index, bits } = board.squares;
    this.xs = new Int32Array(board.size);
    this.ys = new Int32Array(board.size);
    this.firsts = new Int32Array(bits.length);
    let count = 0;
    for (const word of inReadingOrder(index)) {
      this.firsts[word] = count;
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
    return this.firsts[word] + countBits(bits[word] & ~(-1 << (x & 31)));
  }

  /** The squares as the caller knows them. */
  toPairs(squares: ArrayLike<number>): Pair[] {
    const pairs = new Array<Pair>(squares.length);
    for (let i = 0; i < pairs.length; i++) pairs[i] = this.board.toPair(this.xs[squares[i]], this.ys[squares[i]]);
    return pairs;
  }
}
