// Solves a number puzzle as a person does, by a list of rules in order of difficulty, as Simon Tatham's puzzles do.
//
// A rule yields steps, each of which puts one number on one square. Grading runs the list until the board is full, and
// the grade is the hardest level that it needed. A hint takes the first step. choose.ts sets a puzzle by taking clues
// away for as long as the list still fills the board. A new rule is one more entry in the list, and its wording in
// src/render/tours/steps.ts.
import type { Level } from "../../../../schemas/tours.js";
import { ABSENT } from "../../board/word-index.js";
import { neighboursOf } from "../../graph/graph.js";
import { COSTS } from "../costs.js";
import { type Gap, listGaps, type Position, visitRoutes, type Way } from "./position.js";
import { type Fact, Propagation } from "./propagation.js";
import { type Refutation, shave } from "./suppose.js";

export const levels: readonly Level[] = ["easy", "medium", "hard", "expert"];

/** A step, with what a person needs to check it. `anchors` are the placed numbers that it starts from. */
export type Step = { number: number; square: number } & (
  | { rule: "next_to"; anchors: number[] }
  | { rule: "two_ways"; anchor: number; ways: Way[] }
  | { rule: "short_gap"; gap: Gap }
  | { rule: "only_square" | "only_number"; gap?: Gap; facts: Fact[] }
  | { rule: "suppose"; refutations: Refutation[] }
);

/** The caller places each step before it asks for the next. With `isForPerson`, the first step has the simplest reason. */
type Rule = (position: Position, isForPerson: boolean) => Iterable<Step>;

const rules: readonly [Level, Rule][] = [
  ["easy", nextTo],
  ["medium", twoWays],
  ["medium", shortGap],
  ["hard", onlyOne],
  ["expert", suppose],
];

const MAX_SHORT_GAP = 4;

/** Places numbers by the rules up to a level, until `isDone` or no rule has a step. It returns the hardest level that it used. */
export function fill(position: Position, most: Level, isDone = (): boolean => position.isFull): Level {
  const allowed = rules.filter(([level]) => levels.indexOf(level) <= levels.indexOf(most));
  let hardest = 0;
  for (let next = 0; next < allowed.length && !isDone() && !position.puzzle.budget.isSpent;) {
    const before = position.placedCount;
    for (const { number, square } of allowed[next][1](position, false)) position.place(number, square);
    if (position.placedCount > before) hardest = Math.max(hardest, next);
    next = position.placedCount > before ? 0 : next + 1;
  }
  return rules[hardest][0];
}

/** Places up to `limit` numbers, one at a time, for a hint. */
export function takeSteps(position: Position, limit: number): Step[] {
  const steps: Step[] = [];
  while (steps.length < limit && !position.isFull && !position.isCutShort) {
    const step = findStep(position);
    if (step === undefined) break;
    position.place(step.number, step.square);
    steps.push(step);
  }
  return steps;
}

/** Finds a step of the lowest level that has one. */
function findStep(position: Position): Step | undefined {
  for (const [, rule] of rules) for (const step of rule(position, true)) return step;
  return undefined;
}

function* nextTo(position: Position): Generator<Step> {
  const { squareOf, numberOn, puzzle } = position;
  const { graph, budget } = puzzle;
  const { size } = graph;
  budget.spend(COSTS.rulePerSquare * size);
  // It goes up the numbers and then down, so that a run of steps in either direction takes one pass.
  for (let turn = 0; turn < 2 * size; turn++) {
    const number = turn < size ? turn : 2 * size - 1 - turn;
    if (squareOf[number] !== ABSENT) continue;
    const anchors = position.besides(number).filter((other) => squareOf[other] !== ABSENT);
    if (anchors.length === 0) continue;
    const [near, alsoNear = near] = anchors.map((anchor) => neighboursOf(graph, squareOf[anchor]));
    const squares = near.filter((square) => numberOn[square] === ABSENT && alsoNear.includes(square));
    budget.spend(COSTS.rulePerNumberTried + near.length);
    if (squares.length === 1) yield { rule: "next_to", number, square: squares[0], anchors };
  }
}

function* twoWays(position: Position): Generator<Step> {
  const { squareOf, numberOn, puzzle } = position;
  const { starts, targets, size } = puzzle.graph;
  if (!puzzle.closed && (squareOf[0] === ABSENT || squareOf[size - 1] === ABSENT)) return;
  const missingBeside = (number: number): number[] =>
    position.besides(number).filter((other) => squareOf[other] === ABSENT);
  puzzle.budget.spend(COSTS.rulePerSquare * size);
  for (let square = 0; square < size; square++) {
    if (numberOn[square] !== ABSENT) continue;
    const ways: number[] = [];
    for (let arc = starts[square]; arc < starts[square + 1] && ways.length < 3; arc++)
      if (numberOn[targets[arc]] === ABSENT || missingBeside(numberOn[targets[arc]]).length > 0)
        ways.push(targets[arc]);
    puzzle.budget.spend(COSTS.rulePerNumberTried);
    if (ways.length !== 2) continue;
    const anchor = ways
      .map((way) => numberOn[way])
      .find((other) => other !== ABSENT && missingBeside(other).length === 1);
    if (anchor === undefined) continue;
    yield { rule: "two_ways", number: missingBeside(anchor)[0], square, anchor, ways: position.asWays(ways) };
  }
}

function* shortGap({ puzzle, squareOf, numberOn }: Position): Generator<Step> {
  for (const gap of listGaps(puzzle, squareOf)) {
    const { first, last } = gap;
    if (first === last || last - first >= MAX_SHORT_GAP) continue;
    // The solution has one route, so a number is forced if no route puts it anywhere else.
    const forced = Array.from({ length: last - first + 1 }, (_, i) => first + i).filter((number) => {
      const allows = (other: number, square: number): boolean =>
        numberOn[square] === ABSENT && (other !== number || square !== puzzle.solution[number]);
      return visitRoutes(puzzle, squareOf, gap, allows, () => true, puzzle.budget.steps - puzzle.budget.spent);
    });
    for (const number of forced) yield { rule: "short_gap", number, square: puzzle.solution[number], gap };
  }
}

function* onlyOne(position: Position, isForPerson: boolean): Generator<Step> {
  const propagation = isForPerson ? Propagation.findSimplest(position) : new Propagation(position);
  if (propagation === undefined) return;
  if (!isForPerson) propagation.run();
  const { candidates, facts } = propagation;
  const gaps = listGaps(position.puzzle, position.squareOf);
  for (const [number, square] of propagation.listSettled()) {
    const hasOthers =
      isForPerson && position.numberOn.some((_, other) => other !== square && candidates.has(number, other));
    const gap = gaps.find(({ first, last }) => first <= number && number <= last);
    yield { rule: hasOthers ? "only_number" : "only_square", number, square, gap, facts: [...facts.values()] };
  }
}

function* suppose(position: Position, isForPerson: boolean): Generator<Step> {
  const { refutations = [], settled = [] } = shave(position, isForPerson) ?? {};
  // The step that follows most directly is of the last supposition's number, or on its square.
  const [lastNumber, lastSquare] = refutations.at(-1)?.supposed ?? [0, 0];
  const distanceOf = ([number, square]: number[]): number =>
    number === lastNumber ? 0 : square === lastSquare ? 0.5 : Math.abs(number - lastNumber);
  for (const [number, square] of settled.sort((a, b) => distanceOf(a) - distanceOf(b)))
    yield { rule: "suppose", number, square, refutations };
}
