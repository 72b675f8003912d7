// How pieces compare on one board: regions, mobility and diameter.
//
// The first two are one pass over the piece's moves. The diameter is the greatest eccentricity, a square's distance to
// the farthest one, and would take a search from every square. Bounds save most of them (Takes and Kosters, "Determining
// the diameter of small world networks", 2011): a search from u shows that no square v is farther from anything than
// d(v, u) plus u's own farthest. Where bounds stop helping, as on a ring or for a rook, whose squares are all alike, the
// remaining searches run 32 to a word.
import type { Numbering } from "../board/numbering.js";
import { ABSENT } from "../board/word-index.js";
import { buildMoveGraph, listParts, type MoveGraph } from "../move-graph.js";
import type { Piece } from "../piece.js";
import { type Diameter, findDiameter } from "./diameter.js";

export interface Measures extends Diameter {
  regionCount: number;
  /** By square: how many others are one move away. */
  mobilities: Int32Array;
}

export function measurePiece(numbering: Numbering, piece: Piece): Measures {
  const graph = buildMoveGraph(numbering, piece);
  const regions = listParts(graph);
  return { regionCount: regions.length, mobilities: countMoves(graph), ...findDiameter(graph, regions) };
}

/** A square counts once, though a rook and a dabbaba may both reach it. */
function countMoves({ size, starts, targets, rays }: MoveGraph): Int32Array {
  const lastCounter = new Int32Array(size).fill(ABSENT);
  return new Int32Array(size).map((_, square) => {
    let count = starts[square + 1] - starts[square];
    for (let edge = starts[square]; edge < starts[square + 1]; edge++) lastCounter[targets[edge]] = square;
    for (const { next, range } of rays) {
      for (let at = next[square], left = Math.min(range, size); at !== ABSENT && left > 0; at = next[at], left--) {
        if (lastCounter[at] !== square) count++;
        lastCounter[at] = square;
      }
    }
    return count;
  });
}
