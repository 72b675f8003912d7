// Measures a piece on a board: its regions, its mobility and its diameter.
//
// Regions (the strongly connected components of the move graph) and mobility (the moves out of each square) take one pass each. The
// diameter is the greatest eccentricity, where a square's eccentricity is its distance to the farthest square of its
// region. Computing that directly takes a breadth-first search from every square, so diameter.ts does this:
//
// 1. It bounds eccentricities (Takes and Kosters, "Determining the diameter of small world networks", 2011). A search
//    from u shows that the eccentricity of v is at most d(v, u) plus that of u, which rules out most squares.
// 2. If those bounds stop helping, as on a ring, it bounds the distance of each remaining pair by the way through a
//    square that it has searched from. Such squares are known as landmarks.
// 3. If squares still remain, as for a rook, it searches from the remaining squares 32 at a time, by
//    multi-source breadth-first search (Then and others, "The more the merrier", 2014).
import type { Numbering } from "../../board/numbering.js";
import { type Direction, directionsOn, reverse } from "../../piece/directions.js";
import { allDirections } from "../../piece/leap.js";
import { checkGraphSize, graphOfDirections } from "../../piece/move-graph.js";
import { MoveLimit } from "../../piece/move-limit.js";
import { findOneWayMove } from "../../piece/one-way.js";
import { isSymmetric, type Piece } from "../../piece/piece.js";
import { findRegions, listMembers } from "../../graph/regions.js";
import { type Diameter, findDiameter } from "./diameter.js";
import { countMoves, raysOf, type RiderGraph } from "./rays.js";

export interface Measures extends Diameter {
  regionCount: number;
  oneWay: boolean;
  /** For each square, the number of other squares that are one move away. */
  mobilities: Int32Array;
}

/** Finding a move and its part in the regions takes as long as trying this many in a search. */
const COST_OF_ARC = 5;

/** Symmetric pieces with no more directions in all than the default dozen are measured on any board, whatever it costs. */
const MOST_DIRECTIONS_WITHOUT_LIMIT = 72;

export function limitFor(pieces: readonly Piece[]): MoveLimit {
  const directionCount = pieces.flat().reduce((count, ride) => count + allDirections(ride).length, 0);
  const isOrdinary = directionCount <= MOST_DIRECTIONS_WITHOUT_LIMIT && pieces.every(isSymmetric);
  return isOrdinary ? new MoveLimit(Infinity) : new MoveLimit();
}

/** The pieces share one limit. What is known before any search is checked first, for all of them. */
export function measurePieces(numbering: Numbering, pieces: readonly Piece[], limit = limitFor(pieces)): Measures[] {
  const { board } = numbering;
  for (const piece of pieces) {
    const directions = directionsOn(board, piece);
    checkGraphSize(board, directions);
    limit.spend(board.size * directions.length * COST_OF_ARC);
  }
  return pieces.map((piece) => measurePiece(numbering, piece, limit));
}

export function measurePiece(numbering: Numbering, piece: Piece, limit = new MoveLimit()): Measures {
  const directions = directionsOn(numbering.board, piece);
  const graphOf = (ways: Direction[], regionOf?: Int32Array): RiderGraph => {
    if (regionOf) limit.spend(numbering.board.size * ways.length * COST_OF_ARC);
    return { ...graphOfDirections(numbering, ways, regionOf), rays: raysOf(numbering, ways, regionOf) };
  };
  const graph = graphOf(directions);
  const found = findRegions(graph);
  const regions = listMembers(graph, found);
  const oneWay = findOneWayMove(numbering.board, piece, limit) !== undefined;
  const mobilities = countMoves(graph, directions, limit);
  // A shortest path between two squares of a region never leaves it, so the searches need not either.
  const within = oneWay && regions.length > 1 ? graphOf(directions, found.regionOf) : graph;
  const reversed = oneWay ? graphOf(directions.map(reverse), found.regionOf) : undefined;
  return { regionCount: regions.length, oneWay, mobilities, ...findDiameter(within, regions, limit, reversed) };
}
