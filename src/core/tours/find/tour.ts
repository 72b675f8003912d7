// Finds a tour, which is a Hamiltonian path or cycle of the move graph, or proves that there is none.
//
// 1. Necessary conditions that are quick to test come first: connectivity, degrees, the sizes of a bipartition, and
//    articulation points (../search/obstacles.ts). A path is then reduced to a cycle through added vertices (ends.ts).
// 2. A 2-factor, a set of disjoint cycles through all the vertices, is built greedily and completed with augmenting paths
//    (two-factor.ts) and push-relabel (push-relabel.ts). Where none exists, a Hall violator is the proof.
// 3. Two methods then take turns. Cycle merging, which is Karp's patching, joins the 2-factor's cycles into one
//    (cycle-merging.ts). It takes nearly linear time and finds almost every tour, but cannot prove that there is none.
// 4. Backtracking search includes or excludes one edge at a time, with dom/wdeg ordering and geometric restarts
//    (../search). It prunes by constraint propagation, Régin's flow filtering and articulation points. It is complete,
//    so it gives the remaining proofs.
//
// Counting the tours is in ../count.
import { type Budget, lackOf, type StopReason } from "../../budget.js";
import { countCycles, SEARCH_BYTES_PER_ARC } from "../count/count.js";
import type { MoveGraph, Places } from "../../piece/move-graph.js";
import type { Graph } from "../../graph/graph.js";
import { ArticulationFinder } from "../search/articulation.js";
import { CycleMerger } from "./cycle-merging.js";
import { readTour, reduceToCycle } from "./ends.js";
import { colourGraph, type Ends, findObstacle, type Obstacle, verifyHallViolator } from "../search/obstacles.js";
import { pushRelabel } from "./push-relabel.js";
import { Search } from "../search/search.js";
import { TwoFactor } from "./two-factor.js";

/** An effort of 1 buys so many steps for each arc, within these bounds. ../costs.ts says what a step is. */
const BASE_STEPS = { perArc: 60, least: 330_000_000, most: 500_000_000 };
/** The search for one tour takes this much memory for each arc. A count takes more, since it must leave space for its tour. */
const BYTES_PER_ARC = 15;
/** Augmenting paths get this long to complete the 2-factor before push-relabel takes over. */
const AUGMENT_STEPS_PER_ARC = 2;
/** Each method's first turn is this long, and every later turn is twice as long as the one before. */
const FIRST_TURN_STEPS_PER_ARC = 6;

/** The search for a tour, stated as one for a Hamiltonian cycle. `xs` and `ys` place the squares, but not the added vertices. */
export interface TourProblem extends Places {
  ends: Ends;
  cycleGraph: Graph;
  toursPerCycle: number;
  isBipartite: boolean;
  /** This counts the arcs of the move graph, without those that were added. */
  moveCount: number;
}

export interface TourResult {
  tour?: Int32Array;
  obstacle?: Obstacle;
  count?: number | bigint;
  /** This is set if there is neither a tour nor an obstacle, or if a count that was asked for is missing. */
  stopReason?: StopReason;
}

export function stepsForTour(arcCount: number, effort: number): number {
  const { perArc, least, most } = BASE_STEPS;
  return effort * Math.min(most, Math.max(least, perArc * arcCount));
}

/** Tries the quick tests, and states the problem if they pass. It holds no reference to a move graph that it has copied. */
export function prepareTour(graph: MoveGraph, ends: Ends): TourProblem | Obstacle {
  const { xs, ys, targets } = graph;
  const colouring = colourGraph(graph);
  const facts = { xs, ys, ends, isBipartite: colouring.colours !== undefined, moveCount: targets.length };
  return findObstacle(graph, ends, colouring) ?? { ...facts, ...reduceToCycle(graph, ends, colouring) };
}

