import type { Pair } from "../../../schemas/common.js";
import type { Face } from "../../../schemas/descent.js";
import { GridwalkError } from "../errors.js";
import type { Mountain } from "./mountain.js";

/** The directions in which faces 1 to 4 run from the summit. */
export const faceDirections = [
  { direction: "NW", dx: -1, dy: -1 },
  { direction: "NE", dx: 1, dy: -1 },
  { direction: "SW", dx: -1, dy: 1 },
  { direction: "SE", dx: 1, dy: 1 },
] as const;

/** Follows faces 1 to 4 outward from the summit, and refuses a map with a slash that is on none of them. */
export function traceFaces(mountain: Mountain, [left, top]: Pair): Face[] {
  const faces = faceDirections.map(({ direction, dx, dy }, index): Face => {
    const x = dx < 0 ? left : left + 1;
    const y = dy < 0 ? top : top + 1;
    const steep = mountain.markAt(x, y);
    let route = "";
    let steepCount = 0;
    for (let mark = steep; mark !== 0; mark = mountain.markAt(x + route.length * dx, y + route.length * dy)) {
      route += mark === steep ? "/" : "_";
      if (mark === steep) steepCount++;
    }
    const { length } = route;
    return { face: index + 1, direction, steepCount, length, averageSteepness: steepCount / length, route };
  });

  mountain.forEachMark((x, y) => {
    const stepsAcross = x > left ? x - left - 1 : left - x;
    const stepsDown = y > top ? y - top - 1 : top - y;
    const { direction, length } = faces[(x > left ? 1 : 0) + (y > top ? 2 : 0)];
    if (stepsAcross === stepsDown && stepsDown < length) return;
    const detail =
      stepsAcross === stepsDown
        ? `This slash lies past a gap in the ${direction} face. Fill the gap, or remove the slash.`
        : "This slash lies on none of the four diagonals from the summit. Check the spaces before it, or remove it.";
    throw new GridwalkError("stray_mark", detail, mountain.positionOf(x, y));
  });
  return faces;
}
