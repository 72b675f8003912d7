import type { MoveGraph } from "../move-graph.js";
import { WAVE_COUNT, Waves } from "./waves.js";

export interface Diameter {
  diameter: number;
  /** Two squares that far apart, unless no square has a move. */
  farthest?: [number, number];
  /** How many searches were run from one square, and how many from many. */
  searches: { single: number; wide: number };
}

/** Single searches go on while they have ruled out this many squares each, with the first few on trust. */
const SQUARES_PER_SEARCH = 8;
const TRUSTED_SEARCHES = 24;

/**
 * Invariant: a square that is no longer open is within `diameter` of every other. So only pairs of open squares can be
 * farther apart, and a bound need reach only the farthest open square.
 */
export function findDiameter(graph: MoveGraph, regions: readonly Int32Array[]): Diameter {
  const best: Diameter = { diameter: 0, searches: { single: 0, wide: 0 } };
  const waves = new Waves(graph);
  const { distances } = waves;
  /** For each square, bounds on its distance to the farthest open one, and to the farthest of all. */
  const upper = new Int32Array(graph.size).fill(graph.size);
  const lower = new Int32Array(graph.size);

  for (const region of regions) {
    const search = (starts: Int32Array): number => {
      const { depth, from, to } = waves.spread(starts, region);
      best.searches[starts.length === 1 ? "single" : "wide"]++;
      if (depth > best.diameter)
        Object.assign(best, { diameter: depth, farthest: from < to ? [from, to] : [to, from] });
      return depth;
    };

    let open = region.length - 1 > best.diameter ? region : region.subarray(0, 0);
    let start = region[0];
    for (let round = 0, credit = TRUSTED_SEARCHES; open.length > 1 && credit > 0; round++) {
      const depth = search(Int32Array.of(start));
      const reach = open.reduce((most, square) => Math.max(most, distances[square]), 0);
      for (const square of region) {
        upper[square] = Math.min(upper[square], distances[square] + reach);
        lower[square] = Math.max(lower[square], distances[square], depth - distances[square]);
      }
      // No square is searched from twice.
      lower[start] = graph.size;
      const before = open.length;
      open = open.filter((square) => upper[square] > best.diameter);
      credit = Math.min(TRUSTED_SEARCHES, credit - 1 + (before - open.length) / SQUARES_PER_SEARCH);
      // In turn: a square at the edge, to raise the diameter, and one in the middle, to lower the bounds.
      start =
        round % 2 === 0
          ? open.reduce((edge, square) => (upper[square] > upper[edge] ? square : edge), open[0])
          : region.reduce((middle, square) => (lower[square] < lower[middle] ? square : middle));
    }
    for (let first = 0; first + 1 < open.length; first += WAVE_COUNT) search(open.subarray(first, first + WAVE_COUNT));
  }
  return best;
}
