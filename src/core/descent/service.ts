// Finds the least steep face of a mountain.
//
// A mountain is a drawing of slashes, seen from above. Its summit is /\ over \/, and a face runs diagonally outward
// from each of those four characters. A step is steep if it is the same slash as the face's first, and flat otherwise.
//
// No search is needed, and the time is linear in the text. One scan finds the summit (summit.ts). Four walks follow the
// faces, and a second scan checks that every slash is on one (faces.ts). A face's steepness is the fraction of its
// steps that are steep. Fractions are compared by cross-multiplying, so rounding never decides a tie.
import type { Solution } from "../../../schemas/common.js";
import type { DescentAnswer, Face, MountainAnswer } from "../../../schemas/descent.js";
import { drawMap, type FaceRoutes, randomRoutes } from "./draw.js";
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
export function drawMountain(
  asked: { routes: FaceRoutes } | { seed: number; steps: number },
): Solution<MountainAnswer> {
  const map = drawMap("routes" in asked ? asked.routes : randomRoutes(asked.seed, asked.steps));
  const mountain = new Mountain(new TextEncoder().encode(map.join("\n")), { line: 1, column: 1 });
  return { map, solution: solveDescent(mountain) };
}

function compareSteepness(a: Face, b: Face): number {
  return a.steepCount * b.length - b.steepCount * a.length;
}

/** From the summit down, each steep step starts a row, and the flat steps after it lie to its left. */
function drawProfile(route: string): string[] {
  return Array.from(route.matchAll(/\/(_*)/g), ({ index, 1: flats }) => `${flats}/`.padStart(route.length - index));
}
