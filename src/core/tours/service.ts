// Turns questions about tours into calls of the solvers in find/, clues/ and grade/, and their results into answers.
import type { Clue, Pair } from "../../../schemas/common.js";
import type { CluesAnswer, HintAnswer, Level, TourAnswer } from "../../../schemas/tours.js";
import { Budget, type Effort, resourcesFor, type StopReason } from "../budget.js";
import { Numbering } from "../board/numbering.js";
import { ABSENT } from "../board/word-index.js";
import { badOption } from "../errors.js";
import { countClues, solveClues } from "./clues/solve.js";
import { buildMoveGraph } from "../piece/move-graph.js";
import { nameRide } from "../piece/names.js";
import type { PieceQuestion, Solved } from "../piece/question.js";
import type { Piece } from "../piece/piece.js";
import { choosePuzzle } from "./grade/choose.js";
import { Position } from "./grade/position.js";
import { fill, type Step, takeSteps } from "./grade/rules.js";
import { findPartners } from "./grade/symmetry.js";
import { startAt } from "./find/shuffle.js";
import { checkTour } from "./find/check.js";
import { listTours, type TourList, type TourRequest } from "./find/list.js";
import type { Ends, Obstacle } from "./search/obstacles.js";
import { prepareTour, stepsForTour, type TourProblem } from "./find/tour.js";

export interface TourQuestion extends PieceQuestion {
  closed: boolean;
  /** These are the board's clues, with `from` and `to` among them. */
  clues?: Int32Array;
}

/** An obstacle to a tour, with its squares in the caller's coordinates. */
export type PlacedObstacle = Obstacle<Pair>;

/** An answer, with what the operation needs to explain why there is no tour, or why the search stopped. */
interface TourReport<Answer> {
  solution: Solved<Answer>;
  obstacle?: PlacedObstacle;
  stopReason?: StopReason;
}

export function solveTour(
  question: TourQuestion,
  { limit, count: counting, ...effort }: Effort & { limit: number; count: boolean },
): TourReport<TourAnswer> {
  const numbering = new Numbering(question.board);
  const request = { limit, count: counting, makeBudget: (moveCount: number) => makeBudget(moveCount, effort) };
  const list = findTours(question, numbering, request);
  const { solution, ...report } = describe(list, question, numbering);
  const { tours, count } = list;
  return {
    ...report,
    solution: {
      ...solution,
      ...(limit > 1 && { tours: tours.map((tour) => numbering.toPairs(tour)) }),
      ...(counting && { tourCount: count === undefined ? null : String(count) }),
      clueCount: countClues(question.board.clues),
    },
  };
}

export function setPuzzle(
  question: TourQuestion,
  options: Effort & { seed: number; level: Level; atLeast: number; symmetric: boolean },
): TourReport<CluesAnswer> {
  const { seed, level, atLeast, symmetric } = options;
  const numbering = new Numbering(question.board);
  const partners = symmetric ? findPartners(numbering) : undefined;
  if (symmetric && partners === undefined) {
    const cause = "No half turn or reflection keeps this board, so its clues cannot be symmetric.";
    throw badOption("symmetric", cause, ["Leave out ", { option: "symmetric" }, "."]);
  }
  const graph = buildMoveGraph(numbering, question.piece);
  const budget = makeBudget(graph.targets.length, options);
  const pickTour = (tourSeed: number): TourList =>
    findTours(question, numbering, { limit: 1, count: false, seed: tourSeed, makeBudget: () => budget });
  const list = pickTour(seed);
  if (list.tours.length === 0) {
    const { solution, ...report } = describe(list, question, numbering);
    return { ...report, solution: { ...solution, clues: null, grade: null, minimal: false } };
  }
  const puzzle = { graph, closed: question.closed, solution: list.tours[0], budget };
  const { tour, clues, grade, minimal } = choosePuzzle(puzzle, { level, atLeast, partners }, seed, pickTour);
  const listed = numbering
    .toPairs(tour)
    .flatMap((square, i): Clue[] => (clues[i] === ABSENT ? [] : [[...square, i + 1]]));
  return {
    solution: { ...describe({ tours: [tour] }, question, numbering).solution, clues: listed, grade, minimal },
    stopReason: budget.isSpent ? "effort" : undefined,
  };
}

/** A step's numbers and squares are the rules' own. These functions give them as the caller knows them. */
export interface FoundSteps {
  steps: Step[];
  numberOf: (number: number) => number;
  pairOf: (square: number) => Pair;
}

