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
import { seededRandom } from "../random.js";
import { traceFaces, faceDirections } from "./faces.js";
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

/** Solves a map that gridwalk has drawn. The solution is read back from the map, so the two cannot differ. */
export function solveOwnMap(map: string[]): Solution<MountainAnswer> {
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

/**
 * Chooses four face routes, of which one is less steep than the rest. Each has from half to all of `mostSteps`, and at
 * least two. People keep a seed in place of its mountain, so the random numbers must be used in this same order.
 */
export function randomRoutes(seed: number, mostSteps: number): string[] {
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
