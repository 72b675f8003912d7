// Lists several tours of a board, or picks one at random, starting from the one that tour.ts finds.
import type { Budget } from "../../budget.js";
import { seededRandom } from "../../random.js";
import type { Obstacle } from "../search/obstacles.js";
import { startAt, varyTour } from "./shuffle.js";
import { everyTour, findTour, type TourProblem, type TourResult } from "./tour.js";

/** A random tour is this many variations, for each square, away from the first. */
const VARIATIONS_PER_SQUARE = 60;
/** Once this many variations in a row have given nothing new, the list is completed by a search. */
const MAX_REPEATS = 200;

export interface TourRequest {
  limit: number;
  count: boolean;
  /** With a seed, the tour is a random one. */
  seed?: number;
  makeBudget: (moveCount: number) => Budget;
}

/** Here `stopReason` is also set if the list may lack a tour that it had space for. */
export type TourList = Omit<TourResult, "tour"> & { tours: Int32Array[] };

export function listTours(problem: TourProblem | Obstacle, request: TourRequest): TourList {
  if ("code" in problem) return { tours: [], obstacle: problem, count: 0 };
  const { limit, count, seed, makeBudget } = request;
  const { cycleGraph: graph, ends, moveCount } = problem;
  const { tour: first, ...result } = findTour(problem, count, makeBudget(moveCount));
  if (first === undefined || first.length === 1 || (limit === 1 && seed === undefined))
    return { ...result, tours: first ? [first] : [] };

  // The list has a budget of its own, so that it is the same with and without a count.
  const budget = makeBudget(moveCount);
  const random = seededRandom(seed ?? 1);
  let tour = first;
  if (seed !== undefined) {
    for (let i = 0; i < VARIATIONS_PER_SQUARE * first.length; i++) tour = varyTour(graph, tour, ends, random, budget);
    return { tours: [ends.closed && ends.from === undefined ? startAt(tour, random(first.length)) : tour] };
  }

  const keys = new Set<string>();
  const searched = everyTour(problem, budget);
  function* candidates(): Generator<Int32Array> {
    for (let repeats = 0; repeats < MAX_REPEATS && !budget.isSpent;) {
      const known = keys.size;
      yield tour;
      repeats = keys.size > known ? 0 : repeats + 1;
      tour = varyTour(graph, tour, ends, random, budget);
    }
    yield* searched;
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
