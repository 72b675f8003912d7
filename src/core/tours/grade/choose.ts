// Sets a puzzle. It starts with every number of a tour as a clue, and takes clues away in a random order for as long as
// the rules still fill the board. It does so for each level in turn, since the lower levels are much the quicker.
// Fewer clues never give more steps, so a clue that must stay once is not tried again at that level.
import type { Level } from "../../../../schemas/tours.js";
import { ABSENT } from "../../board/word-index.js";
import { Budget } from "../../budget.js";
import { type Random, seededRandom, shuffled } from "../../random.js";
import { listGaps, Position, type Puzzle } from "./position.js";
import { fill, levels } from "./rules.js";

interface PuzzleStyle {
  level: Level;
  atLeast: number;
  /** With this, a square has a clue only if its partner has. */
  partners?: Int32Array;
}

interface Picked {
  tour: Int32Array;
  /** This is the square of each number that is a clue, and ABSENT for the others. */
  clues: Int32Array;
  grade: Level;
  minimal: boolean;
}

/** A puzzle that misses its level is set again, with other clues and now and then another tour, at most this often. */
const TRIES = { inAll: 40, perTour: 4 };

/**
 * A clue stays if the rules would take more than this many steps of the budget without it. So a hint can grade any
 * expert puzzle at effort 1, and a step seldom needs more suppositions than a person can follow.
 */
const MAX_EXPERT_STEPS = 10_000_000;

/** Returns the first puzzle that has the level, or else the hardest below it. */
export function choosePuzzle(
  puzzle: Puzzle,
  style: PuzzleStyle,
  seed: number,
  pickTour: (seed: number) => { tours: readonly Int32Array[] },
): Picked {
  const random = seededRandom(seed);
  const allowed = levels.slice(0, levels.indexOf(style.level) + 1);
  let { solution } = puzzle;
  let best = pickClues(puzzle, style, random);
  for (let tries = 1; tries < TRIES.inAll && best.grade !== style.level && !puzzle.budget.isSpent; tries++) {
    if (tries % TRIES.perTour === 0) solution = pickTour(random(2 ** 31)).tours.at(0) ?? solution;
    const picked = pickClues({ ...puzzle, solution }, style, random);
    if (allowed.indexOf(picked.grade) > allowed.indexOf(best.grade)) best = picked;
  }
  return best;
}

export function pickClues(puzzle: Puzzle, { level, atLeast, partners }: PuzzleStyle, random: Random): Picked {
  const { solution, budget } = puzzle;
  const clues = solution.slice();
  const pairOf = (number: number): number[] => [
    ...new Set([number, partners ? solution.indexOf(partners[solution[number]]) : number]),
  ];
  const show = (pair: readonly number[], isClue: boolean): void => {
    for (const number of pair) clues[number] = isClue ? solution[number] : ABSENT;
  };
  const ends = [0, solution.length - 1];
  const pairs = Array.from(solution.keys(), pairOf).filter(
    (pair) => pair[0] === Math.min(...pair) && !pair.some((number) => ends.includes(number)),
  );
  const order = shuffled(pairs, random);
  let minimal = true;
  for (const stage of levels.slice(0, levels.indexOf(level) + 1)) {
    for (const pair of order.filter(([number]) => clues[number] !== ABSENT)) {
      show(pair, false);
      const isExpert = stage === "expert";
      const trial = new Budget(budget.until(isExpert ? MAX_EXPERT_STEPS : Infinity) - budget.spent);
      const position = new Position({ ...puzzle, budget: trial }, clues);
      // The rules filled the board with this pair, so they need only find it again, unless the cost is to be measured.
      const isFound = (): boolean =>
        isExpert ? position.isFull : pair.every((number) => position.squareOf[number] !== ABSENT);
      fill(position, stage, isFound);
      budget.spend(trial.spent);
      show(pair, !isFound());
      minimal &&= isFound() || !trial.isSpent;
    }
  }

  while (clues.filter((square) => square !== ABSENT).length < Math.min(atLeast, clues.length)) {
    const { first, last } = shuffled(listGaps(puzzle, clues), random).reduce((a, b) =>
      b.last - b.first > a.last - a.first ? b : a,
    );
    show(pairOf((first + last + random(2)) >> 1), true);
    minimal = false;
  }
  // The puzzle is known to yield to the rules, so if the quick ones fail, it is for experts.
  const position = new Position({ ...puzzle, budget: new Budget(Infinity) }, clues);
  const grade = fill(position, "hard");
  return { tour: solution, clues, grade: position.isFull ? grade : "expert", minimal };
}
