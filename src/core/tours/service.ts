// Turns questions about tours into calls of the solvers in find/ and clues/, and their results into answers.
import type { Clue, Pair } from "../../../schemas/common.js";
import type { CluesAnswer, TourAnswer } from "../../../schemas/tours.js";
import { Budget, type ProgressListener, type StopReason } from "../budget.js";
import { seededRandom } from "../random.js";
import { Numbering } from "../board/numbering.js";
import { ABSENT } from "../board/word-index.js";
import { pickClues, type PuzzleStyle } from "./clues/choose.js";
import { countClues, solveClues } from "./clues/solve.js";
import { buildMoveGraph } from "../piece/move-graph.js";
import { nameRide } from "../piece/names.js";
import type { PieceQuestion, Solved } from "../piece/question.js";
import type { Piece } from "../piece/piece.js";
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

export function setPuzzle(
  question: TourQuestion,
  { seed, ...options }: Effort & PuzzleStyle & { seed: number },
): TourReport<CluesAnswer> {
  const numbering = new Numbering(question.board);
  const graph = buildMoveGraph(numbering, question.piece);
  const budget = makeBudget(graph.targets.length, options);
  const list = findTours(question, numbering, { limit: 1, count: false, seed, makeBudget: () => budget });
  const { solution, ...report } = describe(list, question, numbering);
  const tour = list.tours.at(0);
  if (tour === undefined) return { ...report, solution: { ...solution, clues: null, minimal: false } };
  const { clues, minimal } = pickClues(graph, tour, options, seededRandom(seed), budget);
  const listed = numbering.toPairs(tour).map((square, i): Clue => [...square, i + 1]);
  return {
    solution: { ...solution, clues: listed.filter((_, i) => clues[i] !== ABSENT), minimal },
    stopReason: budget.isSpent ? "effort" : undefined,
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
): TourReport<Omit<CluesAnswer, "clues" | "minimal">> {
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
