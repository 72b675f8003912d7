import { asText } from "../words.js";

/** In the order of the faces' numbers, each with the slash that is steep on it and the one that is flat. */
export const headings = [
  { direction: "NW", isWest: true, isNorth: true, steep: "/", flat: "\\" },
  { direction: "NE", isWest: false, isNorth: true, steep: "\\", flat: "/" },
  { direction: "SW", isWest: true, isNorth: false, steep: "\\", flat: "/" },
  { direction: "SE", isWest: false, isNorth: false, steep: "/", flat: "\\" },
] as const;

/** The map of four routes, given by face number as the service spells them: `/` steep and `_` flat. */
export function writeMountain(routes: readonly string[]): string {
  const [nw, ne, sw, se] = routes.map((route) => route.length);
  const west = Math.max(nw, sw);
  const north = Math.max(nw, ne);
  const rows = Array.from({ length: north + Math.max(sw, se) }, () => Array<string>(west + Math.max(ne, se)).fill(" "));
  headings.forEach(({ isWest, isNorth, steep, flat }, face) => {
    Array.from(routes[face]).forEach((step, index) => {
      rows[isNorth ? north - 1 - index : north + index][isWest ? west - 1 - index : west + index] =
        step === "/" ? steep : flat;
    });
  });
  return asText(rows.map((row) => row.join("").trimEnd()));
}
