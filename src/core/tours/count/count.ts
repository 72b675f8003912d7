// Counts the Hamiltonian cycles of a graph. Two methods take turns, each with a budget of its own.
//
// - Frontier dynamic programming (frontier-count.ts) takes a time that grows with the board's width, and hardly at all
//   with the number of cycles. It suits a narrow board, until its tables outgrow their memory.
// - The backtracking search (../search/search.ts) visits every cycle in little memory. It suits a wide board with few tours.
import { Budget, lackOf, type Resources, type StopReason } from "../../budget.js";
import type { Places } from "../../piece/move-graph.js";
import type { Graph } from "../../graph/graph.js";
import type { Search } from "../search/search.js";
import { countByFrontiers } from "./frontier-count.js";
import { MAX_POOL_BYTES } from "./pages.js";

/** The search takes about so many bytes for each arc, and the frontiers may have the rest. */
export const SEARCH_BYTES_PER_ARC = 30;
/** The estimate of the frontiers' memory is taken as proof that no effort will do only if it is this many times too much. */
const ESTIMATE_MARGIN = 2;
/** A low setting stops the frontiers early, when the estimate is rough. It rules out every higher one only by this further margin. */
const EARLY_ESTIMATE_MARGIN = 1000;
/** Each method's first turn has this many steps, and every later turn is twice as long as the one before. */
const FIRST_TURN_STEPS = 50_000;
/** While the frontiers are at work, a search that seems to need more than `nearTurns` further turns gets only part of its own. */
const FAR_SEARCH = { nearTurns: 1000, fractionOfTurn: 1 / 128 };
/** The search's estimate of its progress is relied on only after it has met this many cycles. */
const CYCLES_FOR_AN_ESTIMATE = 10_000;
/** This is about what the highest effort buys. A search that seems to need more is given up. */
const MAX_SEARCH_STEPS = 3e14;
/** A search of a large graph can finish only if nearly every move is forced, so it gets this fraction of the budget. */
const LARGE_SEARCH_FRACTION = 0.1;

export function countCycles(graph: Graph, places: Places, search: Search, budget: Budget): bigint | StopReason {
  // A graph is large if the budget would not pay for one pass over its arcs for each vertex.
  const isLarge = graph.size * graph.targets.length >= budget.steps;
  const searchLimit = budget.until(budget.steps * (isLarge ? LARGE_SEARCH_FRACTION : 1));
  const searchStart = budget.spent;
  const visits = search.visitCycles();
  let cycleCount = 0;
  const searchStepsInAll = (): number => (budget.spent - searchStart) / search.fractionVisited;

  const { resources } = budget;
  const report = (): void => {
    budget.report(budget.measureProgress());
  };
  const frontierBudget = new Budget(budget.steps, report, resources);
  const progress = { fraction: 0, peakBytes: 0 };
  const maxBytes = resources.bytes - SEARCH_BYTES_PER_ARC * graph.targets.length;
  const frontiers = countByFrontiers(graph, places, frontierBudget, maxBytes, progress);
  let frontierStop: StopReason | undefined;
  budget.measureProgress = () => Math.max(search.fractionVisited, frontierStop ? 0 : progress.fraction);

  try {
    for (let turn = FIRST_TURN_STEPS; ; turn *= 2) {
      const isFar = frontierStop === undefined && searchStepsInAll() > FAR_SEARCH.nearTurns * turn;
      const searchEnd = Math.min(searchLimit, budget.spent + turn * (isFar ? FAR_SEARCH.fractionOfTurn : 1));
      while (budget.spent < searchEnd) {
        const { done, value: isCycle } = visits.next();
        if (done) return BigInt(cycleCount);
        if (isCycle) cycleCount++;
        if (frontierStop && cycleCount > CYCLES_FOR_AN_ESTIMATE && searchStepsInAll() > MAX_SEARCH_STEPS)
          return frontierStop;
      }
      if (frontierStop && budget.spent >= searchLimit) return "effort";

      for (const end = frontierBudget.spent + turn; !frontierStop && frontierBudget.spent < end;) {
        const { done, value } = frontiers.next();
        if (value !== undefined) return value;
        if (!done && !frontierBudget.isSpent) continue;
        // Frontiers that stopped within their budget need more memory than they had, whatever the estimate says.
        const leastBytes = frontierBudget.isSpent ? 0 : resources.bytes + 1;
        frontierStop = whyFrontiersStop(Math.max(leastBytes, progress.peakBytes / ESTIMATE_MARGIN), resources);
      }
    }
  } finally {
    // This stops the frontiers' threads.
    frontiers.return(undefined);
  }
}

function whyFrontiersStop(neededBytes: number, resources: Resources): StopReason {
  const margin = resources.mostBytes < MAX_POOL_BYTES ? EARLY_ESTIMATE_MARGIN : 1;
  return neededBytes > margin * MAX_POOL_BYTES ? "width" : lackOf(neededBytes, resources);
}
