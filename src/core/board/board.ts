import type { Clue, Pair } from "../../../schemas/common.js";
import type { BoardSummary } from "../../../schemas/leaper.js";
import { gcd } from "../gcd.js";
import { SquareSet } from "./square-set.js";
import { ABSENT } from "./word-index.js";

/** The squares as they were read. There is at least one, and they may be in any order and have repeats. */
export interface Squares {
  xs: Int32Array;
  ys: Int32Array;
}

/**
 * A board moved to the origin and shrunk by the greatest `step` that divides every distance between its squares.
 * Only a leap that is a multiple of `step` can land on it, so the solvers work in these smaller, local coordinates.
 */
export class Board {
  /** The distinct squares, in local coordinates. */
  readonly xs: Int32Array;
  readonly ys: Int32Array;
  readonly squares: SquareSet;
  readonly left: number;
  readonly top: number;
  readonly step: number;
  readonly yAxis: BoardSummary["yAxis"];
  /** On a numbered board, this holds the square of each number from 0, as Numbering counts squares, or ABSENT. */
  clues?: Int32Array;

  /** The board keeps the arrays that it is given, and changes them. */
  constructor(
    { xs, ys }: Squares,
    readonly form: BoardSummary["form"],
    /** This is set for a diagram whose labels gave its coordinates. */
    readonly labelledAxis?: BoardSummary["yAxis"],
  ) {
    this.yAxis = labelledAxis ?? (form === "fen" || form === "algebraic" || form === "size" ? "up" : "down");
    let step = 0;
    for (let i = 1; i < xs.length && step !== 1; i++) step = gcd(xs[i] - xs[0], gcd(ys[i] - ys[0], step));
    this.step = step || 1;
    const [left, right] = range(xs);
    const [top, bottom] = range(ys);
    this.left = left;
    this.top = top;
    localize(xs, left, this.step);
    localize(ys, top, this.step);
    this.squares = new SquareSet(xs, ys, ((right - left) / this.step + 1) | 0, ((bottom - top) / this.step + 1) | 0);
    this.xs = this.size < xs.length ? xs.subarray(0, this.size) : xs;
    this.ys = this.size < ys.length ? ys.subarray(0, this.size) : ys;
  }

  get size(): number {
    return this.squares.size;
  }

  /** The area of the bounding box, at the caller's scale. */
  get area(): number {
    const { width, height } = this.summarize();
    return width * height;
  }

  /** Converts local coordinates to the caller's. */
  toPair(x: number, y: number): Pair {
    return [this.left + x * this.step, this.top + y * this.step];
  }

  /** Converts the caller's coordinates to local ones, or returns undefined if the square is not on the board. */
  locate([x, y]: Pair): Pair | undefined {
    const local: Pair = [(x - this.left) / this.step, (y - this.top) / this.step];
    return local.every((value) => value === (value | 0)) && this.squares.has(...local) ? local : undefined;
  }

  /** The local coordinates of the square with the least y, then the least x. */
  firstSquare(): Pair {
    let x = Infinity;
    for (let i = 0; i < this.xs.length; i++) if (this.ys[i] === 0 && this.xs[i] < x) x = this.xs[i];
    return [x, 0];
  }

  /** Lists every square in the caller's coordinates, ordered by y and then x. */
  list(): Pair[] {
    return Array.from(this.xs, (x, i) => this.toPair(x, this.ys[i])).sort(byReadingOrder);
  }

  /** Lists the numbers on the board in order, with their squares in the caller's coordinates. */
  listClues(): Clue[] {
    const squares = this.clues ? this.list() : [];
    return Array.from(this.clues ?? []).flatMap((square, i): Clue[] =>
      square === ABSENT ? [] : [[...squares[square], i + 1]],
    );
  }

  /** Lists every place of the bounding box in that order, whether or not it has a square. */
  listPlaces(): Pair[] {
    const { width } = this.summarize();
    return Array.from({ length: this.area }, (_, i) => [this.left + (i % width), this.top + Math.floor(i / width)]);
  }

  summarize(): BoardSummary {
    return {
      squareCount: this.size,
      width: (this.squares.width - 1) * this.step + 1,
      height: (this.squares.height - 1) * this.step + 1,
      form: this.form,
      yAxis: this.yAxis,
    };
  }
}

export function byReadingOrder(a: readonly number[], b: readonly number[]): number {
  return a[1] - b[1] || a[0] - b[0];
}

function range(values: Int32Array): [least: number, greatest: number] {
  let least = values[0];
  let greatest = least;
  for (let i = 1; i < values.length; i++) {
    if (values[i] < least) least = values[i];
    if (values[i] > greatest) greatest = values[i];
  }
  return [least, greatest];
}

function localize(values: Int32Array, least: number, step: number): void {
  if (step === 1) for (let i = 0; i < values.length; i++) values[i] -= least;
  else for (let i = 0; i < values.length; i++) values[i] = (values[i] - least) / step;
}
