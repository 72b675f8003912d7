// Finds a move graph's regions, which are its strongly connected components, by Tarjan's algorithm without recursion.
import type { Graph } from "./graph.js";

export interface Regions {
  /** This has the number of each vertex's region, from 0. */
  regionOf: Int32Array;
  regionCount: number;
}

const NONE = -1;

export function findRegions({ size, starts, targets }: Graph): Regions {
  const regionOf = new Int32Array(size).fill(NONE);
  // Visited vertices wait on a stack until their region is known. A vertex's low link is the lowest place on that stack,
  // counted from 1, that it is known to reach. It is 0 before the visit, and above every place once the region is known.
  const waiting = new Int32Array(size);
  const lowLinks = new Int32Array(size);
  /** For each vertex on the path of the depth-first search, these have its place on the stack and its next arc. */
  const [places, arcs] = [new Int32Array(size), new Int32Array(size)];
  let regionCount = 0;
  let waitingCount = 0;
  let depth = -1;
  const visit = (vertex: number): void => {
    waiting[waitingCount++] = vertex;
    lowLinks[vertex] = waitingCount;
    places[++depth] = waitingCount;
    arcs[depth] = starts[vertex];
  };

  for (let root = 0; root < size; root++) {
    if (lowLinks[root] === 0) visit(root);
    while (depth >= 0) {
      const vertex = waiting[places[depth] - 1];
      const end = starts[vertex + 1];
      let arc = arcs[depth];
      let lowLink = lowLinks[vertex];
      for (; arc < end && lowLinks[targets[arc]] !== 0; arc++) lowLink = Math.min(lowLink, lowLinks[targets[arc]]);
      lowLinks[vertex] = lowLink;
      if (arc < end) {
        // The same arc is read again on the way back, for its target's low link.
        arcs[depth] = arc;
        visit(targets[arc]);
      } else if (lowLink === places[depth--]) {
        while (waitingCount >= lowLink) {
          const member = waiting[--waitingCount];
          regionOf[member] = regionCount;
          lowLinks[member] = size + 1;
        }
        regionCount++;
      }
    }
  }
  return { regionOf, regionCount };
}

/** Lists the vertices of each region, in breadth-first order from its lowest-numbered vertex. */
export function listMembers(graph: Graph, { regionOf } = findRegions(graph)): Int32Array[] {
  const { size, starts, targets } = graph;
  const order = new Int32Array(size);
  const isVisited = new Uint8Array(size);
  const regions: Int32Array[] = [];
  for (let root = 0, end = 0; end < size; root++) {
    if (isVisited[root] === 1) continue;
    const first = end;
    isVisited[root] = 1;
    order[end++] = root;
    for (let head = first; head < end; head++) {
      for (let arc = starts[order[head]]; arc < starts[order[head] + 1]; arc++) {
        const other = targets[arc];
        if (isVisited[other] === 1 || regionOf[other] !== regionOf[root]) continue;
        isVisited[other] = 1;
        order[end++] = other;
      }
    }
    regions.push(order.subarray(first, end));
  }
  return regions;
}
