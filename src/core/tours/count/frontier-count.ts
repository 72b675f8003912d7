// Counts Hamiltonian cycles by frontier dynamic programming, as Knuth's SIMPATH and DYNAHAM do.
//
// The vertices are decided one at a time, which means that all their edges are chosen. The frontier is the undecided
// vertices that have a decided neighbour. What has been chosen matters to the rest only by the state of each of those:
// untouched, finished, or the end of a path whose other end is known. Choices with equal frontiers are merged and counted
// together, and only two levels are kept.
import type { Budget } from "../../budget.js";
import { FrontierTable } from "../../graph/frontier-table.js";
import type { Places } from "../../piece/move-graph.js";
import type { Graph } from "../../graph/graph.js";
import { COSTS } from "../costs.js";
import { listLevels } from "./levels.js";
import { KeyLayout, Transition } from "./transition.js";
import { chooseVertexOrder } from "./vertex-order.js";

/** The count pauses, and checks its memory, after this many limbs of counts have been carried across a level. */
const LIMBS_PER_PAUSE = 4096;

/**
 * Pauses often, with the estimated fraction of the work that is done. It returns the count, or nothing if the frontier is
 * too wide or its tables outgrow `maxBytes`.
 */
export function* countByFrontiers(
  graph: Graph,
  places: Places,
  budget: Budget,
  maxBytes: number,
): Generator<number, bigint | undefined> {
  // Choosing the order cannot pause. Most of it is paid for first, so that it is not begun on too large a board.
  budget.spend(COSTS.frontier.setUpPerVertex * graph.size);
  yield 0;
  const { squares, estimates, cost } = chooseVertexOrder(graph, places, budget);
  // The vertices that an open tour adds come last, so they stay on the frontier and record where the tour's ends are.
  const order = new Int32Array(graph.size).map((_, i) => squares.at(i) ?? i);
  let levelCount = 0;
  let slotCount = 0;
  for (const { slot } of listLevels(graph, order)) {
    levelCount++;
    slotCount = Math.max(slotCount, slot + 1);
  }
  if (levelCount < graph.size) return undefined;

  const layout = new KeyLayout(slotCount);
  let source = new FrontierTable(layout.start.length, maxBytes).startWith(layout.start);
  let target = new FrontierTable(layout.start.length, maxBytes);
  let [index, doneCount, estimateLeft] = [0, 0, cost];
  for (const level of listLevels(graph, order)) {
    target.follow(source);
    const transition = new Transition(layout, level, source, target);
    // The estimates of the later levels are scaled by how this level compares with its own.
    const estimate = estimates.at(index++) ?? 1;
    const expectedCount = doneCount + source.size * Math.max(1, estimateLeft / estimate);
    estimateLeft -= estimate;
    budget.spend(COSTS.frontier.perLevel);
    for (let entry = 0; entry < source.size;) {
      const end = Math.min(source.size, entry + Math.ceil(LIMBS_PER_PAUSE / source.limbs));
      budget.spend(transition.extend(entry, end));
      if (source.bytes + target.bytes > maxBytes) return undefined;
      entry = end;
      yield (doneCount + end) / expectedCount;
    }
    doneCount += source.size;
    [source, target] = [target, source];
  }
  return source.total();
}
