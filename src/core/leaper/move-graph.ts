import { GridwalkError } from "../errors.js";
import type { Numbering } from "./board/numbering.js";
import { ABSENT } from "./board/word-index.js";
import { directionsOn, type Piece } from "./piece.js";

/** Vertex v has the neighbours from `targets[starts[v]]` up to `targets[starts[v + 1]]`. Each edge is there both ways. */
export interface Graph {
  size: number;
  starts: Int32Array;
  targets: Int32Array;
}

/** One direction of a rider. */
export interface Ray {
  /** For each square, the next one that way, or ABSENT. */
  next: Int32Array;
  range: number;
}

/** A piece's moves on numbered squares. The edges are its single leaps, which alone decide its regions. */
export interface MoveGraph extends Graph {
  rays: Ray[];
}

/** Squares times directions. It bounds both the time and the memory of building a graph. */
const MOST_PLACES = 48_000_000;

export function buildMoveGraph(numbering: Numbering, piece: Piece): MoveGraph {
  const { xs, ys, board } = numbering;
  const { size } = board;
  const directions = directionsOn(board, piece);
  if (size * directions.length > MOST_PLACES) {
    const detail = `This piece has ${directions.length} directions on ${size} squares, and their product is at most ${MOST_PLACES}.`;
    throw new GridwalkError("too_large", detail);
  }
  const dxs = Int32Array.from(directions, ({ dx }) => dx);
  const dys = Int32Array.from(directions, ({ dy }) => dy);
  const starts = new Int32Array(size + 1);
  // Pages that are never written cost nothing.
  const targets = new Int32Array(size * directions.length);
  let count = 0;
  for (let square = 0; square < size; square++) {
    for (let way = 0; way < dxs.length; way++) {
      const target = numbering.find((xs[square] + dxs[way]) | 0, (ys[square] + dys[way]) | 0);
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
  return { size, starts, targets: targets.subarray(0, count), rays };
}

/** The vertices of each connected part, in the order of a breadth-first search from its least. */
export function listParts({ size, starts, targets }: Graph): Int32Array[] {
  const order = new Int32Array(size);
  const isMet = new Uint8Array(size);
  const parts: Int32Array[] = [];
  for (let root = 0, end = 0; end < size; root++) {
    if (isMet[root] === 1) continue;
    const first = end;
    isMet[(order[end++] = root)] = 1;
    for (let head = first; head < end; head++) {
      for (let edge = starts[order[head]]; edge < starts[order[head] + 1]; edge++) {
        if (isMet[targets[edge]] === 0) isMet[(order[end++] = targets[edge])] = 1;
      }
    }
    parts.push(order.subarray(first, end));
  }
  return parts;
}
