// Measures a piece on a board: its regions, its mobility and its diameter.
//
// Regions (the strongly connected components of the move graph) and mobility (the moves out of each square) take one pass each. The
// diameter is the greatest eccentricity, where a square's eccentricity is its distance to the farthest square of its
// region. Computing that directly takes a breadth-first search from every square, so diameter.ts does this:
//
// 1. It bounds eccentricities (Takes and Kosters, "Determining the diameter of small world networks", 2011). A search
//    from u shows that the eccentricity of v is at most d(v, u) plus that of u, which rules out most squares.
// 2. If the bounds stop helping, as on a ring or for a rook, it searches from the remaining squares 32 at a time, by
//    multi-source breadth-first search (Then and others, "The more the merrier", 2014).
import type { Numbering } from "../board/numbering.js";
import { ABSENT } from "../board/word-index.js";
import { directionsOn, findOneWayMove, reverse } from "../directions.js";
import { graphOfDirections, type MoveGraph } from "../move-graph.js";
import type { Piece } from "../piece.js";
import { findRegions, listMembers } from "../regions.js";
import { type Diameter, findDiameter } from "./diameter.js";

export interface Measures extends Diameter {
  regionCount: number;
  oneWay: boolean;
  /** For each square, the number of other squares that are one move away. */
  mobilities: Int32Array;
}

export function measurePiece(numbering: Numbering, piece: Piece): Measures {
  const directions = directionsOn(numbering.board, piece);
  const graph = graphOfDirections(numbering, directions);
  const found = findRegions(graph);
  const regions = listMembers(graph, found);
  const oneWay = findOneWayMove(numbering.board, piece) !== undefined;
  // A shortest path between two squares of a region never leaves it, so the searches need not either.
  const within = (ways: typeof directions): MoveGraph => graphOfDirections(numbering, ways, found.regionOf);
  const diameter = oneWay
    ? findDiameter(within(directions), regions, within(directions.map(reverse)))
    : findDiameter(graph, regions);
  return { regionCount: regions.length, oneWay, mobilities: countMoves(graph), ...diameter };
}

/** Counts the squares one move from each square. A square that two of the piece's rides both reach counts once. */
function countMoves({ size, starts, targets, rays }: MoveGraph): Int32Array {
  const lastCountedFrom = new Int32Array(size).fill(ABSENT);
  return new Int32Array(size).map((_, square) => {
    let count = starts[square + 1] - starts[square];
    for (let edge = starts[square]; edge < starts[square + 1]; edge++) lastCountedFrom[targets[edge]] = square;
    for (const { next, range } of rays) {
      for (let at = next[square], left = Math.min(range, size); at !== ABSENT && left > 0; at = next[at], left--) {
        if (lastCountedFrom[at] !== square) count++;
        lastCountedFrom[at] = square;
      }
    }
    return count;
  });
}
