import type { Position } from "../../schemas/common.js";
import type { ProblemCode } from "../../schemas/problem.js";

/** Where a fault lies: in a text, in a JSON value, or in a text within a JSON value. */
export type Place = Position | { pointer: string } | (Position & { pointer: string });

/** The part of the line at fault that is worth showing, cut in two at the fault. */
export interface Excerpt {
  before: string;
  after: string;
}

/** A GridwalkError as plain data, which can pass between threads. */
export interface Refusal {
  code: ProblemCode;
  message: string;
  place?: Place;
  excerpt?: Excerpt;
}

/** A failure that the caller can understand and mend. Any other exception is gridwalk's own fault. */
export class GridwalkError extends Error implements Refusal {
  override readonly name = "GridwalkError";

  constructor(
    readonly code: ProblemCode,
    detail: string,
    readonly place?: Place,
    readonly excerpt?: Excerpt,
  ) {
    super(detail);
  }
}

export class TooManyCells extends GridwalkError {
  constructor(limit: number) {
    super("too_large", `At most ${limit} cells are listed or drawn, and this needs more.`);
  }
}

export function checkCellCount(cellCount: number, limit: number): void {
  if (cellCount > limit) throw new TooManyCells(limit);
}
