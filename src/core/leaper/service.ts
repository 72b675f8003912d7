// Turns questions about leapers into answers. Each has a folder here, whose file of the same name opens with its method.
import type { Pair } from "../../../schemas/common.js";
import type {
  CompareAnswer,
  ComparedPiece,
  CompoundAnswer,
  LeaperAnswer,
  ReachAnswer,
} from "../../../schemas/leaper.js";
import { Budget, type ProgressListener } from "../budget.js";
import { checkCellCount } from "../errors.js";
import { type Board, byReadingOrder } from "../board/board.js";
import { Numbering } from "../board/numbering.js";
import { measurePieces } from "./compare/compare.js";
import { COMPOUND_STEPS, findCompound } from "./compound/compound.js";
import { findLeapers } from "./cover/cover.js";
import { MoveLimit } from "../piece/move-limit.js";
import { nameLeap, nameRide } from "../piece/names.js";
import { findOneWayMove } from "../piece/one-way.js";
import { isColourBound, type Piece } from "../piece/piece.js";
import type { PieceQuestion, Solved } from "../piece/question.js";
import { findReach, type Reach } from "./reach/reach.js";
import { pathTo } from "./reach/traversal.js";

export { findMending } from "./mend/mend.js";

export function solveLeaper(board: Board, limit: number): Solved<LeaperAnswer> {
  const leapers = findLeapers(board, limit).map(nameLeap);
  return { leaper: leapers.at(0) ?? null, leapers, limitReached: leapers.length === limit };
}

export function solveReach(
  { board, piece, name, from: start = board.firstSquare(), to: goal }: PieceQuestion,
  listing: { distances: boolean; maxCells: number },
): { solution: Solved<ReachAnswer>; reach: Reach } {
  const limit = new MoveLimit();
  const reach = findReach(board, piece, start, limit);
  const { traversal, regionCount, deadCount } = reach;
  const { distances } = traversal;

  const listDistances = (): ReachAnswer["distances"] => {
    checkCellCount(traversal.reachedCount, listing.maxCells);
    return Array.from(distances, (moves, position): [...Pair, number] => [
      ...board.toPair(traversal.xs[position], traversal.ys[position]),
      moves,
    ]).sort(byReadingOrder);
  };
  const solution = {
    name,
    covers: regionCount === 1,
    regionCount,
    deadCount,
    colourBound: isColourBound(piece),
    oneWay: findOneWayMove(board, piece, limit) !== undefined,
    leaps: piece.map(nameRide),
    from: board.toPair(...start),
    reachedCount: traversal.reachedCount,
    maxMoves: distances[traversal.reachedCount - 1],
    ...(goal && { path: pathTo(traversal, goal)?.map(([x, y]) => board.toPair(x, y)) ?? null }),
    ...(listing.distances && { distances: listDistances() }),
  };
  return { solution, reach };
}

export function solveCompound(board: Board, onProgress?: ProgressListener): Solved<CompoundAnswer> {
  const { leaps, minimal } = findCompound(board, new Budget(COMPOUND_STEPS, onProgress));
  return { leaps: leaps.map(nameLeap), minimal };
}

/** `mobilities` has an array for each piece, with the number of moves from each square, by y and then x. */
export function solveCompare(
  board: Board,
  named: readonly { name: string; piece: Piece }[],
): { solution: Solved<CompareAnswer>; mobilities: Int32Array[] } {
  const numbering = new Numbering(board);
  const measured = measurePieces(
    numbering,
    named.map(({ piece }) => piece),
  );
  const pieces = measured.map(({ regionCount, oneWay, mobilities, diameter, farthest }, i): ComparedPiece => ({
    name: named[i].name,
    leaps: named[i].piece.map(nameRide),
    covers: regionCount === 1,
    regionCount,
    deadCount: mobilities.filter((mobility) => mobility === 0).length,
    colourBound: isColourBound(named[i].piece),
    oneWay,
    mobility: {
      min: mobilities.reduce((least, mobility) => Math.min(least, mobility)),
      mean: mobilities.reduce((sum, mobility) => sum + mobility) / board.size,
      max: mobilities.reduce((most, mobility) => Math.max(most, mobility)),
    },
    diameter,
    farthest: farthest ? numbering.toPairs(farthest) : null,
  }));
  return { solution: { pieces }, mobilities: measured.map(({ mobilities }) => mobilities) };
}
