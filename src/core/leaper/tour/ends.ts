// An open tour is a cycle through some added vertices, which stand for its ends.
import type { Graph } from "../move-graph.js";
import type { Ends, Sides } from "./obstacles.js";

/**
 * A free end is a hub, joined to every square where that end could be. The two ends are joined by a chain of vertices with
 * no other edges, which every cycle must take. Where moves change side, so do all the added edges, which keeps the
 * test for a set of loops exact.
 */
export function closeEnds(
  graph: Graph,
  { closed, from, to }: Ends,
  { sideOf, sizes }: Sides,
): { cycleGraph: Graph; toursPerCycle: number } {
  if (closed) return { cycleGraph: graph, toursPerCycle: 1 };
  const added: number[][] = [];
  const add = (neighbours: number[]): number => graph.size + added.push(neighbours) - 1;
  const hub = (side: number): number => {
    const squares: number[] = [];
    for (let square = 0; square < graph.size; square++) {
      if ((sideOf?.[square] ?? side) === side && square !== from && square !== to) squares.push(square);
    }
    return add(squares);
  };
  const endsDiffer = sideOf !== undefined && sizes[0] === sizes[1];
  const larger = Number(sizes[1] > sizes[0]);
  const fixed = from ?? to;
  if (fixed === undefined && !endsDiffer) {
    hub(larger);
  } else {
    const first = fixed ?? hub(0);
    const last =
      (from === undefined ? undefined : to) ?? hub(endsDiffer ? 1 - (fixed === undefined ? 0 : sideOf[fixed]) : larger);
    add([endsDiffer ? add([first]) : first, last]);
  }
  return { cycleGraph: withVertices(graph, added), toursPerCycle: fixed === undefined ? 2 : 1 };
}

/** Each added vertex lists its neighbours among those before it. */
function withVertices(graph: Graph, added: readonly number[][]): Graph {
  const size = graph.size + added.length;
  const starts = new Int32Array(size + 1);
  added.forEach((neighbours, i) => {
    starts[graph.size + i + 1] += neighbours.length;
    for (const neighbour of neighbours) starts[neighbour + 1]++;
  });
  for (let vertex = 0; vertex < size; vertex++) {
    starts[vertex + 1] += starts[vertex] + (vertex < graph.size ? graph.starts[vertex + 1] - graph.starts[vertex] : 0);
  }
  const targets = new Int32Array(starts[size]);
  const free = starts.slice();
  for (let vertex = 0; vertex < graph.size; vertex++) {
    for (let edge = graph.starts[vertex]; edge < graph.starts[vertex + 1]; edge++)
      targets[free[vertex]++] = graph.targets[edge];
  }
  added.forEach((neighbours, i) => {
    for (const neighbour of neighbours) {
      targets[free[graph.size + i]++] = neighbour;
      targets[free[neighbour]++] = graph.size + i;
    }
  });
  return { size, starts, targets };
}

/** The squares of a cycle in order, the right way round. `mates` has each vertex's two neighbours on it. */
export function openTour(mates: Int32Array, squareCount: number, { closed, from, to }: Ends): Int32Array {
  const isEnd = (square: number): boolean => Math.max(mates[2 * square], mates[2 * square + 1]) >= squareCount;
  let at = from ?? to ?? 0;
  while (!closed && !isEnd(at)) at++;
  const tour = new Int32Array(squareCount);
  for (let i = 0, before = Math.max(mates[2 * at], mates[2 * at + 1]); i < squareCount; i++) {
    tour[i] = at;
    at = mates[2 * at] ^ mates[2 * at + 1] ^ before;
    before = tour[i];
  }
  return from === undefined && to !== undefined ? tour.reverse() : tour;
}
