import type { Position } from "../../schemas/common.js";
import type { ProblemCode } from "../../schemas/problem.js";

/** Where a fault lies: in a text, or in a JSON value. */
export type Place = Position | { pointer: string };

/** The part of the line at fault that is worth showing, cut in two at the fault. */
export interface Excerpt {
  before: string;
  after: string;
}

/** A failure that the caller can understand and mend. Any other exception is gridwalk's own fault. */
export class GridwalkError extends Error {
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

/** Refuses a picture or list with more cells than `limit`. `what` is the subject of the message. */
export function checkCellCount(cellCount: number, limit: number, what: string, advice: string): void {
  if (cellCount <= limit) return;
  throw new GridwalkError("too_large", `${what} holds at most ${limit} cells, and this one needs more. ${advice}`);
}

export function checkIncluded(cellCount: number, limit: number): void {
  checkCellCount(cellCount, limit, "A picture or an include list", "Ask for JSON, without include.");
}
