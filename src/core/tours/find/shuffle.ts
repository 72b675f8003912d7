import type { Budget } from "../../budget.js";
import type { Random } from "../../random.js";
import { findArc, type Graph } from "../../graph/graph.js";
import { COSTS } from "../costs.js";
import type { Ends } from "../search/obstacles.js";

/** A cycle that was cut open gets this many backbite moves to close again. */
const MOVES_TO_CLOSE = 24;

/**
 * Returns a tour that differs from this one by a few random backbite moves, which are also called Pósa rotations. It may
 * be the same tour. A closed one keeps its first square.
 */
export function varyTour(graph: Graph, tour: Int32Array, ends: Ends, random: Random, budget: Budget): Int32Array {
  const { closed, from, to } = ends;
  const { starts, targets } = graph;
  const size = tour.length;
  const isFixedPair = (a: number, b: number): boolean => (a === from && b === to) || (a === to && b === from);
  /** Joins the last square to a random neighbour, and cuts the move that left that neighbour. */
  const backbite = (path: Int32Array): void => {
    const last = path[size - 1];
    // The arcs to the vertices that an open tour adds come last, and are no moves.
    let end = starts[last + 1];
    while (targets[end - 1] >= size) end--;
    const at = path.indexOf(targets[starts[last] + random(end - starts[last])]);
    if (!isFixedPair(path[at], path[at + 1])) path.subarray(at + 1).reverse();
    budget.spend(COSTS.backbitePerMove + COSTS.backbitePerSquare * size);
  };
  if (size < 3) return tour;

  if (!closed && (from === undefined || to === undefined)) {
    const movesStart = from === undefined && (to !== undefined || random(2) === 0);
    const path = movesStart ? tour.toReversed() : tour.slice();
    backbite(path);
    return movesStart ? path.reverse() : path;
  }

  // A tour with two fixed ends is treated as a cycle, in which the step from one end to the other is never cut.
  const path = startAt(tour, 1 + random(size - 1));
  for (let i = 0; i < MOVES_TO_CLOSE; i++) {
    backbite(path);
    if (findArc(graph, path[0], path[size - 1]) < 0) continue;
    const cycle = startAt(path, path.indexOf(tour[0]));
    if (cycle[1] === to) cycle.subarray(1).reverse();
    return cycle;
  }
  return tour;
}

/** Returns a cycle as it is read from this index on. */
export function startAt(cycle: Int32Array, index: number): Int32Array {
  const turned = new Int32Array(cycle.length);
  turned.set(cycle.subarray(index));
  turned.set(cycle.subarray(0, index), cycle.length - index);
  return turned;
}
