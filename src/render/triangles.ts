import { TRIANGLE_HEIGHT } from "../notation/triangles.js";
import { px } from "./svg.js";

/** Returns SVG path data for an equilateral triangle, given the centre of its bounding box. */
export function triangle(middleX: number, middleY: number, side: number, up: boolean): string {
  const drop = side * TRIANGLE_HEIGHT * (up ? 1 : -1);
  return `M${px(middleX)} ${px(middleY - drop / 2)}l${px(side / 2)} ${px(drop)}h${px(-side)}z`;
}
