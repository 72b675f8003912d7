// Sets a puzzle. It starts with every number of a tour as a clue, and takes clues away in a random order for as long as
// the rules still fill the board. It does so for each level in turn, since the lower levels are much the quicker.
// Fewer clues never give more steps, so a clue that must stay once is not tried again at that level.
import type { Level } from "../../../../schemas/tours.js";
import { ABSENT } from "../../board/word-index.js";
import { Budget } from "../../budget.js";
import { type Random, shuffled } from "../../random.js";
import { listGaps, Position, type Puzzle } from "./position.js";
import { fill, levels } from "./rules.js";

export interface PuzzleStyle {
  level: Level;
  atLeast: number;
  /** With this, a square has a clue only if its partner has. */
  partners?: Int32Array;
}

export interface Picked {
  /** This is the square of each number that is a clue, and ABSENT for the others. */
  clues: Int32Array;
  grade: Level;
  minimal: boolean;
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
  for (const stage of levels.slice(0, levels.indexOf(level) + 1)) {
    for (const pair of order.filter(([number]) => clues[number] !== ABSENT)) {
      show(pair, false);
      // The rules filled the board with this pair, so they need only find it again.
      const position = new Position(puzzle, clues);
      const isFound = (): boolean => pair.every((number) => position.squareOf[number] !== ABSENT);
      fill(position, stage, isFound);
      show(pair, !isFound());
    }
  }

  let minimal = !budget.isSpent;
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
  return { clues, grade: position.isFull ? grade : "expert", minimal };
}
