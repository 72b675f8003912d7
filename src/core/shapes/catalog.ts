import type { CatalogOptions } from "../../../schemas/shapes.js";
import { compareShapes, drawImage, IMAGE_COUNT, ROTATION_COUNT, type Shape } from "./shape.js";

export type CatalogQuestion = Required<Pick<CatalogOptions, "triangles" | "kind" | "holes" | "offset" | "limit">>;

const imageCounts = { free: IMAGE_COUNT, "one-sided": ROTATION_COUNT, fixed: 1 };

/** Counts the shapes of a size and kind, and keeps one page. A shape counts only if it is the least of its images. */
export function listShapes(question: CatalogQuestion): { shapeCount: number; page: Shape[] } {
  const { triangles, kind, holes, offset, limit } = question;
  const [xs, ys, shape, other] = Array.from({ length: 4 }, () => new Int32Array(triangles));
  const page: Shape[] = [];
  let shapeCount = 0;
  enumerateFixed(xs, ys, () => {
    drawImage(xs, ys, 0, shape);
    for (let image = 1; image < imageCounts[kind]; image++) {
      if (compareShapes(drawImage(xs, ys, image, other), shape) < 0) return;
    }
    if (holes !== "any" && hasHole(shape) !== (holes === "some")) return;
    if (shapeCount >= offset && page.length < limit) page.push(shape.slice());
    shapeCount++;
  });
  return { shapeCount, page };
}

/**
 * Calls `visit` once for each fixed polyiamond of `xs.length` triangles, with its triangles in `xs` and `ys`. This is
 * Redelmeier's algorithm ("Counting polyominoes: yet another attack", 1981).
 *
 * A shape grows from its first triangle in reading order. A triangle joins the untried list when it first borders the
 * shape. It is then either added, or left out for the rest of that branch, so no shape is generated twice.
 */
function enumerateFixed(xs: Int32Array, ys: Int32Array, visit: () => void): void {
  const size = xs.length;
  // With an odd width, a cell's index has the parity of x + y, so the even cells point up.
  const width = 2 * size + 3;
  const isSeen = new Uint8Array(width * (size + 2));
  const untried = new Int32Array(3 * size + 1);
  /** Tries each of `untried` from `first` up to `end` as the shape's next triangle. */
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
      for (const neighbour of [cell + 1, cell - 1, cell % 2 === 0 ? cell + width : cell - width]) {
        if (neighbour < 0 || isSeen[neighbour] === 1) continue;
        isSeen[neighbour] = 1;
        untried[newEnd++] = neighbour;
      }
      grow(depth + 1, i + 1, newEnd);
      for (let added = end; added < newEnd; added++) isSeen[untried[added]] = 0;
    }
  };
  for (const root of [size, size + 1]) {
    isSeen.fill(1, 0, root + 1);
    untried[0] = root;
    grow(0, 0, 1);
  }
}

/** Uses Euler's formula: for one piece, corners − edges + triangles = 1 − holes. */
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
