// The short proofs that there is no tour.
import { type Graph, listParts } from "../move-graph.js";
import { CutFinder } from "./cut-vertex.js";

export interface Ends {
  closed: boolean;
  from?: number;
  to?: number;
}

/** Why there is no tour, and the squares at fault. */
export type Obstacle<Square = number> = { squares: Square[] } & (
  | { code: "too_few_squares" | "dead_ends" | "cut_square" | "forced_moves" | "separate_loops" | "exhausted" }
  | { code: "disconnected"; regionCount: number }
  /** The sizes are those of the first square's side, and of the other. */
  | { code: "colour_imbalance"; sizes: [number, number] }
  | { code: "too_few_moves"; needed: number; offered: number }
);

/** Where every move changes side, as a knight's changes colour: each square's side, 0 or 1, and how many are on each. */
export interface Sides {
  isConnected: boolean;
  sideOf?: Uint8Array;
  sizes: [number, number];
}

export function splitSides({ size, starts, targets }: Graph): Sides {
  const UNMET = 2;
  const sideOf = new Uint8Array(size).fill(UNMET, 1);
  const queue = new Int32Array(size);
  const sizes: [number, number] = [0, 0];
  let alternates = true;
  let end = 1;
  for (let head = 0; head < end; head++) {
    const square = queue[head];
    const side = sideOf[square];
    sizes[side]++;
    for (let edge = starts[square]; edge < starts[square + 1]; edge++) {
      const other = sideOf[targets[edge]];
      if (other === UNMET) sideOf[(queue[end++] = targets[edge])] = 1 - side;
      else if (other === side) alternates = false;
    }
  }
  return { isConnected: end === size, sideOf: alternates ? sideOf : undefined, sizes };
}

/** Cut squares are looked for here only on boards up to this size. On others the search finds them, if patching fails. */
const MOST_FOR_CUTS = 100_000;

export function findObstacle(graph: Graph, ends: Ends, sides: Sides): Obstacle | undefined {
  if (ends.closed && graph.size < 3) return { code: "too_few_squares", squares: [] };
  if (!sides.isConnected) {
    const [, ...smaller] = listParts(graph).sort((a, b) => b.length - a.length);
    return {
      code: "disconnected",
      regionCount: smaller.length + 1,
      squares: smaller.flatMap((part) => Array.from(part)),
    };
  }
  const cut = (): Obstacle | undefined => {
    const square = ends.closed && graph.size <= MOST_FOR_CUTS ? new CutFinder(graph).find() : undefined;
    return typeof square === "number" ? { code: "cut_square", squares: [square] } : undefined;
  };
  return findDeadEnds(graph, ends) ?? findImbalance(ends, sides) ?? cut();
}

/** A square with one move can only be an end. */
function findDeadEnds({ size, starts }: Graph, { closed, from, to }: Ends): Obstacle | undefined {
  const squares: number[] = [];
  for (let square = 0; square < size; square++) {
    if (starts[square + 1] - starts[square] < 2 && (closed || (square !== from && square !== to))) squares.push(square);
  }
  const freeEnds = closed ? 0 : [from, to].filter((end) => end === undefined).length;
  return squares.length > freeEnds ? { code: "dead_ends", squares } : undefined;
}

/** A tour that changes side at every move ends on the other side if the two are equal, and else both its ends are on the larger. */
function findImbalance({ closed, from, to }: Ends, { sideOf, sizes }: Sides): Obstacle | undefined {
  if (sideOf === undefined) return undefined;
  const excess = sizes[1] - sizes[0];
  const fault = (squares: number[]): Obstacle => ({ code: "colour_imbalance", sizes, squares });
  if (Math.abs(excess) > (closed ? 0 : 1)) return fault([]);
  if (excess === 0)
    return from !== undefined && to !== undefined && sideOf[from] === sideOf[to] ? fault([from, to]) : undefined;
  const wrong = [from, to].flatMap((end) => (end !== undefined && sideOf[end] !== Number(excess > 0) ? [end] : []));
  return wrong.length > 0 ? fault(wrong) : undefined;
}

/** Whether these squares need more moves than their neighbours have to give, at two each. It counts for itself. */
export function findShortage({ size, starts, targets }: Graph, ends: Ends, vertices: Int32Array): Obstacle | undefined {
  const { closed, from, to } = ends;
  const needOf = (square: number): number => (!closed && (square === from || square === to) ? 1 : 2);
  const squares = Array.from(vertices.filter((vertex) => vertex < size));
  const given = new Uint8Array(size);
  let needed = closed ? 0 : -[from, to].filter((end) => end === undefined).length;
  let offered = 0;
  for (const square of squares) {
    needed += needOf(square);
    for (const neighbour of targets.subarray(starts[square], starts[square + 1])) {
      if (given[neighbour] === needOf(neighbour)) continue;
      given[neighbour]++;
      offered++;
    }
  }
  return offered < needed ? { code: "too_few_moves", needed, offered, squares } : undefined;
}
