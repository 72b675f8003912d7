import type { MoveLimit } from "../../piece/move-limit.js";
import { MAX_SOURCES, MultiSourceBfs } from "./multi-source-bfs.js";
import type { RiderGraph } from "./rays.js";

export interface Diameter {
  diameter: number;
  /** The second of these squares is `diameter` moves from the first. They are absent if no region has two squares. */
  farthest?: [number, number];
  /** The number of searches of each kind that were run. */
  searches: { single: number; multiSource: number };
}

/** The distance from each square to one square, and from that one to each square. */
interface Landmark {
  to: Int32Array;
  from: Int32Array;
}

/** These decide when to stop bounding eccentricities. They affect the time, and which farthest pair is found. */
const tuning = {
  /** Each single-source search uses one credit. There are this many at first, and never more. */
  mostCredits: 24,
  /** Ruling out this many squares earns one credit. */
  squaresPerCredit: 8,
  /** The distances of this many searches are kept, the latest ones. */
  mostLandmarks: 64,
};

/**
 * In each region, runs single-source searches while they rule out enough candidates, then multi-source searches from
 * the rest. A square that has been ruled out is within `diameter` of every other, so only two candidates can be farther
 * apart, and an upper bound need only cover the distance to the farthest candidate.
 *
 * That does not hold where some moves are one-way. There a candidate is a square that the longest path may start from,
 * and the bounds also need a search of the `reversed` graph, for the distances to a square.
 */
export function findDiameter(
  graph: RiderGraph,
  regions: readonly Int32Array[],
  limit: MoveLimit,
  reversed?: RiderGraph,
): Diameter {
  const best: Diameter = { diameter: 0, searches: { single: 0, multiSource: 0 } };
  const bfs = new MultiSourceBfs(graph, limit);
  const backward = reversed && new MultiSourceBfs(reversed, limit);
  const { distances } = bfs;
  const distancesBack = backward?.distances ?? distances;
  const fewestCandidates = reversed ? 1 : 2;
  /** `upper` bounds a square's distance to the farthest candidate, and `lower` bounds its eccentricity. */
  const upper = new Int32Array(graph.size).fill(graph.size);
  const lower = new Int32Array(graph.size);

  for (const region of regions) {
    const search = (sources: Int32Array): number => {
      const { depth, from, to } = bfs.search(sources, region);
      best.searches[sources.length === 1 ? "single" : "multiSource"]++;
      if (depth > best.diameter)
        Object.assign(best, { diameter: depth, farthest: reversed || from < to ? [from, to] : [to, from] });
      return depth;
    };

    let candidates = region.length - 1 > best.diameter ? region : region.subarray(0, 0);
    let start = region[0];
    const landmarks: Landmark[] = [];
    for (let round = 0, credit = tuning.mostCredits; candidates.length >= fewestCandidates && credit > 0; round++) {
      const depth = search(Int32Array.of(start));
      backward?.search(Int32Array.of(start), region);
      // This counts the passes over the region that follow.
      limit.spend(10 * region.length);
      if (candidates.length > MAX_SOURCES) {
        landmarks[round % tuning.mostLandmarks] = { to: distancesBack.slice(), from: distances.slice() };
      }
      const onward = reversed ? depth : candidates.reduce((most, square) => Math.max(most, distances[square]), 0);
      for (const square of region) {
        upper[square] = Math.min(upper[square], distancesBack[square] + onward);
        lower[square] = Math.max(lower[square], distancesBack[square], depth - distances[square]);
      }
      // This keeps the square from being chosen again as a central one.
      lower[start] = graph.size;
      const before = candidates.length;
      candidates = candidates.filter((square) => upper[square] > best.diameter);
      credit = Math.min(tuning.mostCredits, credit - 1 + (before - candidates.length) / tuning.squaresPerCredit);
      // Alternate between a peripheral square, which may raise the diameter, and a central one, which lowers bounds.
      start =
        round % 2 === 0
          ? candidates.reduce((edge, square) => (upper[square] > upper[edge] ? square : edge), candidates[0])
          : region.reduce((middle, square) => (lower[square] < lower[middle] ? square : middle));
    }
    if (candidates.length > MAX_SOURCES) {
      const all = candidates;
      candidates = all.filter((square, i) =>
        mayBeFarther(square, reversed ? region : all.subarray(i + 1), best.diameter, landmarks, limit),
      );
    } else if (candidates.length < fewestCandidates) continue;
    const spentBefore = limit.spent;
    for (let first = 0; first < candidates.length; first += MAX_SOURCES) {
      // The searches take about as long as each other, so a few show whether all of them can be afforded.
      if (first >= 8 * MAX_SOURCES) limit.expect(((limit.spent - spentBefore) / first) * (candidates.length - first));
      search(candidates.subarray(first, first + MAX_SOURCES));
    }
  }
  return best;
}

/** Says whether, for one of the targets, the way from the square through every landmark is longer than `diameter`. */
function mayBeFarther(
  square: number,
  targets: Int32Array,
  diameter: number,
  landmarks: Landmark[],
  limit: MoveLimit,
): boolean {
  let i = 0;
  // The landmark that served one target is likely to serve the next, so it is kept until it fails.
  for (let tried = 0, failures = 0; i < targets.length && failures < landmarks.length; tried++) {
    const { to, from } = landmarks[tried % landmarks.length];
    const left = diameter - to[square];
    const first = i;
    while (i < targets.length && from[targets[i]] <= left) i++;
    failures = i > first ? 1 : failures + 1;
    limit.spend(2 + ((i - first) >> 1));
  }
  return i < targets.length;
}
