import { GridwalkError } from "../core/errors.js";

export class TooManySquares extends GridwalkError {
  constructor(
    /** There are at least this many. */
    readonly count: number,
    maxSquares: number,
  ) {
    super("too_large", `A board holds at most ${maxSquares} squares (GRIDWALK_MAX_SQUARES).`);
  }
}

/** Called before that many squares are laid out. */
export function checkSquareCount(count: number, maxSquares: number): void {
  if (count > maxSquares) throw new TooManySquares(count, maxSquares);
}
