import type { Pair } from "../../schemas/common.js";

/** Whether a triangle points up, with x and y both counted from 0 or both from 1. */
export function pointsUp([x, y]: Pair): boolean {
  return (x + y) % 2 === 0;
}
