import { asText } from "../words.js";

/** The faces are listed in order of number, each with the slashes that mean steep and flat on it. */
export const faceDirections = [
  { direction: "NW", isWest: true, isNorth: true, steep: "/", flat: "\\" },
  { direction: "NE", isWest: false, isNorth: true, steep: "\\", flat: "/" },
  { direction: "SW", isWest: true, isNorth: false, steep: "\\", flat: "/" },
  { direction: "SE", isWest: false, isNorth: false, steep: "/", flat: "\\" },
] as const;

/** Writes the map of a mountain from its four face routes, in which `/` is a steep step and `_` is a flat one. */
export function writeMountain(routes: readonly string[]): string {
  const [nw, ne, sw, se] = routes.map((route) => route.length);
  const west = Math.max(nw, sw);
  const north = Math.max(nw, ne);
  const rows = Array.from({ length: north + Math.max(sw, se) }, () => Array<string>(west + Math.max(ne, se)).fill(" "));
  faceDirections.forEach(({ isWest, isNorth, steep, flat }, face) => {
    Array.from(routes[face]).forEach((step, index) => {
      rows[isNorth ? north - 1 - index : north + index][isWest ? west - 1 - index : west + index] =
        step === "/" ? steep : flat;
    });
  });
  return asText(rows.map((row) => row.join("").trimEnd()));
}