/** Grades a puzzle, compares an attempt with its solution, and finds the next steps. */
export function solveHint(
  question: TourQuestion,
  attempt: readonly Clue[],
  { limit, ...effort }: Effort & { limit: number },
): TourReport<Omit<HintAnswer, "steps">> & { found?: FoundSteps } {
  const { board, piece, closed, clues = new Int32Array(board.size).fill(ABSENT) } = question;
  const numbering = new Numbering(board);
  const graph = buildMoveGraph(numbering, piece);
  const [searching, grading] = [0, 1].map(() => makeBudget(graph.targets.length, effort));
  const list = findTours(question, numbering, { limit: 2, count: false, makeBudget: () => searching });
  const { solution: described, ...report } = describe(list, question, numbering);
  const { tour, ...verdict } = described;
  const ungraded = { ...verdict, ambiguous: [], grade: null, mistakes: [] };
  if (tour === null) return { ...report, solution: { ...ungraded, unique: verdict.exists === null ? null : false } };

  const [solution] = list.tours;
  // With no clue, a closed tour could start anywhere.
  const rival = list.tours.at(1) ?? (closed && !question.clues ? startAt(solution, 1) : undefined);
  if (rival) {
    const ambiguous = numbering.toPairs(solution.filter((square, number) => rival[number] !== square).sort());
    return { solution: { ...ungraded, unique: false, ambiguous } };
  }

  // The rules need a closed tour to start at a clue.
  const shift = closed ? clues.findIndex((square) => square !== ABSENT) : 0;
  const positionOf = (placed: Int32Array, budget: Budget): Position =>
    new Position({ graph, closed, solution: startAt(solution, shift), budget }, startAt(placed, shift));
  const graded = positionOf(clues, grading);
  const grade = fill(graded, "expert");
  // If the rules fill the board, that proves the solution the only one, even where the search could not.
  if (!graded.isFull && list.stopReason) return { ...report, solution: { ...ungraded, unique: null } };

  const isRight = ([x, y, number]: Clue): boolean => String(tour[number - 1]) === `${x},${y}`;
  const known = clues.slice();
  for (const [, , number] of attempt.filter(isRight)) known[number - 1] = solution[number - 1];
  // The search, the grade and the steps may each spend a whole budget, but only two between them.
  const left = Math.min(grading.steps, 2 * grading.steps - searching.spent - grading.spent);
  const position = positionOf(known, new Budget(left, effort.onProgress));
  const steps = takeSteps(position, limit);
  const mistakes = attempt.filter((entry) => !isRight(entry));
  return {
    solution: { ...ungraded, unique: true, grade: graded.isFull ? grade : null, mistakes },
    stopReason: graded.isCutShort || (steps.length < limit && position.isCutShort) ? "effort" : undefined,
    found: {
      steps,
      numberOf: (number) => ((number + shift) % board.size) + 1,
      pairOf: (square) => numbering.toPairs([square])[0],
    },
  };
}

function makeBudget(moveCount: number, { effort, onProgress, machine }: Effort): Budget {
  return new Budget(stepsForTour(moveCount, effort), onProgress, resourcesFor(effort, machine));
}

function findTours(question: TourQuestion, numbering: Numbering, request: TourRequest): TourList {
  const { piece, closed, from, to, clues } = question;
  const ends = { closed, from: from && numbering.find(...from), to: to && numbering.find(...to) };
  const list = clues
    ? solveClues(numbering, piece, clues, closed, request)
    : listTours(prepareOnBoard(numbering, piece, ends), request);
  // A full board comes back as its own tour, and has just been checked.
  for (const tour of list.tours) if (tour !== clues) checkTour(tour, numbering, piece, ends, clues);
  return list;
}

/** An open tour copies the move graph. The original is local to this function, so that it can be freed before the search. */
function prepareOnBoard(numbering: Numbering, piece: Piece, ends: Ends): TourProblem | Obstacle {
  return prepareTour(buildMoveGraph(numbering, piece), ends);
}

function describe(
  { tours, obstacle, stopReason }: TourList,
  { piece, name }: TourQuestion,
  numbering: Numbering,
): TourReport<Omit<CluesAnswer, "clues" | "grade" | "minimal">> {
  const tour = tours.at(0);
  const squares = Int32Array.from(obstacle?.squares ?? []);
  if (obstacle?.code !== "clues_too_far") squares.sort();
  return {
    solution: {
      exists: tour ? true : obstacle ? false : null,
      reason: null,
      tour: tour ? numbering.toPairs(tour) : null,
      name,
      leaps: piece.map(nameRide),
    },
    stopReason,
    obstacle: obstacle && { ...obstacle, squares: numbering.toPairs(squares) },
  };
}
