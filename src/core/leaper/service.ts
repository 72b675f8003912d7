import type { Pair, Solution } from "../../../schemas/common.js";
import type { BoardSummary, CompoundAnswer, LeaperAnswer, ReachAnswer } from "../../../schemas/leaper.js";
import type { Budget } from "../budget.js";
import { checkCellCount, GridwalkError } from "../errors.js";
import { type Board, byReadingOrder } from "./board/board.js";
import { findCompound } from "./compound/compound.js";
import { findLeapers } from "./cover/search.js";
import { distinctLeaps, type Leap } from "./leap.js";
import { nameLeap } from "./names.js";
import { pathTo, type Walk, walkBoard } from "./reach/walk.js";

export interface Listing {
  /** Whether the answer lists the board's squares. */
  cells: boolean;
  maxCells: number;
}

export interface ReachQuestion {
  board: Board;
  leaps: Leap[];
  from?: Pair;
  to?: Pair;
}

export function solveLeaper(board: Board, limit: number, listing: Listing): Solution<LeaperAnswer> {
  const summary = describeBoard(board, listing);
  const leapers = findLeapers(board, limit).map(nameLeap);
  return { leaper: leapers.at(0) ?? null, leapers, limitReached: leapers.length === limit, board: summary };
}

export function solveReach(
  question: ReachQuestion,
  listing: Listing & { distances: boolean },
): { solution: Solution<ReachAnswer>; walk: Walk } {
  const { board, from, to } = question;
  const summary = describeBoard(board, listing);
  const start = from === undefined ? firstSquare(board) : locate(board, from, "from");
  const goal = to === undefined ? undefined : locate(board, to, "to");
  const leaps = distinctLeaps([...question.leaps]);
  const walk = walkBoard(board, leaps, start);
  const { distances } = walk;

  const listDistances = (): ReachAnswer["distances"] => {
    checkCellCount(walk.reachedCount, listing.maxCells);
    return Array.from(distances, (moves, place): [...Pair, number] => [
      ...board.toPair(walk.xs[place], walk.ys[place]),
      moves,
    ]).sort(byReadingOrder);
  };
  const solution = {
    covers: walk.regionCount === 1,
    regionCount: walk.regionCount,
    leaps: leaps.map(nameLeap),
    from: board.toPair(...start),
    reachedCount: walk.reachedCount,
    maxMoves: distances[walk.reachedCount - 1],
    ...(goal && { path: pathTo(walk, goal)?.map(([x, y]) => board.toPair(x, y)) ?? null }),
    ...(listing.distances && { distances: listDistances() }),
    board: summary,
  };
  return { solution, walk };
}

export function solveCompound(board: Board, budget: Budget, listing: Listing): Solution<CompoundAnswer> {
  const { leaps, minimal } = findCompound(board, budget);
  return { leaps: leaps.map(nameLeap), minimal, board: describeBoard(board, listing) };
}

function describeBoard(board: Board, { cells, maxCells }: Listing): BoardSummary {
  if (!cells) return board.summarize();
  checkCellCount(board.size, maxCells);
  return { ...board.summarize(), squares: board.list() };
}

/** The square with the least y, then the least x. */
function firstSquare({ xs, ys }: Board): Pair {
  let x = Infinity;
  for (let i = 0; i < xs.length; i++) if (ys[i] === 0 && xs[i] < x) x = xs[i];
  return [x, 0];
}

function locate(board: Board, square: Pair, option: string): Pair {
  const local = board.locate(square);
  if (local !== undefined) return local;
  const example = board.toPair(...firstSquare(board)).join(",");
  const detail = `The "${option}" square, ${square.join(",")}, is not on the board. Name one that is, such as ${example}.`;
  throw new GridwalkError("not_on_board", detail);
}
