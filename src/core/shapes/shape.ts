// Compares polyiamonds or polyominoes as shapes, regardless of their position, by reducing them to a canonical form.
//
// A grid's symmetries are a dihedral group: six rotations of the triangles or four of the squares, each with or without
// a reflection. The result of applying one to a shape is called an image. Each image is translated to the top left and
// sorted, so that equal images are equal arrays. The least of them is the canonical form.
//
// names.ts looks up a name by the canonical form, and catalog.ts lists the shapes that are their own least image.
import type { Pair } from "../../../schemas/common.js";
import { colourOf, type Grid } from "./grid.js";

/**
 * A connected shape drawn as near the top left as its cells' directions allow: each cell as `y << 16 | x`, ascending,
 * which is reading order. Two shapes are translations of each other exactly when their arrays are equal.
 */
export type Shape = Int32Array;

/** Applies one of the grid's symmetries to a cell. The coordinates may be of any size. */
export function turn({ images, centroids }: Grid, cell: Pair, image: number): Pair {
  const [a, b, c, d] = images[image];
  const [x, y] = [cell[0], centroids.perRow * cell[1] + centroids.offsets[colourOf(cell)]];
  return [(a * x + b * y) / 2, Math.floor((c * x + d * y) / (2 * centroids.perRow))];
}

/** Draws one image of the cells whose coordinates are in `xs` and `ys` into `shape`, and returns it. */
export function drawImage(grid: Grid, xs: Int32Array, ys: Int32Array, image: number, shape: Shape): Shape {
  const [a, b, c, d] = grid.images[image];
  const { perRow, offsets } = grid.centroids;
  let left = Infinity;
  let top = Infinity;
  for (let i = 0; i < xs.length; i++) {
    const centreY = perRow * ys[i] + offsets[(xs[i] + ys[i]) & 1];
    const x = (a * xs[i] + b * centreY) >> 1;
    const y = Math.floor((c * xs[i] + d * centreY) / (2 * perRow));
    // This sum may wrap around, which the subtraction below undoes.
    shape[i] = (y << 16) + x;
    left = Math.min(left, x);
    top = Math.min(top, y);
  }
  if (grid.hasDirections) left -= (left + top) & 1;
  for (let i = 0; i < xs.length; i++) shape[i] -= (top << 16) + left;
  return shape.sort();
}

/** Draws the first `count` images of one piece, which may lie anywhere. */
export function listImages(grid: Grid, cells: readonly Pair[], count = grid.images.length): Shape[] {
  // The piece is first moved near the origin, by an even step, which keeps its colours.
  const [xs, ys] = [0, 1].map((axis) => Int32Array.from(cells, (cell) => cell[axis] - (cells[0][axis] & ~1)));
  return Array.from({ length: count }, (_, image) => drawImage(grid, xs, ys, image, new Int32Array(xs.length)));
}

/**
 * Returns a negative number if `a` has fewer rows, or as many rows and the earlier cell where the two first differ.
 * That is the manual's order by code point, since a star is greater than a space or a line break.
 */
export function compareShapes(a: Shape, b: Shape): number {
  let order = (a[a.length - 1] >> 16) - (b[b.length - 1] >> 16);
  for (let i = 0; order === 0 && i < a.length; i++) order = a[i] - b[i];
  return order;
}

export function cellsOfShape(shape: Shape): Pair[] {
  return Array.from(shape, (cell) => [cell & 0xffff, cell >> 16]);
}

export function drawMap({ sign }: Grid, shape: Shape): string[] {
  const rows: string[] = [];
  for (const [x, y] of cellsOfShape(shape)) rows[y] = (rows.at(y) ?? "").padEnd(x) + sign;
  return rows;
}

export function cellsOfMap(map: readonly string[]): Pair[] {
  return map.flatMap((row, y) => Array.from(row.matchAll(/[*#]/g), ({ index }): Pair => [index, y]));
}

export function boundsOf(cells: readonly Pair[]): { left: number; top: number; width: number; height: number } {
  const [xs, ys] = [cells.map(([x]) => x), cells.map(([, y]) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return { left, top, width: Math.max(...xs) - left + 1, height: Math.max(...ys) - top + 1 };
}