/** Nothing here depends on the size of the budget, except when to stop. */
export function findTour(problem: TourProblem, counting: boolean, budget: Budget): TourResult {
  const { cycleGraph, toursPerCycle, ends, isBipartite } = problem;
  const squareCount = problem.xs.length;
  if (squareCount === 1) return { tour: Int32Array.of(0), count: 1 };
  const factor = new TwoFactor(cycleGraph, budget);
  const candidate = buildTwoFactor(factor, budget);
  const violator = candidate && verifyHallViolator(cycleGraph, squareCount, ends, candidate);
  if (violator !== undefined) return { obstacle: violator, count: 0 };

  // The search's arrays are large, and most tours are found without them.
  let search: Search | undefined;
  const getSearch = (): Search => {
    search ??= new Search(cycleGraph, factor.mates, budget);
    return search;
  };
  const { resources } = budget;
  const [searchBytes, countBytes] = [BYTES_PER_ARC, SEARCH_BYTES_PER_ARC].map(
    (bytes) => bytes * cycleGraph.targets.length,
  );
  const found = takeTurns(factor, isBipartite, searchBytes <= resources.bytes ? getSearch : undefined, budget);
  if (typeof found === "string") return { stopReason: found === "memory" ? lackOf(searchBytes, resources) : found };
  if ("code" in found)
    return { obstacle: { ...found, squares: found.squares.filter((vertex) => vertex < squareCount) }, count: 0 };

  const tour = readTour(found, squareCount, ends);
  if (!counting) return { tour };
  if (countBytes > resources.bytes) return { tour, stopReason: lackOf(countBytes, resources) };
  const count = countCycles(cycleGraph, problem, getSearch(), budget);
  return typeof count === "bigint" ? { tour, count: count * BigInt(toursPerCycle) } : { tour, stopReason: count };
}

/** Yields every tour of a graph that has one, until the budget is spent. */
export function* everyTour(
  { cycleGraph, toursPerCycle, ends, xs }: TourProblem,
  budget: Budget,
): Generator<Int32Array> {
  const factor = new TwoFactor(cycleGraph, budget);
  buildTwoFactor(factor, budget);
  const search = new Search(cycleGraph, factor.mates, budget);
  for (const isCycle of search.visitCycles()) {
    if (budget.isSpent) return;
    if (!isCycle) continue;
    const tour = readTour(search.readMates(), xs.length, ends);
    yield tour;
    if (toursPerCycle === 2) yield tour.toReversed();
  }
}

/** Tries to complete the 2-factor. If some vertex has no augmenting path, this returns a likely Hall violator. */
function buildTwoFactor(factor: TwoFactor, budget: Budget): Int32Array | undefined {
  factor.startGreedily();
  const candidate = factor.augment(budget.until(AUGMENT_STEPS_PER_ARC * factor.graph.targets.length));
  if (candidate !== undefined || factor.isComplete) return candidate;
  pushRelabel(factor, budget);
  return factor.augment(budget.steps);
}

/**
 * Runs the methods in turn until one finds a Hamiltonian cycle, as each vertex's two mates, or rules it out. Where the
 * graph is too large for the search, a look for an articulation point takes the search's place.
 */
function takeTurns(
  factor: TwoFactor,
  isBipartite: boolean,
  getSearch: (() => Search) | undefined,
  budget: Budget,
): Int32Array | Obstacle | StopReason {
  const merger = new CycleMerger(factor, budget);
  const firstTurn = FIRST_TURN_STEPS_PER_ARC * factor.graph.targets.length;
  for (let turn = firstTurn; !budget.isSpent; turn *= 2) {
    if (!isBipartite) factor.augmentWithRandomWalks(budget.until(turn));
    if (factor.isComplete && merger.merge(budget.until(turn))) return factor.mates;
    if (budget.spent >= budget.steps) break;
    if (getSearch !== undefined) {
      const found = getSearch().find(turn);
      if (found !== undefined) return found;
    } else if (turn === firstTurn && new ArticulationFinder(factor.graph).find() !== undefined) {
      return { code: "exhausted", squares: [] };
    } else if (isBipartite && !factor.isComplete) {
      return "memory";
    }
  }
  return "effort";
}
