// Sets a puzzle. It starts with every number of a tour as a clue, and takes clues away in a random order for as long as
// that tour stays the only solution. Fewer clues never rule out more, so a clue that must stay once is not tried again.
import type { Budget } from "../../budget.js";
import type { Random } from "../../random.js";
import { ABSENT } from "../../board/word-index.js";
import type { Graph } from "../../graph/graph.js";
import { Candidates } from "./candidates.js";
import { ClueSearch } from "./clue-search.js";

export interface PuzzleStyle {
  level: "easy" | "hard";
  atLeast: number;
}

/** Returns the square of each number that is a clue, and ABSENT for the others. */
export function pickClues(
  graph: Graph,
  tour: Int32Array,
  { level, atLeast }: PuzzleStyle,
  random: Random,
  budget: Budget,
): { clues: Int32Array; minimal: boolean } {
  const clues = tour.slice();
  const isEasy = (): boolean => {
    const candidates = new Candidates(graph, clues, budget, true);
    return candidates.propagate() && candidates.settledCount === graph.size;
  };
  // There was one solution with this clue, so any other has the clue's number on another square.
  const isUnique = (number: number): boolean => {
    const candidates = new Candidates(graph, clues, budget);
    candidates.forbid(number, tour[number]);
    const search = new ClueSearch(graph, candidates, random, budget);
    return search.tours(true).next().done === true && search.isFinished;
  };

  const order: number[] = [];
  for (let number = 1; number < tour.length - 1; number++) order.splice(random(number), 0, number);
  let clueCount = tour.length;
  // The easy test is much the quicker, so a hard puzzle starts as an easy one.
  for (const canGo of level === "easy" ? [isEasy] : [isEasy, isUnique]) {
    for (const number of order.filter((other) => clues[other] !== ABSENT)) {
      clues[number] = ABSENT;
      const isNeedless = canGo(number);
      if (isNeedless && clueCount > atLeast) clueCount--;
      else clues[number] = tour[number];
      if (budget.isSpent || (isNeedless && clues[number] !== ABSENT)) return { clues, minimal: false };
    }
  }
  return { clues, minimal: true };
}
