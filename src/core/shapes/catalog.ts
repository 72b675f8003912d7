import type { CatalogOptions } from "../../../schemas/shapes.js";
import { enumerateFixed } from "./enumerate.js";
import { compareShapes, IMAGE_COUNT, ROTATION_COUNT, type Shape, ShapeImages } from "./shape.js";

export type CatalogQuestion = Required<Pick<CatalogOptions, "triangles" | "kind" | "holes" | "offset" | "limit">>;

const imageCounts = { free: IMAGE_COUNT, "one-sided": ROTATION_COUNT, fixed: 1 };

/** Counts the shapes of a size and kind, and keeps one page. A shape counts only if it is the least of its images. */
export function listShapes(question: CatalogQuestion): { shapeCount: number; page: Shape[] } {
  const { triangles, kind, holes, offset, limit } = question;
  const shapeImages = new ShapeImages(triangles);
  const shape = new Int32Array(triangles);
  const other = new Int32Array(triangles);
  const page: Shape[] = [];
  let shapeCount = 0;
  enumerateFixed(shapeImages.xs, shapeImages.ys, () => {
    shapeImages.draw(0, shape);
    for (let image = 1; image < imageCounts[kind]; image++) {
      if (compareShapes(shapeImages.draw(image, other), shape) < 0) return;
    }
    if (holes !== "any" && hasHole(shape) !== (holes === "some")) return;
    if (shapeCount++ >= offset && page.length < limit) page.push(shape.slice());
  });
  return { shapeCount, page };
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
