// Draws mountains for people who set the puzzle, from four face routes or from a seed.
import { seededRandom } from "../random.js";
import { faceDirections } from "./faces.js";

/** The steps of faces 1 to 4, each from the summit down: `/` is steep and `_` is flat. */
export type FaceRoutes = readonly string[];

/** Returns the rows of the map, with no blank margin. */
export function drawMap(routes: FaceRoutes): string[] {
  const [nw, ne, sw, se] = routes.map(({ length }) => length);
  const [left, top] = [Math.max(nw, sw) - 1, Math.max(nw, ne) - 1];
  const rows = new Array<string>(top + 1 + Math.max(sw, se)).fill("");
  // Each western face comes before the eastern one that shares its rows.
  faceDirections.forEach(({ dx, dy }, face) => {
    const [steep, flat] = dx === dy ? ["/", "\\"] : ["\\", "/"];
    Array.from(routes[face]).forEach((step, i) => {
      const y = top + Number(dy > 0) + i * dy;
      rows[y] = rows[y].padEnd(left + Number(dx > 0) + i * dx) + (step === "/" ? steep : flat);
    });
  });
  return rows;
}

/**
 * Chooses four face routes, of which one is less steep than the rest. Each has from half to all of `mostSteps`, and at
 * least two. People keep a seed in place of its mountain, so the random numbers must be used in this same order.
 */
export function randomRoutes(seed: number, mostSteps: number): FaceRoutes {
  const random = seededRandom(seed ^ Math.imul(Math.floor(seed / 2 ** 32), 0x2c1b3c6d));
  const fewestSteps = Math.max(2, Math.ceil(mostSteps / 2));
  for (;;) {
    const faces = faceDirections.map(() => {
      const length = fewestSteps + random(mostSteps - fewestSteps + 1);
      const steps = Array.from({ length }, (_, i) => (i === 0 || random(2) === 0 ? "/" : "_"));
      return { route: steps.join(""), length, steepCount: steps.filter((step) => step === "/").length };
    });
    const isEasiest = (face: (typeof faces)[number]): boolean =>
      faces.every((other) => other === face || face.steepCount * other.length < other.steepCount * face.length);
    if (faces.some(isEasiest)) return faces.map(({ route }) => route);
  }
}
