import type { Budget } from "../../budget.js";
import type { Graph } from "../move-graph.js";

export const OPEN = 0;
export const TAKEN = 1;
export const BARRED = 2;

/**
 * Which edges a cycle through every vertex takes, as far as that is chosen, and all that plainly follows: a vertex with
 * two edges left takes both, one that has taken two bars the rest, and the edge that would close a short loop is barred.
 * An edge is named by either of its two places in `graph.targets`.
 */
export class Choices {
  readonly states: Uint8Array;
  /** For each place, the other place of its edge. */
  readonly twins: Int32Array;
  /** By vertex: its edges that are not barred, and those that are taken. */
  readonly leftCounts: Int32Array;
  readonly takenCounts: Uint8Array;
  takenCount = 0;
  /** How many edges are chosen. `undoTo` goes back to such a count. */
  depth = 0;
  /** The vertex at which the last contradiction showed. */
  culprit = 0;

  /** For the end of a path of taken edges, its other end. */
  private readonly farEnds: Int32Array;
  private readonly trail: Int32Array;
  private readonly pending: number[] = [];

  constructor(
    readonly graph: Graph,
    private readonly budget: Budget,
  ) {
    const { size, starts, targets } = graph;
    this.states = new Uint8Array(targets.length);
    this.twins = pairPlaces(graph);
    this.leftCounts = new Int32Array(size).map((_, vertex) => starts[vertex + 1] - starts[vertex]);
    this.takenCounts = new Uint8Array(size);
    this.farEnds = new Int32Array(size).map((_, vertex) => vertex);
    this.trail = new Int32Array(targets.length / 2);
    for (let vertex = 0; vertex < size; vertex++) if (this.leftCounts[vertex] <= 2) this.pending.push(vertex);
    budget.spend(4 * targets.length);
  }

  get isComplete(): boolean {
    return this.takenCount === this.graph.size;
  }

  /** Takes an open edge. False is a contradiction. */
  take(edge: number): boolean {
    const { farEnds, takenCounts, twins } = this;
    const { size, starts, targets } = this.graph;
    const a = targets[twins[edge]];
    const b = targets[edge];
    this.culprit = takenCounts[a] === 2 ? a : b;
    if (takenCounts[this.culprit] === 2 || (farEnds[a] === b && this.takenCount + 1 < size)) return false;
    this.choose(edge, TAKEN);
    takenCounts[a]++;
    takenCounts[b]++;
    if (++this.takenCount === size) return true;

    const first = Math.min(farEnds[a], farEnds[b]);
    const last = Math.max(farEnds[a], farEnds[b]);
    farEnds[first] = last;
    farEnds[last] = first;
    for (let closing = starts[first]; closing < starts[first + 1] && this.takenCount + 1 < size; closing++) {
      if (targets[closing] === last && this.states[closing] === OPEN) this.bar(closing);
    }
    return true;
  }

  bar(edge: number): void {
    this.choose(edge, BARRED);
    this.leftCounts[this.graph.targets[edge]]--;
    this.leftCounts[this.graph.targets[this.twins[edge]]]--;
  }

  /** Draws every plain conclusion. False is a contradiction. */
  settle(): boolean {
    const { pending, states, leftCounts, takenCounts } = this;
    const { starts } = this.graph;
    let steps = 0;
    let holds = true;
    for (let vertex = pending.pop(); vertex !== undefined && holds; vertex = pending.pop()) {
      steps += 2;
      if (leftCounts[vertex] < 2) {
        this.culprit = vertex;
        holds = false;
      } else if ((takenCounts[vertex] === 2) !== (leftCounts[vertex] === 2)) {
        steps += starts[vertex + 1] - starts[vertex];
        for (let edge = starts[vertex]; edge < starts[vertex + 1] && holds; edge++) {
          if (states[edge] !== OPEN) continue;
          if (takenCounts[vertex] === 2) this.bar(edge);
          else holds = this.take(edge);
        }
      }
    }
    this.budget.spend(steps);
    return holds;
  }

  undoTo(depth: number): void {
    const { states, twins, farEnds, takenCounts, leftCounts } = this;
    const { size, targets } = this.graph;
    this.pending.length = 0;
    while (this.depth > depth) {
      const edge = this.trail[--this.depth];
      const a = targets[twins[edge]];
      const b = targets[edge];
      if (states[edge] === BARRED) {
        leftCounts[a]++;
        leftCounts[b]++;
      } else if (this.takenCount-- === size) {
        takenCounts[a]--;
        takenCounts[b]--;
      } else {
        // A vertex within a path still has the far end that it had when it stopped being an end.
        farEnds[--takenCounts[a] === 0 ? a : farEnds[a]] = a;
        farEnds[--takenCounts[b] === 0 ? b : farEnds[b]] = b;
      }
      states[edge] = states[twins[edge]] = OPEN;
    }
  }

  private choose(edge: number, state: number): void {
    this.states[edge] = this.states[this.twins[edge]] = state;
    this.trail[this.depth++] = edge;
    this.pending.push(this.graph.targets[edge], this.graph.targets[this.twins[edge]]);
  }
}

/** Each edge is looked up at its lesser end, since hubs come last. */
function pairPlaces({ size, starts, targets }: Graph): Int32Array {
  const twins = new Int32Array(targets.length);
  for (let vertex = 0; vertex < size; vertex++) {
    for (let edge = starts[vertex]; edge < starts[vertex + 1]; edge++) {
      if (targets[edge] > vertex) continue;
      let twin = starts[targets[edge]];
      while (targets[twin] !== vertex) twin++;
      twins[edge] = twin;
      twins[twin] = edge;
    }
  }
  return twins;
}
