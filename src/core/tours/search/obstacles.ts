// Short proofs that there is no tour, each from a necessary condition that a person can check on the board.
import type { Graph } from "../../graph/graph.js";
import { listMembers } from "../../graph/regions.js";
import { ArticulationFinder } from "./articulation.js";

/** Says whether the tour is a cycle, and which of its first and last squares are fixed. An end that is not fixed is free. */
export interface Ends {
  closed: boolean;
  from?: number;
  to?: number;
}

/** Why there is no tour, and the squares at fault. */
export type Obstacle<Square = number> = { squares: Square[] } & (
  | { code: "too_few_squares" | "cut_square" | "forced_moves" | "separate_loops" | "exhausted" }
  | { code: "dead_ends"; freeEnds: number }
  /** The two clues may be at most `moves` apart. Their squares are in the order of their numbers. */
  | { code: "clues_too_far"; numbers: [number, number]; moves: number }
  | { code: "disconnected"; regionCount: number }
  /** The sizes count the squares that have the first square's colour, and then the others. `clue` is a number on the wrong colour. */
  | { code: "colour_imbalance"; sizes: [number, number]; clue?: number }
  | { code: "too_few_moves"; needed: number; offered: number }
);

/** The result of trying to colour the graph with 0 and 1 so that every move changes colour, as a knight's does. */
export interface Colouring {
  isConnected: boolean;
  /** This is the bipartition. It is missing if the graph has an odd cycle. */
  colours?: Uint8Array;
  sizes: [number, number];
}

export function colourGraph({ size, starts, targets }: Graph): Colouring {
  const UNVISITED = 2;
  const colours = new Uint8Array(size).fill(UNVISITED, 1);
  const queue = new Int32Array(size);
  const sizes: [number, number] = [0, 0];
  let isBipartite = true;
  let end = 1;
  for (let head = 0; head < end; head++) {
    const square = queue[head];
    const colour = colours[square];
    sizes[colour]++;
    for (let arc = starts[square]; arc < starts[square + 1]; arc++) {
      const other = colours[targets[arc]];
      if (other === colour) isBipartite = false;
      if (other !== UNVISITED) continue;
      colours[targets[arc]] = 1 - colour;
      queue[end++] = targets[arc];
    }
  }
  return { isConnected: end === size, colours: isBipartite ? colours : undefined, sizes };
}

/** On a larger board, looking for an articulation point first would delay every tour, so that is left to the search. */
const MAX_SQUARES_FOR_ARTICULATION = 100_000;

export function findObstacle(graph: Graph, ends: Ends, colouring: Colouring): Obstacle | undefined {
  if (ends.closed && graph.size < 3) return { code: "too_few_squares", squares: [] };
  if (!colouring.isConnected) {
    const [, ...smaller] = listMembers(graph).sort((a, b) => b.length - a.length);
    const squares = smaller.flatMap((region) => Array.from(region));
    return { code: "disconnected", regionCount: smaller.length + 1, squares };
  }
  const obstacle = findDeadEnds(graph, ends) ?? findImbalance(ends, colouring);
  if (obstacle !== undefined || !ends.closed || graph.size > MAX_SQUARES_FOR_ARTICULATION) return obstacle;
  const square = new ArticulationFinder(graph).find();
  return typeof square === "number" ? { code: "cut_square", squares: [square] } : undefined;
}

/** A square with one move can only be an end. */
function findDeadEnds({ size, starts }: Graph, { closed, from, to }: Ends): Obstacle | undefined {
  const squares: number[] = [];
  for (let square = 0; square < size; square++) {
    if (starts[square + 1] - starts[square] < 2 && (closed || (square !== from && square !== to))) squares.push(square);
  }
  const freeEnds = closed ? 0 : [from, to].filter((end) => end === undefined).length;
  return squares.length > freeEnds ? { code: "dead_ends", freeEnds, squares } : undefined;
}

/**
 * In a bipartite graph a tour alternates colours. So either the colours are equal in number and its ends differ in colour,
 * or it is open, one colour has one square more, and both ends have that colour.
 */
function findImbalance({ closed, from, to }: Ends, { colours, sizes }: Colouring): Obstacle | undefined {
  if (colours === undefined) return undefined;
  const excess = sizes[1] - sizes[0];
  const fault = (squares: number[]): Obstacle => ({ code: "colour_imbalance", sizes, squares });
  if (Math.abs(excess) > (closed ? 0 : 1)) return fault([]);
  if (excess === 0)
    return from !== undefined && to !== undefined && colours[from] === colours[to] ? fault([from, to]) : undefined;
  const wrong = [from, to].flatMap((end) => (end !== undefined && colours[end] !== Number(excess > 0) ? [end] : []));
  return wrong.length > 0 ? fault(wrong) : undefined;
}

/**
 * A Hall violator is a set of squares that need more moves than their neighbours can give, when every square has two and an
 * end has one. This counts both numbers afresh, because a failed search for an augmenting path proves nothing by itself in
 * a graph with odd cycles.
 */
export function verifyHallViolator(
  { starts, targets }: Graph,
  squareCount: number,
  ends: Ends,
  vertices: Int32Array,
): Obstacle | undefined {
  const { closed, from, to } = ends;
  const needOf = (square: number): number => (!closed && (square === from || square === to) ? 1 : 2);
  const squares = Array.from(vertices.filter((vertex) => vertex < squareCount));
  const given = new Uint8Array(squareCount);
  let needed = closed ? 0 : -[from, to].filter((end) => end === undefined).length;
  let offered = 0;
  for (const square of squares) {
    needed += needOf(square);
    for (const neighbour of targets.subarray(starts[square], starts[square + 1])) {
      if (neighbour >= squareCount || given[neighbour] === needOf(neighbour)) continue;
      given[neighbour]++;
      offered++;
    }
  }
  return offered < needed ? { code: "too_few_moves", needed, offered, squares } : undefined;
}
