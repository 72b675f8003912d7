import type { Graph } from "../../graph/graph.js";
import { EXCLUDED } from "./propagation.js";

/**
 * A graph with a Hamiltonian cycle is connected, and stays so when any one vertex is removed. This is Hopcroft and Tarjan's
 * depth-first search for a vertex that breaks that rule, an articulation point. It reuses its arrays between searches.
 */
export class ArticulationFinder {
  /** This holds each vertex's discovery time, from 1, or 0 if the last search did not reach it. */
  readonly times: Int32Array;
  /** A vertex's low point is the earliest discovery time that its subtree has an edge to. */
  private readonly lows: Int32Array;
  private readonly cursors: Int32Array;
  private readonly stack: Int32Array;

  constructor(private readonly graph: Graph) {
    this.times = new Int32Array(graph.size);
    this.lows = new Int32Array(graph.size);
    this.cursors = new Int32Array(graph.size);
    this.stack = new Int32Array(graph.size);
  }

  /** Returns an articulation point, or "disconnected", or nothing if the graph is biconnected. It ignores excluded edges. */
  find(states?: Uint8Array): number | "disconnected" | undefined {
    const { times, lows, cursors, stack } = this;
    const { size, starts, targets } = this.graph;
    times.fill(0);
    let time = 1;
    times[0] = time;
    lows[0] = time;
    cursors[0] = starts[0];
    for (let top = 0; top >= 0;) {
      const vertex = stack[top];
      let arc = cursors[vertex];
      let low = lows[vertex];
      let child = -1;
      for (const end = starts[vertex + 1]; arc < end && child < 0; arc++) {
        if (states?.[arc] === EXCLUDED) continue;
        const discovered = times[targets[arc]];
        if (discovered === 0) child = targets[arc];
        else if (discovered < low) low = discovered;
      }
      cursors[vertex] = arc;
      lows[vertex] = low;
      if (child >= 0) {
        if (top === 0 && time > 1) return vertex;
        stack[++top] = child;
        times[child] = ++time;
        lows[child] = time;
        cursors[child] = starts[child];
      } else if (--top > 0) {
        if (low >= times[stack[top]]) return stack[top];
        lows[stack[top]] = Math.min(lows[stack[top]], low);
      }
    }
    return time < size ? "disconnected" : undefined;
  }
}
