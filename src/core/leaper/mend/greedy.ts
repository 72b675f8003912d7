// Connects the terminals, which are a graph's first vertices, with few of the others. They must be connectable.
import { findRoot, unite } from "../../graph/union-find.js";
import { type Graph, neighboursOf } from "../../graph/graph.js";

/** Vertices that join this many components are all taken in the first pass, whether or not some join more. */
const MOST_JOINED = 8;

/** Returns the vertices to add. None of them can be dropped. */
export function connectGreedily(graph: Graph, terminalCount: number): number[] {
  const isIn = new Uint8Array(graph.size).fill(1, 0, terminalCount);
  const parents = new Int32Array(graph.size).map((_, vertex) => vertex);
  const added: number[] = [];
  const add = (vertex: number): void => {
    isIn[vertex] = 1;
    added.push(vertex);
    for (const other of neighboursOf(graph, vertex)) if (isIn[other] === 1) unite(parents, vertex, other);
  };

  // Single vertices come first, and those that join the most components before the others.
  for (let least = MOST_JOINED; least >= 2; least--) {
    for (let vertex = terminalCount; vertex < graph.size; vertex++) {
      if (isIn[vertex] === 1) continue;
      const roots = new Set<number>();
      for (const other of neighboursOf(graph, vertex)) if (isIn[other] === 1) roots.add(findRoot(parents, other));
      if (roots.size >= least) add(vertex);
    }
  }
  // Each component that is still apart then takes a shortest path to the nearest other one.
  for (let terminal = 1; terminal < terminalCount; terminal++)
    while (findRoot(parents, terminal) !== 0) findPathOut(graph, terminal, parents, isIn).forEach(add);

  for (const vertex of added.toReversed()) {
    isIn[vertex] = 0;
    if (!areConnected(graph, terminalCount, isIn)) isIn[vertex] = 1;
  }
  return added.filter((vertex) => isIn[vertex] === 1);
}

/** A breadth-first search from a terminal's whole component. It returns the vertices between that and another component. */
function findPathOut(graph: Graph, terminal: number, parents: Int32Array, isIn: Uint8Array): number[] {
  const root = findRoot(parents, terminal);
  const cameFrom = new Int32Array(graph.size).fill(-1);
  const queue: number[] = [];
  for (let vertex = root; vertex < graph.size; vertex++) if (findRoot(parents, vertex) === root) queue.push(vertex);
  for (const vertex of queue) cameFrom[vertex] = vertex;
  for (const vertex of queue) {
    for (const other of neighboursOf(graph, vertex)) {
      if (cameFrom[other] !== -1) continue;
      cameFrom[other] = vertex;
      queue.push(other);
      if (isIn[other] === 0) continue;
      const path: number[] = [];
      for (let at = vertex; isIn[at] === 0; at = cameFrom[at]) path.push(at);
      return path;
    }
  }
  throw new Error("The terminals cannot be connected");
}

function areConnected({ starts, targets }: Graph, terminalCount: number, isIn: Uint8Array): boolean {
  const isUnvisited = isIn.slice();
  const queue = [0];
  isUnvisited[0] = 0;
  for (const vertex of queue) {
    for (let arc = starts[vertex]; arc < starts[vertex + 1]; arc++) {
      if (isUnvisited[targets[arc]] === 1) queue.push(targets[arc]);
      isUnvisited[targets[arc]] = 0;
    }
  }
  return !isUnvisited.subarray(0, terminalCount).includes(1);
}
