import type { Pair } from "../../../schemas/common.js";
import { trianglesOf } from "./shape.js";
import { findSymmetry } from "./symmetry.js";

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

export function nameShape(canonical: readonly string[]): string | null {
  namesByCanonical ??= new Map(
    Object.entries(namedShapes).map(([name, map]) => [findSymmetry(trianglesOf(map)).canonical.join("\n"), name]),
  );
  return namesByCanonical.get(canonical.join("\n")) ?? null;
}

export function nameTriangles(triangles: readonly Pair[]): string | null {
  return nameShape(findSymmetry(triangles).canonical);
}
