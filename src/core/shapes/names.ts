import { compareShapes, listImages, type Shape, trianglesOf } from "./shape.js";

/** Every polyiamond of up to six triangles, by the name that Polyform Puzzler gives it. */
export const namedShapes: Record<string, string[]> = {
  moniamond: ["*"],
  diamond: ["**"],
  triamond: ["***"],
  "I tetriamond": ["****"],
  "C tetriamond": ["***", "  *"],
  "T tetriamond": ["  *", " ***"],
  "I pentiamond": ["*****"],
  "C pentiamond": ["***", "* *"],
  "L pentiamond": ["    *", " ****"],
  "P pentiamond": ["  *", " ****"],
  bar: ["******"],
  crook: ["*****", "*"],
  crown: ["*****", "  *"],
  sphinx: ["    *", " *****"],
  snake: ["    *", " ****", " *"],
  yacht: ["  * *", " ****"],
  chevron: ["    **", " ****"],
  signpost: ["****", "  **"],
  lobster: ["  **", " ****"],
  hook: ["   **", " ****"],
  hexagon: ["***", "***"],
  butterfly: ["  *", " ****", "   *"],
};

let namesByCanonical: Map<string, string> | undefined;

/** Returns the name, if it has one, of the shape that has these 12 images. */
export function nameShape(images: Shape[]): string | null {
  const keyOf = (shapes: Shape[]): string => String(shapes.toSorted(compareShapes)[0]);
  namesByCanonical ??= new Map(
    Object.entries(namedShapes).map(([name, map]) => [keyOf(listImages(trianglesOf(map))), name]),
  );
  return namesByCanonical.get(keyOf(images)) ?? null;
}
