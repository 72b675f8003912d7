// Turns questions about tours into calls of the solvers in find/, clues/ and grade/, and their results into answers.
import type { Clue, Pair } from "../../../schemas/common.js";
import type { CluesAnswer, HintAnswer, Level, TourAnswer } from "../../../schemas/tours.js";
import { Budget, type ProgressListener, type StopReason } from "../budget.js";
import { seededRandom } from "../random.js";
import { Numbering } from "../board/numbering.js";
import { ABSENT } from "../board/word-index.js";
import { badOption } from "../errors.js";
import { countClues, solveClues } from "./clues/solve.js";
import { buildMoveGraph } from "../piece/move-graph.js";
import { nameRide } from "../piece/names.js";
import type { PieceQuestion, Solved } from "../piece/question.js";
import type { Piece } from "../piece/piece.js";
import { type Picked, pickClues } from "./grade/choose.js";
import { Position } from "./grade/position.js";
import { fill, findStep, levels, type Step } from "./grade/rules.js";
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

interface Effort {
  effort: number;
  onProgress?: ProgressListener;
}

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

/** A puzzle that misses its level is set again, with other clues and now and then another tour, at most this often. */
const TRIES = { inAll: 40, perTour: 4 };

export function setPuzzle(
  question: TourQuestion,
  {
    seed,
    level,
    atLeast,
    symmetric,
    ...effort
  }: Effort & { seed: number; level: Level; atLeast: number; symmetric: boolean },
): TourReport<CluesAnswer> {
  const numbering = new Numbering(question.board);
  const partners = symmetric ? findPartners(numbering) : undefined;
  if (symmetric && partners === undefined) {
    const cause = "No half turn or reflection keeps this board, so its clues cannot be symmetric.";
    throw badOption("symmetric", cause, ["Leave out ", { option: "symmetric" }, "."]);
  }
  const graph = buildMoveGraph(numbering, question.piece);
  const [budget, random] = [makeBudget(graph.targets.length, effort), seededRandom(seed)];
  const pickTour = (tourSeed: number): TourList =>
    findTours(question, numbering, { limit: 1, count: false, seed: tourSeed, makeBudget: () => budget });
  let list = pickTour(seed);
  let best: (Picked & { list: TourList }) | undefined;
  const rankOf = ({ grade }: Picked): number => levels.slice(0, levels.indexOf(level) + 1).indexOf(grade);
  for (let tries = 1; list.tours.length > 0; tries++) {
    const puzzle = { graph, closed: question.closed, solution: list.tours[0], budget };
    const picked = pickClues(puzzle, { level, atLeast, partners }, random);
    if (best === undefined || rankOf(picked) > rankOf(best)) best = { ...picked, list };
    if (best.grade === level || tries === TRIES.inAll || budget.isSpent) break;
    if (tries % TRIES.perTour === 0) list = pickTour(random(2 ** 31));
  }
  const { solution, ...report } = describe(best?.list ?? list, question, numbering);
  if (best === undefined) return { ...report, solution: { ...solution, clues: null, grade: null, minimal: false } };
  const { clues, grade, minimal } = best;
  const listed = solution.tour?.map((square, i): Clue => [...square, i + 1]) ?? [];
  return {
    solution: { ...solution, clues: listed.filter((_, i) => clues[i] !== ABSENT), grade, minimal },
    stopReason: budget.isSpent ? "effort" : undefined,
  };
}

/** A step's numbers and squares are the rules' own. These functions give them as the caller knows them. */
export interface FoundSteps {
  steps: Step[];
  numberOf: (number: number) => number;
  pairOf: (square: number) => Pair;
}

/** Grades a puzzle, compares an attempt with its solution, and finds the next steps. Each has the whole budget. */
export function solveHint(
  question: TourQuestion,
  attempt: readonly Clue[],
  { limit, ...effort }: Effort & { limit: number },
): TourReport<Omit<HintAnswer, "steps">> & { found: FoundSteps } {
  const { board, piece, closed, clues = new Int32Array(board.size).fill(ABSENT) } = question;
  const numbering = new Numbering(board);
  const list = findTours(question, numbering, {
    limit: 2,
    count: false,
    makeBudget: (moves) => makeBudget(moves, effort),
  });
  const {
    solution: { tour, ...verdict },
    ...report
  } = describe(list, question, numbering);
  const [solution, other] = list.tours as (Int32Array | undefined)[];
  const shift = closed
    ? Math.max(
        0,
        clues.findIndex((square) => square !== ABSENT),
      )
    : 0;
  const pairOf = (square: number): Pair => numbering.toPairs([square])[0];
  const found = { steps: [] as Step[], numberOf: (number: number) => ((number + shift) % board.size) + 1, pairOf };
  // With no clue, a closed tour could start anywhere.
  const rival = other ?? (closed && solution && !question.clues ? startAt(solution, 1) : undefined);
  const ambiguous = numbering.toPairs(
    solution?.filter((square, number) => rival && rival[number] !== square).sort() ?? [],
  );
  const nothing = { ...verdict, ambiguous, grade: null, mistakes: [] };
  if (solution === undefined || tour === null || rival)
    return { ...report, found, solution: { ...nothing, unique: verdict.exists === null ? null : false } };

  const graph = buildMoveGraph(numbering, piece);
  const positionOf = (placed: Int32Array): Position =>
    new Position(
      { graph, closed, solution: startAt(solution, shift), budget: makeBudget(graph.targets.length, effort) },
      startAt(placed, shift),
    );
  const graded = positionOf(clues);
  const grade = fill(graded, "expert");
  if (!graded.isFull && list.stopReason) return { ...report, found, solution: { ...nothing, unique: null } };

  const isRight = ([x, y, number]: Clue): boolean => String(tour[number - 1]) === `${x},${y}`;
  const known = clues.slice();
  for (const [, , number] of attempt.filter(isRight)) known[number - 1] = solution[number - 1];
  const position = positionOf(known);
  while (found.steps.length < limit && !position.isFull && !position.puzzle.budget.isSpent) {
    const step = findStep(position);
    if (step === undefined) break;
    position.place(step.number, step.square);
    found.steps.push(step);
  }
  const isCutShort =
    (!graded.isFull && graded.puzzle.budget.isSpent) ||
    (found.steps.length < limit && !position.isFull && position.puzzle.budget.isSpent);
  const mistakes = attempt.filter((entry) => !isRight(entry));
  return {
    found,
    solution: { ...nothing, unique: true, grade: graded.isFull ? grade : null, mistakes },
    stopReason: isCutShort ? "effort" : undefined,
  };
}

function makeBudget(moveCount: number, { effort, onProgress }: Effort): Budget {
  return new Budget(stepsForTour(moveCount, effort), onProgress);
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
