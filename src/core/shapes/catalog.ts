import type { CatalogOptions } from "../../../schemas/shapes.js";
import { type Grid, rotationCountOf } from "./grid.js";
import { compareShapes, drawImage, type Shape } from "./shape.js";

export type CatalogQuestion = Required<Pick<CatalogOptions, "triangles" | "kind" | "holes" | "offset" | "limit">>;

/** Counts the shapes of a size and kind, and keeps one page. A shape counts only if it is the least of its images. */
export function listShapes(grid: Grid, question: CatalogQuestion): { shapeCount: number; page: Shape[] } {
  const { triangles: size, kind, holes, offset, limit } = question;
  const imageCount = { free: grid.images.length, "one-sided": rotationCountOf(grid), fixed: 1 }[kind];
  const [xs, ys, shape, other] = Array.from({ length: 4 }, () => new Int32Array(size));
  const page: Shape[] = [];
  let shapeCount = 0;
  enumerateFixed(grid, xs, ys, () => {
    drawImage(grid, xs, ys, 0, shape);
    for (let image = 1; image < imageCount; image++) {
      if (compareShapes(drawImage(grid, xs, ys, image, other), shape) < 0) return;
    }
    if (holes !== "any" && hasHole(shape) !== (holes === "some")) return;
    if (shapeCount >= offset && page.length < limit) page.push(shape.slice());
    shapeCount++;
  });
  return { shapeCount, page };
}

/**
 * Calls `visit` once for each fixed shape of `xs.length` cells, with its cells in `xs` and `ys`. This is
 * Redelmeier's algorithm ("Counting polyominoes: yet another attack", 1981).
 *
 * A shape grows from its first cell in reading order. A cell joins the untried list when it first borders the
 * shape. It is then either added, or left out for the rest of that branch, so no shape is generated twice.
 */
function enumerateFixed(grid: Grid, xs: Int32Array, ys: Int32Array, visit: () => void): void {
  const size = xs.length;
  // With an odd width, a cell's index has the parity of x + y, which is its colour.
  const width = 2 * size + 3;
  const isSeen = new Uint8Array(width * (size + 2));
  const untried = new Int32Array(grid.corners[0].length * size + 1);
  const steps = grid.neighbours.map((offsets) => offsets.map(([dx, dy]) => dx + dy * width).sort(byCatalogOrder));
  /** Tries each of `untried` from `first` up to `end` as the shape's next cell. */
  const grow = (depth: number, first: number, end: number): void => {
    for (let i = first; i < end; i++) {
      const cell = untried[i];
      xs[depth] = cell % width;
      ys[depth] = Math.floor(cell / width);
      if (depth === size - 1) {
        visit();
        continue;
      }
      let newEnd = end;
      for (const step of steps[cell % 2]) {
        const neighbour = cell + step;
        if (neighbour < 0 || isSeen[neighbour] === 1) continue;
        isSeen[neighbour] = 1;
        untried[newEnd++] = neighbour;
      }
      grow(depth + 1, i + 1, newEnd);
      for (let added = end; added < newEnd; added++) isSeen[untried[added]] = 0;
    }
  };
  for (const root of grid.hasDirections ? [size, size + 1] : [size]) {
    isSeen.fill(1, 0, root + 1);
    untried[0] = root;
    grow(0, 0, 1);
  }
}

/** A shape grows to the right, then to the left, and then up or down. That fixes the order of the catalog. */
function byCatalogOrder(a: number, b: number): number {
  return Math.abs(a) - Math.abs(b) || b - a;
}

/** Uses Euler's formula: for one polyiamond, corners − edges + triangles = 1 − holes. */
function hasHole(shape: Shape): boolean {
  const down = 1 << 16;
  const corners = new Set<number>();
  const edges = new Set<number>();
  for (const triangle of shape) {
    const pointsUp = ((triangle + (triangle >> 16)) & 1) === 0;
    const apex = triangle + 1 + (pointsUp ? 0 : down);
    const baseLeft = triangle + (pointsUp ? down : 0);
    const baseRight = baseLeft + 2;
    corners.add(apex).add(baseLeft).add(baseRight);
    // The sum of an edge's ends is twice its midpoint, which no other edge shares.
    for (const edge of [apex + baseLeft, apex + baseRight, baseLeft + baseRight]) edges.add(edge);
  }
  return corners.size - edges.size + shape.length < 1;
}
