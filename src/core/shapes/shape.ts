// Compares polyiamonds as shapes, regardless of their position, by reducing them to a canonical form.
//
// The triangle grid has 12 symmetries, the dihedral group of the hexagon: six rotations, each with or without a
// reflection. The result of applying one to a shape is called an image. Each image is translated to the top left and
// sorted, so that equal images are equal arrays. The least of the 12 is the canonical form.
//
// names.ts looks up a name by the canonical form, and catalog.ts lists the shapes that are their own least image.
import type { Pair } from "../../../schemas/common.js";

/**
 * A connected shape drawn as near the top left as its triangles' directions allow: each triangle as `y << 16 | x`,
 * ascending, which is reading order. Two shapes are translations of each other exactly when their arrays are equal.
 */
export type Shape = Int32Array;

/** Images 0 to 5 are the rotations, with 0 the shape as it is. Images 6 to 11 are their reflections. */
export const ROTATION_COUNT = 6;
export const IMAGE_COUNT = 12;

/**
 * A triangle's centre is (X, Y) = (x, 3y + 2) if it points up and (x, 3y + 1) if down: in half sides and thirds of a
 * row, from a corner of the grid. A sixth of a turn about that corner is then (X, Y) → ((X − Y) / 2, (3X + Y) / 2).
 * Each entry is an image's matrix, doubled.
 */
const matrices: [number, number, number, number][] = [[2, 0, 0, 2]];
for (let turn = 1; turn < ROTATION_COUNT; turn++) {
  const [a, b, c, d] = matrices[turn - 1];
  matrices.push([(a - c) / 2, (b - d) / 2, (3 * a + c) / 2, (3 * b + d) / 2]);
}
for (const [a, b, c, d] of matrices.slice()) matrices.push([-a, -b, c, d]);

/** Applies one of the 12 symmetries to a triangle. The coordinates may be of any size. */
export function turn([x, y]: Pair, image: number): Pair {
  const [a, b, c, d] = matrices[image];
  const centreY = 3 * y + 2 - Math.abs((x + y) % 2);
  return [(a * x + b * centreY) / 2, Math.floor((c * x + d * centreY) / 6)];
}

/** Draws one image of the triangles whose coordinates are in `xs` and `ys` into `shape`, and returns it. */
export function drawImage(xs: Int32Array, ys: Int32Array, image: number, shape: Shape): Shape {
  const [a, b, c, d] = matrices[image];
  let left = Infinity;
  let top = Infinity;
  for (let i = 0; i < xs.length; i++) {
    const centreY = 3 * ys[i] + 2 - ((xs[i] + ys[i]) & 1);
    const x = (a * xs[i] + b * centreY) >> 1;
    const y = Math.floor((c * xs[i] + d * centreY) / 6);
    // This sum may wrap around, which the subtraction below undoes.
    shape[i] = (y << 16) + x;
    left = Math.min(left, x);
    top = Math.min(top, y);
  }
  // A move by an odd number of columns and rows would turn every triangle over.
  left -= (left + top) & 1;
  for (let i = 0; i < xs.length; i++) shape[i] -= (top << 16) + left;
  return shape.sort();
}

/** Draws the first `count` images of one piece. */
export function listImages(triangles: readonly Pair[], count = IMAGE_COUNT): Shape[] {
  const [xs, ys] = [0, 1].map((axis) => new Int32Array(triangles.map((triangle) => triangle[axis])));
  return Array.from({ length: count }, (_, image) => drawImage(xs, ys, image, new Int32Array(xs.length)));
}

/**
 * Returns a negative number if `a` has fewer rows, or as many rows and the earlier triangle where the two first differ.
 * That is the manual's order by code point, since a star is greater than a space or a line break.
 */
export function compareShapes(a: Shape, b: Shape): number {
  let order = (a[a.length - 1] >> 16) - (b[b.length - 1] >> 16);
  for (let i = 0; order === 0 && i < a.length; i++) order = a[i] - b[i];
  return order;
}

export function drawStarMap(shape: Shape): string[] {
  const rows: string[] = [];
  for (const triangle of shape) rows[triangle >> 16] = `${(rows.at(triangle >> 16) ?? "").padEnd(triangle & 0xffff)}*`;
  return rows;
}

export function trianglesOf(starMap: readonly string[]): Pair[] {
  return starMap.flatMap((row, y) => Array.from(row.matchAll(/\*/g), ({ index }): Pair => [index, y]));
}
