import type { Graph } from "../move-graph.js";
import { BARRED } from "./choices.js";

/** Hopcroft and Tarjan's search for what a cycle through every vertex cannot have. It keeps its arrays between searches. */
export class CutFinder {
  /** By vertex: when it was met, from 1, and the earliest that its subtree has an edge to. */
  readonly times: Int32Array;
  private readonly lows: Int32Array;
  private readonly cursors: Int32Array;
  private readonly stack: Int32Array;

  constructor(private readonly graph: Graph) {
    this.times = new Int32Array(graph.size);
    this.lows = new Int32Array(graph.size);
    this.cursors = new Int32Array(graph.size);
    this.stack = new Int32Array(graph.size);
  }

  /** A vertex without which the graph falls apart, or "apart" if it has already, leaving out the edges that are barred. */
  find(states?: Uint8Array): number | "apart" | undefined {
    const { times, lows, cursors, stack } = this;
    const { size, starts, targets } = this.graph;
    times.fill(0);
    let time = (times[0] = lows[0] = 1);
    cursors[0] = starts[0];
    for (let top = 0; top >= 0;) {
      const vertex = stack[top];
      let edge = cursors[vertex];
      let low = lows[vertex];
      let child = -1;
      for (const end = starts[vertex + 1]; edge < end && child < 0; edge++) {
        if (states?.[edge] === BARRED) continue;
        const met = times[targets[edge]];
        if (met === 0) child = targets[edge];
        else if (met < low) low = met;
      }
      cursors[vertex] = edge;
      lows[vertex] = low;
      if (child >= 0) {
        if (top === 0 && time > 1) return vertex;
        times[(stack[++top] = child)] = lows[child] = ++time;
        cursors[child] = starts[child];
      } else if (--top > 0) {
        if (low >= times[stack[top]]) return stack[top];
        lows[stack[top]] = Math.min(lows[stack[top]], low);
      }
    }
    return time < size ? "apart" : undefined;
  }
}
