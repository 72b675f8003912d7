// Follows a rider's lines of squares, and counts the moves from each square.
import { ABSENT } from "../../board/word-index.js";
import type { Numbering } from "../../board/numbering.js";
import { areParallel, type Direction } from "../../piece/directions.js";
import { follow } from "../../piece/move-graph.js";
import type { Graph } from "../../graph/graph.js";
import type { MoveLimit } from "../../piece/move-limit.js";

/** One direction of a rider. */
export interface Ray extends Direction {
  /** This holds the next square in that direction from each square, or ABSENT. */
  next: Int32Array;
}

/** The arcs are a piece's single leaps, and the rays say how it repeats them. */
export interface RiderGraph extends Graph {
  rays: Ray[];
}

/** With `regionOf`, a ray stops at the edge of its region. */
export function raysOf(numbering: Numbering, directions: readonly Direction[], regionOf?: Int32Array): Ray[] {
  return directions
    .filter(({ range }) => range > 1)
    .map((direction) => ({
      ...direction,
      next: numbering.xs.map((_, square) => follow(numbering, square, direction, regionOf)),
    }));
}

/** Counts the squares one move from each square. A square that two of the piece's rides both reach counts once. */
export function countMoves(
  { size, starts, targets, rays }: RiderGraph,
  directions: readonly Direction[],
  limit: MoveLimit,
): Int32Array {
  const counts = new Int32Array(size).map((_, square) => starts[square + 1] - starts[square]);
  const overlapping = rays.filter((ray) => directions.filter((other) => areParallel(ray, other)).length > 1);
  // A ray that shares no square with another move needs only its length, which is one more than that from its next square.
  for (const { next, range, dx, dy } of rays.filter((ray) => !overlapping.includes(ray))) {
    const lengths = new Int32Array(size);
    for (let i = 0; i < size; i++) {
      const square = (dy || dx) < 0 ? i : size - 1 - i;
      if (next[square] === ABSENT) continue;
      lengths[square] = Math.min(range, lengths[next[square]] + 1);
      counts[square] += lengths[square] - 1;
    }
  }
  const lastCountedFrom = new Int32Array(size).fill(ABSENT);
  for (let square = 0; square < size && overlapping.length > 0; square++) {
    let steps = 0;
    for (let arc = starts[square]; arc < starts[square + 1]; arc++) lastCountedFrom[targets[arc]] = square;
    for (const { next, range } of overlapping) {
      for (let at = next[square], left = Math.min(range, size); at !== ABSENT && left > 0; at = next[at], left--) {
        if (lastCountedFrom[at] !== square) counts[square]++;
        lastCountedFrom[at] = square;
        steps++;
      }
    }
    limit.spend(steps);
  }
  return counts;
}
