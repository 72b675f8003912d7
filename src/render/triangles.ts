import { px } from "./svg.js";

/** Of an equilateral triangle, as a fraction of its side. */
export const TRIANGLE_HEIGHT = Math.sqrt(3) / 2;

/** Whether the triangle at (x, y) points up, with both counted from 0 or both from 1. */
export function pointsUp(x: number, y: number): boolean {
  return (x + y) % 2 === 0;
}

/** An equilateral triangle, as part of a path, by the middle of its bounding box. */
export function triangle(middleX: number, middleY: number, side: number, up: boolean): string {
  const drop = side * TRIANGLE_HEIGHT * (up ? 1 : -1);
  return `M${px(middleX)} ${px(middleY - drop / 2)}l${px(side / 2)} ${px(drop)}h${px(-side)}z`;
}
