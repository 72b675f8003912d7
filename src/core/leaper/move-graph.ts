import { GridwalkError, overLimit } from "../errors.js";
import type { Numbering } from "./board/numbering.js";
import { ABSENT } from "./board/word-index.js";
import { directionsOn, type Piece } from "./piece.js";

/**
 * An undirected graph in compressed sparse row form. Each edge is stored as two arcs, one in each direction. An arc is an
 * index into `targets`, and the arcs that leave vertex v run from `starts[v]` up to `starts[v + 1]`.
 */
export interface Graph {
  size: number;
  starts: Int32Array;
  targets: Int32Array;
}

/** The coordinates of the squares, which are a graph's first vertices. */
export interface Places {
  xs: Int32Array;
  ys: Int32Array;
}

/** One direction of a rider. */
export interface Ray {
  /** This holds the next square in that direction from each square, or ABSENT. */
  next: Int32Array;
  range: number;
}

/** A piece's moves on numbered squares. The edges are its single leaps, which alone decide its regions. */
export interface MoveGraph extends Graph, Places {
  rays: Ray[];
}

/** This limit on squares times directions bounds both the time and the memory that building a graph takes. */
const MAX_MOVES = 48_000_000;

/** An open tour adds two arcs for each square, and fewer than this many more. */
const SPARE_ARCS = 16;

export function buildMoveGraph(numbering: Numbering, piece: Piece): MoveGraph {
  const { xs, ys, board } = numbering;
  const { size } = board;
  const directions = directionsOn(board, piece);
  if (size * directions.length > MAX_MOVES) {
    const detail = `This piece has ${directions.length} directions on ${size} squares, and their product is at most ${MAX_MOVES}.`;
    throw new GridwalkError("too_large", overLimit("moves", MAX_MOVES, detail));
  }
  const dxs = Int32Array.from(directions, ({ dx }) => dx);
  const dys = Int32Array.from(directions, ({ dy }) => dy);
  const starts = new Int32Array(size + 1);
  // This has space for every possible arc, and for those that an open tour adds in place (tour/ends.ts). The system gives
  // no memory to the pages that are never written.
  const targets = new Int32Array(size * (directions.length + 2) + SPARE_ARCS);
  let count = 0;
  for (let square = 0; square < size; square++) {
    for (let direction = 0; direction < dxs.length; direction++) {
      const target = numbering.find((xs[square] + dxs[direction]) | 0, (ys[square] + dys[direction]) | 0);
      if (target !== ABSENT) targets[count++] = target;
    }
    starts[square + 1] = count;
  }
  const rays = directions
    .filter(({ range }) => range > 1)
    .map(({ dx, dy, range }) => ({
      range,
      next: xs.map((x, square) => numbering.find((x + dx) | 0, (ys[square] + dy) | 0)),
    }));
  return { size, starts, targets: targets.subarray(0, count), xs, ys, rays };
}

/** Makes a graph from each vertex's neighbours, with the same spare space as a move graph has. */
export function graphOf(neighbours: readonly number[][]): Graph {
  const size = neighbours.length;
  const arcs = neighbours.flat();
  const starts = new Int32Array(size + 1);
  for (let vertex = 0; vertex < size; vertex++) starts[vertex + 1] = starts[vertex] + neighbours[vertex].length;
  const targets = new Int32Array(arcs.length + 2 * size + SPARE_ARCS).subarray(0, arcs.length);
  targets.set(arcs);
  return { size, starts, targets };
}

export function neighboursOf({ starts, targets }: Graph, vertex: number): Int32Array {
  return targets.subarray(starts[vertex], starts[vertex + 1]);
}

/**
 * Returns the arc from the lower-numbered of two vertices to the other, or -1 if they are not neighbours. It looks from the
 * lower one because a tour's added vertices, which can have an arc to every square, have the highest numbers.
 */
export function findArc({ starts, targets }: Graph, a: number, b: number): number {
  const lower = Math.min(a, b);
  for (let arc = starts[lower]; arc < starts[lower + 1]; arc++) if (targets[arc] === a + b - lower) return arc;
  return -1;
}

/** Lists the vertices of each connected component, in breadth-first order from its lowest-numbered vertex. */
export function listParts({ size, starts, targets }: Graph): Int32Array[] {
  const order = new Int32Array(size);
  const isVisited = new Uint8Array(size);
  const components: Int32Array[] = [];
  for (let root = 0, end = 0; end < size; root++) {
    if (isVisited[root] === 1) continue;
    const first = end;
    isVisited[(order[end++] = root)] = 1;
    for (let head = first; head < end; head++) {
      for (let arc = starts[order[head]]; arc < starts[order[head] + 1]; arc++) {
        if (isVisited[targets[arc]] === 0) isVisited[(order[end++] = targets[arc])] = 1;
      }
    }
    components.push(order.subarray(first, end));
  }
  return components;
}
