import type { Squares } from "../../core/board/board.js";
import type { ReadContext } from "../context.js";
import { checkSquareCount } from "../square-limit.js";

/** Collects squares as a reader meets them, up to the limit. */
export class SquareList {
  private xs: Int32Array = new Int32Array(16);
  private ys: Int32Array = new Int32Array(16);
  private count = 0;

  constructor(private readonly context: ReadContext) {}

  add(x: number, y: number): void {
    checkSquareCount(this.count + 1, this.context.maxSquares);
    if (this.count === this.xs.length) {
      this.xs = doubled(this.xs);
      this.ys = doubled(this.ys);
    }
    this.xs[this.count] = x;
    this.ys[this.count++] = y;
  }

  /** A few bytes can name billions of squares, so these are counted before any is added. */
  addRow(x: number, y: number, length: number): void {
    checkSquareCount(this.count + length, this.context.maxSquares);
    for (let i = 0; i < length; i++) this.add(x + i, y);
  }

  finish(): Squares {
    return { xs: this.xs.subarray(0, this.count), ys: this.ys.subarray(0, this.count) };
  }
}

function doubled(values: Int32Array): Int32Array {
  const larger = new Int32Array(2 * values.length);
  larger.set(values);
  return larger;
}
