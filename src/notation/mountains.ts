/** A random mountain's faces have at most this many steps, unless another number is asked for. */
export const USUAL_STEPS = 6;

/** The faces are listed in order of number, each with the slashes that mean steep and flat on it. */
export const faceDirections = [
  { direction: "NW", isWest: true, isNorth: true, steep: "/", flat: "\\" },
  { direction: "NE", isWest: false, isNorth: true, steep: "\\", flat: "/" },
  { direction: "SW", isWest: true, isNorth: false, steep: "\\", flat: "/" },
  { direction: "SE", isWest: false, isNorth: false, steep: "/", flat: "\\" },
] as const;

/** Writes the rows of a mountain's map from its four face routes, in which `/` is a steep step and `_` is a flat one. */
export function drawMap(routes: readonly string[]): string[] {
  const [nw, ne, sw, se] = routes.map(({ length }) => length);
  const [west, north] = [Math.max(nw, sw), Math.max(nw, ne)];
  const rows = new Array<string>(north + Math.max(sw, se)).fill("");
  // Each western face comes before the eastern one that shares its rows.
  faceDirections.forEach(({ isWest, isNorth, steep, flat }, face) => {
    Array.from(routes[face]).forEach((step, i) => {
      const y = isNorth ? north - 1 - i : north + i;
      rows[y] = rows[y].padEnd(isWest ? west - 1 - i : west + i) + (step === "/" ? steep : flat);
    });
  });
  return rows;
}
