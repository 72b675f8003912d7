// A tour of a board, or a proof that there is none.
//
// Every tour is sought as a cycle through all the vertices of a graph: an open one runs through a few added vertices
// (ends.ts). What a puzzler would look at comes first: regions, dead ends and colours (obstacles.ts). Then two engines
// take turns, each turn twice as long as the last.
//
// - Patching is for large boards. It gives every square two moves (factor.ts, push.ts), which makes a set of loops, and then
//   merges the loops (patch.ts). It is nearly linear, and can only say yes.
// - Search is for tight boards, proofs and counts. It takes or bars one move at a time (choices.ts), and prunes by moves
//   that lie in no set of loops (flow.ts) and by squares that cut the board (cut-vertex.ts). It is complete.
import type { Budget } from "../../budget.js";
import type { Graph } from "../move-graph.js";
import { closeEnds, openTour } from "./ends.js";
import { Factor } from "./factor.js";
import { type Ends, findObstacle, findShortage, type Obstacle, splitSides } from "./obstacles.js";
import { Patcher } from "./patch.js";
import { pushGaps } from "./push.js";
import { Search } from "./search.js";

/** At an effort of 1. */
const BASE_STEPS = 330_000_000;
const STEPS_PER_EDGE = 60;
/** In steps for each edge: how long gaps are filled one by one, and the first turn of each engine. */
const FILL_TURN = 2;
const FIRST_TURN = 6;
/** Of the budget, for a count on a large graph. Its steps are slower, and only a board of forced moves can finish. */
const LARGE_COUNT_SHARE = 0.1;

export interface TourResult {
  /** Neither is there where the budget ran out. */
  tour?: Int32Array;
  obstacle?: Obstacle;
  /** Only where it was asked for, and the budget lasted. */
  count?: number;
  /** Which of them decided. */
  engine?: "patch" | "search";
}

export function stepsForTour(graph: Graph, effort: number): number {
  return effort * Math.max(BASE_STEPS, STEPS_PER_EDGE * graph.targets.length);
}

export function findTour(graph: Graph, ends: Ends, counting: boolean, budget: Budget): TourResult {
  if (graph.size === 1 && !ends.closed) return { tour: Int32Array.of(0), count: 1 };
  const sides = splitSides(graph);
  const obstacle = findObstacle(graph, ends, sides);
  if (obstacle !== undefined) return { obstacle, count: 0 };

  const { cycleGraph, toursPerCycle } = closeEnds(graph, ends, sides);
  const factor = new Factor(cycleGraph, budget);
  const edgeCount = cycleGraph.targets.length;
  factor.chooseGreedily();
  let crowded = factor.fill(budget.until(FILL_TURN * edgeCount));
  if (crowded === undefined && !factor.isFull) {
    pushGaps(factor, budget);
    crowded = factor.fill(budget.steps);
  }
  const shortage = crowded && findShortage(graph, ends, crowded);
  if (shortage !== undefined) return { obstacle: shortage, count: 0 };

  // Each choice passes over the graph, so on a large one the search can do little more than draw forced conclusions.
  const isLarge = graph.size * edgeCount >= budget.steps;
  let patcher: Patcher | undefined;
  let search: Search | undefined;
  const searcher = (): Search => (search ??= new Search(cycleGraph, factor.mates, budget));
  const found = (mates: Int32Array, engine: TourResult["engine"]): TourResult => {
    const tour = openTour(mates, graph.size, ends);
    const cycleCount = counting
      ? searcher().count(budget.until(budget.steps * (isLarge ? LARGE_COUNT_SHARE : 1)))
      : undefined;
    return { tour, engine, count: cycleCount && cycleCount * toursPerCycle };
  };

  for (let turn = FIRST_TURN * edgeCount; !budget.isSpent; turn *= 2) {
    if (!factor.isFull && sides.sideOf === undefined) factor.fillByWandering(budget.until(turn));
    if (factor.isFull) patcher ??= new Patcher(factor, budget);
    if (patcher?.merge(budget.until(turn))) return found(factor.mates, "patch");
    const outcome = searcher().find(isLarge && patcher ? 0 : turn);
    if (outcome instanceof Int32Array) return found(outcome, "search");
    if (outcome !== undefined) {
      return {
        obstacle: { ...outcome, squares: outcome.squares.filter((vertex) => vertex < graph.size) },
        count: 0,
        engine: "search",
      };
    }
  }
  return {};
}
