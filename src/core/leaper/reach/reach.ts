// Finds a piece's distances from one square, and its regions. traversal.ts has the breadth-first search. That also gives the
// regions if every move can be taken back, and otherwise they are the strongly connected components of the move graph.
import type { Pair } from "../../../../schemas/common.js";
import { type Board, byReadingOrder } from "../../board/board.js";
import { Numbering } from "../../board/numbering.js";
import { directionsOn } from "../../piece/directions.js";
import { checkGraphSize, graphOfDirections } from "../../piece/move-graph.js";
import { MoveLimit } from "../../piece/move-limit.js";
import type { Piece } from "../../piece/piece.js";
import { findRegions, listMembers } from "../../graph/regions.js";
import { type Traversal, traverseBoard } from "./traversal.js";

export interface Reach {
  traversal: Traversal;
  regionCount: number;
  /** A dead square has no move out, so it is a region of its own. */
  deadCount: number;
  /** This lists each region's squares by y and then x, the largest region first, and the dead squares in that order too. */
  list: () => { regions: Pair[][]; dead: Pair[] };
}

export function findReach(board: Board, piece: Piece, start: Pair, limit = new MoveLimit()): Reach {
  const directions = directionsOn(board, piece);
  const isTwoWay = directions.every((direction) => direction.isTwoWay);
  if (!isTwoWay) checkGraphSize(board, directions);
  const traversal = traverseBoard(board, directions, start, limit);
  if (isTwoWay) {
    const list: Reach["list"] = () => {
      const regions = sortRegions(listSearches(board, traversal));
      return { regions, dead: regions.filter(({ length }) => length === 1).flat() };
    };
    return { traversal, regionCount: traversal.searchCount, deadCount: traversal.loneCount, list };
  }

  const numbering = new Numbering(board);
  const graph = graphOfDirections(numbering, directions);
  const found = findRegions(graph);
  const dead: number[] = [];
  for (let square = 0; square < graph.size; square++)
    if (graph.starts[square] === graph.starts[square + 1]) dead.push(square);
  const list: Reach["list"] = () => ({
    regions: sortRegions(listMembers(graph, found).map((members) => numbering.toPairs(members))),
    dead: numbering.toPairs(dead),
  });
  return { traversal, regionCount: found.regionCount, deadCount: dead.length, list };
}

function listSearches(board: Board, { xs, ys, depths }: Traversal): Pair[][] {
  const searches: Pair[][] = [];
  depths.forEach((depth, position) => {
    if (depth === 0) searches.push([]);
    searches[searches.length - 1].push(board.toPair(xs[position], ys[position]));
  });
  return searches;
}

function sortRegions(regions: Pair[][]): Pair[][] {
  for (const squares of regions) squares.sort(byReadingOrder);
  return regions.sort((a, b) => b.length - a.length || byReadingOrder(a[0], b[0]));
}
