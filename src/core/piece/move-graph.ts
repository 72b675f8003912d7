import { GridwalkError, overLimit } from "../errors.js";
import type { Graph } from "../graph/graph.js";
import type { Board } from "../board/board.js";
import type { Numbering } from "../board/numbering.js";
import { ABSENT } from "../board/word-index.js";
import { type Direction, directionsOn, isBlocked } from "./directions.js";
import type { Piece } from "./piece.js";

/** The coordinates of the squares, which are a graph's first vertices. */
export interface Places {
  xs: Int32Array;
  ys: Int32Array;
}

/** A piece's moves on numbered squares. The arcs are its single leaps, which alone decide its regions. */
export type MoveGraph = Graph & Places;

/** This limit on squares times directions bounds both the time and the memory that building a graph takes. */
const MAX_MOVES = 48_000_000;

export function checkGraphSize({ size }: Board, directions: readonly Direction[]): void {
  if (size * directions.length <= MAX_MOVES) return;
  const detail = `This piece has ${directions.length} directions on ${size} squares, and their product is at most ${MAX_MOVES}.`;
  throw new GridwalkError("too_large", overLimit("moves", MAX_MOVES, detail));
}

export function buildMoveGraph(numbering: Numbering, piece: Piece): MoveGraph {
  return graphOfDirections(numbering, directionsOn(numbering.board, piece));
}

/** With `regionOf`, the moves from one region to another are left out. */
export function graphOfDirections(
  numbering: Numbering,
  directions: readonly Direction[],
  regionOf?: Int32Array,
): MoveGraph {
  const { xs, ys, board } = numbering;
  const { size } = board;
  checkGraphSize(board, directions);
  const starts = new Int32Array(size + 1);
  // This has space for every possible arc. The system gives no memory to the pages that are never written.
  const targets = new Int32Array(size * directions.length);
  let count = 0;
  for (let square = 0; square < size; square++) {
    for (let i = 0; i < directions.length; i++) {
      const target = follow(numbering, square, directions[i], regionOf);
      if (target !== ABSENT) targets[count++] = target;
    }
    starts[square + 1] = count;
  }
  return { size, starts, targets: targets.subarray(0, count), xs, ys };
}

/** Returns the square on which one leap lands, or ABSENT. */
export function follow(numbering: Numbering, square: number, direction: Direction, regionOf?: Int32Array): number {
  const x = numbering.xs[square];
  const y = numbering.ys[square];
  const target = numbering.find((x + direction.dx) | 0, (y + direction.dy) | 0);
  if (target === ABSENT || isBlocked(numbering.board, x, y, direction)) return ABSENT;
  return regionOf === undefined || regionOf[square] === regionOf[target] ? target : ABSENT;
}
