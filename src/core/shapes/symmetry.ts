import type { Pair } from "../../../schemas/common.js";
import type { IdentifyAnswer } from "../../../schemas/shapes.js";
import { compareShapes, drawStarMap, IMAGE_COUNT, ROTATION_COUNT, ShapeImages } from "./shape.js";

/** Finds the canonical form and the symmetries of one piece, by comparing its 12 images. */
export function findSymmetry(
  triangles: readonly Pair[],
): Pick<IdentifyAnswer, "canonical" | "symmetryCount" | "chiral"> {
  const shapeImages = ShapeImages.of(triangles);
  const images = Array.from({ length: IMAGE_COUNT }, (_, image) => shapeImages.draw(image));
  const unchanged = images.map((image) => compareShapes(image, images[0]) === 0);
  return {
    canonical: drawStarMap(images.toSorted(compareShapes)[0]),
    symmetryCount: unchanged.filter(Boolean).length,
    chiral: !unchanged.includes(true, ROTATION_COUNT),
  };
}
