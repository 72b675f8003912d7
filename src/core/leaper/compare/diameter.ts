import type { MoveGraph } from "../move-graph.js";
import { MAX_SOURCES, MultiSourceBfs } from "./multi-source-bfs.js";

export interface Diameter {
  diameter: number;
  /** The second of these squares is `diameter` moves from the first. They are absent if no region has two squares. */
  farthest?: [number, number];
  /** The number of searches of each kind that were run. */
  searches: { single: number; multiSource: number };
}

/** These decide when to stop bounding eccentricities. They affect the time, and which farthest pair is found. */
const tuning = {
  /** Each single-source search uses one credit. There are this many at first, and never more. */
  mostCredits: 24,
  /** Ruling out this many squares earns one credit. */
  squaresPerCredit: 8,
};

/**
 * In each region, runs single-source searches while they rule out enough candidates, then multi-source searches from
 * the rest. A square that has been ruled out is within `diameter` of every other, so only two candidates can be farther
 * apart, and an upper bound need only cover the distance to the farthest candidate.
 *
 * That does not hold where some moves are one-way. There a candidate is a square that the longest path may start from,
 * and the bounds also need a search of the `reversed` graph, for the distances to a square.
 */
export function findDiameter(graph: MoveGraph, regions: readonly Int32Array[], reversed?: MoveGraph): Diameter {
  const best: Diameter = { diameter: 0, searches: { single: 0, multiSource: 0 } };
  const bfs = new MultiSourceBfs(graph);
  const backward = reversed && new MultiSourceBfs(reversed);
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
    for (let round = 0, credit = tuning.mostCredits; candidates.length >= fewestCandidates && credit > 0; round++) {
      const depth = search(Int32Array.of(start));
      backward?.search(Int32Array.of(start), region);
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
    for (let first = 0; first + fewestCandidates <= candidates.length; first += MAX_SOURCES)
      search(candidates.subarray(first, first + MAX_SOURCES));
  }
  return best;
}
