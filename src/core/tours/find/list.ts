// Lists several tours of a board, or picks one at random, starting from the one that tour.ts finds.
import type { Budget } from "../../budget.js";
import { seededRandom } from "../../random.js";
import type { Places } from "../../piece/move-graph.js";
import type { Graph } from "../../graph/graph.js";
import type { Ends } from "../search/obstacles.js";
import { startAt, varyTour } from "./shuffle.js";
import { everyTour, findTour, type TourResult } from "./tour.js";

/** A random tour is this many variations, for each square, away from the first. */
const VARIATIONS_PER_SQUARE = 60;
/** Once this many variations in a row have given nothing new, the list is completed by a search. */
const MAX_REPEATS = 200;

export interface TourRequest {
  limit: number;
  count: boolean;
  /** With a seed, the tour is a random one. */
  seed?: number;
  makeBudget: (graph: Graph) => Budget;
}

/** Here `stopReason` is also set if the list may lack a tour that it had space for. */
export type TourList = Omit<TourResult, "tour"> & { tours: Int32Array[] };

/** The solver uses up a graph, so this takes a function that makes one. */
export function listTours(makeGraph: () => Graph & Places, ends: Ends, request: TourRequest): TourList {
  const { limit, count, seed, makeBudget } = request;
  // The graph is local to this function, so that its memory can be freed while the answer is built.
  const findFirst = (graph = makeGraph()): TourResult => findTour(graph, ends, count, makeBudget(graph));
  const { tour: first, ...result } = findFirst();
  if (first === undefined || first.length === 1 || (limit === 1 && seed === undefined))
    return { ...result, tours: first ? [first] : [] };

  // The list has a budget of its own, so that it is the same with and without a count.
  const graph = makeGraph();
  const budget = makeBudget(graph);
  const random = seededRandom(seed ?? 1);
  let tour = first;
  if (seed !== undefined) {
    for (let i = 0; i < VARIATIONS_PER_SQUARE * graph.size; i++) tour = varyTour(graph, tour, ends, random, budget);
    return { tours: [ends.closed && ends.from === undefined ? startAt(tour, random(graph.size)) : tour] };
  }

  const keys = new Set<string>();
  function* candidates(): Generator<Int32Array> {
    for (let repeats = 0; repeats < MAX_REPEATS && !budget.isSpent;) {
      const known = keys.size;
      yield tour;
      repeats = keys.size > known ? 0 : repeats + 1;
      tour = varyTour(graph, tour, ends, random, budget);
    }
    yield* everyTour(graph, ends, budget);
  }
  const tours = collectTours(candidates(), limit, ends.closed, keys);
  return { ...result, tours, ...(tours.length < limit && budget.isSpent && { stopReason: "effort" }) };
}

/** Copies the first `limit` different tours. Where they `areCycles` from one square, the two directions count as one. */
export function collectTours(
  found: Iterable<Int32Array>,
  limit: number,
  areCycles = false,
  keys = new Set<string>(),
): Int32Array[] {
  const tours: Int32Array[] = [];
  for (const tour of found) {
    const rest = areCycles ? tour.subarray(1) : tour;
    const key = (areCycles && rest[0] > rest[rest.length - 1] ? rest.toReversed() : rest).join();
    if (keys.has(key)) continue;
    keys.add(key);
    if (tours.push(tour.slice()) === limit) break;
  }
  return tours;
}
