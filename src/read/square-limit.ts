import type { Limit } from "../../schemas/problem.js";
import { GridwalkError } from "../core/errors.js";

export function squareLimit(value: number): Limit {
  return { name: "squares", value, setting: "GRIDWALK_MAX_SQUARES" };
}

export class TooManySquares extends GridwalkError {
  constructor(
    /** The board has at least this many squares. */
    readonly count: number,
    maxSquares: number,
  ) {
    super("too_large", { cause: `A board holds at most ${maxSquares} squares.`, limit: squareLimit(maxSquares) });
  }
}

/** Readers call this before they allocate that many squares. */
export function checkSquareCount(count: number, maxSquares: number): void {
  if (count > maxSquares) throw new TooManySquares(count, maxSquares);
}
