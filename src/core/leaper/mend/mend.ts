// Finds the fewest squares to add to a board, within its bounding rectangle, so that a piece covers it.
//
// This is the node-weighted Steiner tree problem, which is NP-hard. Each region is contracted to one terminal, which is
// free, and each place with no square is a vertex that costs one.
//
// 1. A greedy algorithm gives an answer from which no square can be dropped (greedy.ts).
// 2. That answer is the best if it meets a lower bound, as it often does where the regions are small and far apart.
// 3. Otherwise the Dreyfus-Wagner algorithm finds the best, if the regions are few enough (dreyfus-wagner.ts).
import type { Pair } from "../../../../schemas/common.js";
import type { Effort } from "../../budget.js";
import { Board } from "../../board/board.js";
import { Numbering } from "../../board/numbering.js";
import { buildMoveGraph } from "../../piece/move-graph.js";
import { type Graph, neighboursOf } from "../../graph/graph.js";
import type { Piece } from "../../piece/piece.js";
import { findReach } from "../reach/reach.js";
import { findRegions } from "../../graph/regions.js";
import { findSteinerTree } from "./dreyfus-wagner.js";
import { connectGreedily } from "./greedy.js";

export type Mending = { regionCount: number } &
  /** `effortNeeded` is set if these squares are not proved the fewest. */
  (
    | { added: Pair[]; mended: Board; effortNeeded?: number }
    /** No added squares would let the piece go between the two that are `apart`. */
    | { added: null; apart: Pair[] }
  );

/** Every direction of the piece must have its opposite, and none may be lame. */
export function findMending(board: Board, piece: Piece, effort: Effort): Mending {
  const places = board.listPlaces();
  const squares = board.list();
  const { regionOf, regionCount } = findRegions(buildMoveGraph(new Numbering(board), piece));
  if (regionCount === 1) return { regionCount, added: [], mended: board };

  // The terminals are the first vertices, and the empty places follow in order.
  const vertexOf = new Int32Array(places.length);
  const empty: Pair[] = [];
  places.forEach((place, i) => {
    vertexOf[i] = board.locate(place) ? regionOf[i - empty.length] : regionCount + empty.push(place) - 1;
  });
  const graph = contract(
    buildMoveGraph(new Numbering(boardOf(places, board)), piece),
    vertexOf,
    regionCount + empty.length,
  );
  const joined = findRegions(graph).regionOf;
  const stranded = squares.find((_, square) => joined[regionOf[square]] !== joined[regionOf[0]]);
  if (stranded) return { regionCount, added: null, apart: [squares[0], stranded] };

  const greedy = connectGreedily(graph, regionCount);
  const best = greedy.length <= lowerBound(graph, regionCount) ? greedy : findSteinerTree(graph, regionCount, effort);
  const [vertices, effortNeeded] = typeof best === "number" ? [greedy, best] : [best];
  const added = vertices.toSorted((a, b) => a - b).map((vertex) => empty[vertex - regionCount]);
  const mended = boardOf([...squares, ...added], board);
  if (findReach(mended, piece, mended.firstSquare()).regionCount > 1)
    throw new Error("The mended board is not covered");
  return { regionCount, added, mended, effortNeeded };
}

/** Makes a board of these squares that is pictured the same way up as another. */
function boardOf(squares: readonly Pair[], { form, yAxis }: Board): Board {
  return new Board(
    { xs: Int32Array.from(squares, ([x]) => x), ys: Int32Array.from(squares, ([, y]) => y) },
    form,
    yAxis,
  );
}

/** Merges the vertices that have the same `vertexOf`. */
function contract(graph: Graph, vertexOf: Int32Array, size: number): Graph {
  const members = Array.from({ length: size }, (): number[] => []);
  vertexOf.forEach((vertex, old) => members[vertex].push(old));
  const starts = new Int32Array(size + 1);
  const targets = new Int32Array(graph.targets.length);
  const lastListedBy = new Int32Array(size).fill(-1);
  for (let vertex = 0, count = 0; vertex < size; vertex++) {
    lastListedBy[vertex] = vertex;
    for (const old of members[vertex]) {
      for (const other of neighboursOf(graph, old)) {
        if (lastListedBy[vertexOf[other]] !== vertex) targets[count++] = vertexOf[other];
        lastListedBy[vertexOf[other]] = vertex;
      }
    }
    starts[vertex + 1] = count;
  }
  return { size, starts, targets: targets.subarray(0, starts[size]) };
}

/** Every terminal needs a square added next to it, so terminals that have no neighbour in common need one each. */
function lowerBound(graph: Graph, terminalCount: number): number {
  const neighbourhoods = Array.from({ length: terminalCount }, (_, terminal) => neighboursOf(graph, terminal));
  const isTaken = new Uint8Array(graph.size);
  let count = 0;
  for (const neighbours of neighbourhoods.sort((a, b) => a.length - b.length)) {
    if (neighbours.some((vertex) => isTaken[vertex] === 1)) continue;
    for (const vertex of neighbours) isTaken[vertex] = 1;
    count++;
  }
  return count;
}
