import type { Graph } from "../../graph/graph.js";
import type { Colouring, Ends } from "../search/obstacles.js";
import { nextOnCycle } from "./two-factor.js";

/**
 * Reduces the search for a Hamiltonian path to that for a Hamiltonian cycle, by adding vertices after the squares. A free
 * end becomes a hub: a vertex joined to every square where that end could be. The two ends are then joined through one or
 * two vertices of degree two, which every cycle must pass. Two free ends that may lie on the same squares share one hub.
 * A bipartite graph stays bipartite, so that augmenting paths still decide exactly whether it has a 2-factor.
 */
export function reduceToCycle(
  graph: Graph,
  { closed, from, to }: Ends,
  { colours, sizes }: Colouring,
): { cycleGraph: Graph; toursPerCycle: number } {
  if (closed) return { cycleGraph: graph, toursPerCycle: 1 };
  const added: number[][] = [];
  const add = (neighbours: number[]): number => graph.size + added.push(neighbours) - 1;
  const hub = (colour: number): number => {
    const squares: number[] = [];
    for (let square = 0; square < graph.size; square++) {
      if ((colours?.[square] ?? colour) === colour && square !== from && square !== to) squares.push(square);
    }
    return add(squares);
  };
  const endsDiffer = colours !== undefined && sizes[0] === sizes[1];
  const larger = Number(sizes[1] > sizes[0]);
  const fixed = from ?? to;
  const first = fixed ?? hub(endsDiffer ? 0 : larger);
  if (fixed !== undefined || endsDiffer) {
    // The last end has the colour that the first lacks, or both have the colour with more squares.
    const lastColour = endsDiffer ? 1 - (colours.at(first) ?? 0) : larger;
    const last = from !== undefined && to !== undefined ? to : hub(lastColour);
    add([endsDiffer ? add([first]) : first, last]);
  }
  // With no end fixed, a cycle can be read as a tour in either direction.
  return { cycleGraph: withVertices(graph, added), toursPerCycle: fixed === undefined ? 2 : 1 };
}

/** Copies a graph with up to eight more vertices, each given as a list of its neighbours among the vertices before it. */
function withVertices(graph: Graph, added: readonly number[][]): Graph {
  const size = graph.size + added.length;
  /** Bit i of a vertex's entry is set if added vertex i lists it. */
  const listedBy = new Uint8Array(size);
  for (const [i, neighbours] of added.entries()) for (const neighbour of neighbours) listedBy[neighbour] |= 1 << i;
  const arcCount = added.reduce((sum, { length }) => sum + 2 * length, graph.targets.length);
  const starts = new Int32Array(size + 1);
  const targets = new Int32Array(arcCount);
  let count = 0;
  for (let vertex = 0; vertex < size; vertex++) {
    if (vertex >= graph.size) for (const neighbour of added[vertex - graph.size]) targets[count++] = neighbour;
    else
      for (let arc = graph.starts[vertex]; arc < graph.starts[vertex + 1]; arc++) targets[count++] = graph.targets[arc];
    for (let i = 0; i < added.length; i++) if (listedBy[vertex] & (1 << i)) targets[count++] = graph.size + i;
    starts[vertex + 1] = count;
  }
  return { size, starts, targets };
}

/** Lists the squares of a Hamiltonian cycle in order, starting at `from` or finishing at `to`, without the added vertices. */
export function readTour(mates: Int32Array, squareCount: number, { closed, from, to }: Ends): Int32Array {
  const isEnd = (square: number): boolean => Math.max(mates[2 * square], mates[2 * square + 1]) >= squareCount;
  let at = from ?? to ?? 0;
  while (!closed && !isEnd(at)) at++;
  const tour = new Int32Array(squareCount);
  for (let i = 0, previous = Math.max(mates[2 * at], mates[2 * at + 1]); i < squareCount; i++) {
    tour[i] = at;
    at = nextOnCycle(mates, at, previous);
    previous = tour[i];
  }
  return from === undefined && to !== undefined ? tour.reverse() : tour;
}
