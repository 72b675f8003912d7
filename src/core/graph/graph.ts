/**
 * A graph in compressed sparse row form. An arc is an index into `targets`, and the arcs that leave vertex v run from
 * `starts[v]` up to `starts[v + 1]`. A move that can be taken back is an edge, which is stored as two arcs.
 */
export interface Graph {
  size: number;
  starts: Int32Array;
  targets: Int32Array;
}

/** Makes a graph from each vertex's neighbours. */
export function graphOf(neighbours: readonly number[][]): Graph {
  const size = neighbours.length;
  const starts = new Int32Array(size + 1);
  for (let vertex = 0; vertex < size; vertex++) starts[vertex + 1] = starts[vertex] + neighbours[vertex].length;
  return { size, starts, targets: Int32Array.from(neighbours.flat()) };
}

export function neighboursOf({ starts, targets }: Graph, vertex: number): Int32Array {
  return targets.subarray(starts[vertex], starts[vertex + 1]);
}

/**
 * Returns the arc from the lower-numbered of two vertices to the other, or -1 if they are not neighbours. It looks from the
 * lower one because a tour's added vertices, which can have an arc to every square, have the highest numbers.
 */
export function findArc({ starts, targets }: Graph, a: number, b: number): number {
  const lower = Math.min(a, b);
  for (let arc = starts[lower]; arc < starts[lower + 1]; arc++) if (targets[arc] === a + b - lower) return arc;
  return -1;
}
