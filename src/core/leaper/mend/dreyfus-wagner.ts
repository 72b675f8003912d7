// Finds a node-weighted Steiner tree exactly, by the dynamic programming of Dreyfus and Wagner.
//
// The terminals are the graph's first vertices and cost nothing. Every other vertex costs one. For each set of terminals
// and each vertex, the table has the cost of the cheapest tree that holds them all. Such a tree either branches at the
// vertex into trees for two smaller sets, or is a tree of the same set at a neighbour, with the vertex added.
import { Budget, BYTES_PER_EFFORT, type Effort, resourcesFor, unlessOutOfMemory } from "../../budget.js";
import { type Graph, neighboursOf } from "../../graph/graph.js";

/** A step is one sum of two entries, and takes about 2 ns. */
const STEPS = { atEffortOne: 2_500_000_000, perVertex: 20, perArc: 3 };
/** Node 20 has no longer typed array. */
const MAX_TABLE_BYTES = 2 ** 33;
const UNREACHED = 0xffff;

/**
 * Returns the vertices to add. The work is known in advance, so a search that could not finish is not begun. The result
 * is then the effort that it needs, which is infinite if its table would be too large.
 */
export function findSteinerTree(
  graph: Graph,
  terminalCount: number,
  { effort, onProgress, machine }: Effort,
): number[] | number {
  const { size, targets } = graph;
  // The last terminal is the root, and is in no set.
  const root = terminalCount - 1;
  const bytes = 2 ** root * size * Uint16Array.BYTES_PER_ELEMENT;
  if (bytes > Math.min(MAX_TABLE_BYTES, resourcesFor(effort, machine).mostBytes)) return Infinity;
  const stepsPerSet = STEPS.perVertex * size + STEPS.perArc * targets.length;
  const budget = new Budget((3 ** root / 2) * size + 2 ** root * stepsPerSet, onProgress);
  const effortNeeded = Math.max(budget.steps / STEPS.atEffortOne, bytes / BYTES_PER_EFFORT);
  if (effortNeeded > effort) return Math.ceil(effortNeeded);

  const table = unlessOutOfMemory(() => new Uint16Array(2 ** root * size).fill(UNREACHED));
  if (table === "memory") return Infinity;
  const costOf = (vertex: number): number => Number(vertex > root);
  /** Each split of a set into two is met once, by the part that lacks the set's lowest terminal. */
  const nextPart = (set: number, part: number): number => (part - 1) & set & (set - 1);
  const all = 2 ** root - 1;
  for (let set = 1; set <= all; set++) {
    const costs = table.subarray(set * size, (set + 1) * size);
    let steps = stepsPerSet;
    for (let part = nextPart(set, 0); part !== 0; part = nextPart(set, part)) {
      keepLeastSums(table, set * size, part * size, (set ^ part) * size, size);
      steps += size;
    }
    // A branching vertex was paid for in both parts.
    for (let vertex = terminalCount; vertex < size; vertex++) if (costs[vertex] < UNREACHED) costs[vertex]--;
    if (nextPart(set, 0) === 0) costs[Math.log2(set)] = 0;
    spread(graph, costs, costOf);
    budget.spend(steps);
  }

  const added = new Set<number>();
  const trees = [[all, root]];
  for (const [set, vertex] of trees) {
    const cost = table[set * size + vertex];
    if (vertex > root) added.add(vertex);
    if (cost === 0) continue;
    const previous = neighboursOf(graph, vertex).find((other) => table[set * size + other] + costOf(vertex) === cost);
    if (previous !== undefined) {
      trees.push([set, previous]);
      continue;
    }
    let part = nextPart(set, 0);
    while (part !== 0 && table[part * size + vertex] + table[(set ^ part) * size + vertex] - costOf(vertex) !== cost)
      part = nextPart(set, part);
    trees.push([part, vertex], [set ^ part, vertex]);
  }
  return [...added];
}

function keepLeastSums(table: Uint16Array, target: number, first: number, second: number, size: number): void {
  for (let vertex = 0; vertex < size; vertex++) {
    const sum = table[first + vertex] + table[second + vertex];
    if (sum < table[target + vertex]) table[target + vertex] = sum;
  }
}

/** Lowers each cost to that of coming from a neighbour, by Dijkstra's algorithm with a bucket for each cost. */
function spread({ starts, targets }: Graph, costs: Uint16Array, costOf: (vertex: number) => number): void {
  const buckets: (number[] | undefined)[] = [];
  const enqueue = (vertex: number, cost: number): void => {
    costs[vertex] = cost;
    buckets[cost] ??= [];
    buckets[cost].push(vertex);
  };
  for (let vertex = 0; vertex < costs.length; vertex++) if (costs[vertex] < UNREACHED) enqueue(vertex, costs[vertex]);
  for (let cost = 0; cost < buckets.length; cost++) {
    for (const vertex of buckets[cost] ?? []) {
      if (costs[vertex] < cost) continue;
      for (let arc = starts[vertex]; arc < starts[vertex + 1]; arc++) {
        const other = targets[arc];
        if (cost + costOf(other) < costs[other]) enqueue(other, cost + costOf(other));
      }
    }
  }
}
