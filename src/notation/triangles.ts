import type { Pair } from "../../schemas/common.js";

/** The height of an equilateral triangle, as a fraction of its side. */
export const TRIANGLE_HEIGHT = Math.sqrt(3) / 2;

/** Whether a triangle points up, with x and y both counted from 0 or both from 1. */
export function pointsUp([x, y]: Pair): boolean {
  return (x + y) % 2 === 0;
}

/** A triangle's apex, then the left and right ends of its base: across in half sides, and down in rows. */
export function cornersOf([x, y]: Pair): [Pair, Pair, Pair] {
  const [apex, base] = pointsUp([x, y]) ? [y - 1, y] : [y, y - 1];
  return [
    [x, apex],
    [x - 1, base],
    [x + 1, base],
  ];
}
