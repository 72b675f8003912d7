// The least steep face of a mountain.
//
// One scan finds the summit, four walks trace the faces from it, and a second scan shows that no slash lies off them.
// Steepness is a fraction, and is compared by cross-multiplying, so no rounding decides a tie.
import type { Solution } from "../../../schemas/common.js";
import type { DescentAnswer, Face, MountainAnswer } from "../../../schemas/descent.js";
import { drawMap, type Routes } from "./draw.js";
import { traceFaces } from "./faces.js";
import { Mountain } from "./mountain.js";
import { findSummit } from "./summit.js";

export function solveDescent(mountain: Mountain): Solution<DescentAnswer> {
  const summit = findSummit(mountain);
  const byNumber = traceFaces(mountain, summit);
  const faces = byNumber.toSorted((a, b) => compareSteepness(a, b) || a.length - b.length || b.face - a.face);
  const [easiest] = faces;
  return {
    ...easiest,
    profile: drawProfile(easiest.route),
    ties: byNumber
      .filter((other) => other !== easiest && compareSteepness(other, easiest) === 0)
      .map(({ face }) => face),
    summit: mountain.positionOf(...summit),
    faces,
  };
}

/** The solution is read back from the map, so the two cannot differ. */
export function drawMountain(routes: Routes): Solution<MountainAnswer> {
  const map = drawMap(routes);
  return {
    map,
    solution: solveDescent(new Mountain(new TextEncoder().encode(map.join("\n")), { line: 1, column: 1 })),
  };
}

/** Cross-multiplied, so that the fractions are compared exactly. */
function compareSteepness(a: Face, b: Face): number {
  return a.steepCount * b.length - b.steepCount * a.length;
}

/** From the summit down, each steep step starts a row, and the flat steps after it lie to its left. */
function drawProfile(route: string): string[] {
  return Array.from(route.matchAll(/\/(_*)/g), ({ index, 1: flats }) => `${flats}/`.padStart(route.length - index));
}
