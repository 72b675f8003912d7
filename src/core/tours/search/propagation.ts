import type { Budget } from "../../budget.js";
import { findArc, type Graph } from "../../graph/graph.js";
import { COSTS } from "../costs.js";

export const UNDECIDED = 0;
export const INCLUDED = 1;
export const EXCLUDED = 2;

/**
 * Records which edges the search has included in the Hamiltonian cycle or excluded from it, and does constraint propagation
 * by three rules. A vertex with only two possible edges includes both. A vertex with two included edges excludes the rest.
 * An edge that would close a cycle too early is excluded. Either of an edge's two arcs stands for the edge.
 */
export class Propagator {
  readonly states: Uint8Array;
  readonly reverseArcs: Int32Array;
  /** These count each vertex's edges that are not excluded, and those that are included. */
  readonly possibleDegrees: Int32Array;
  readonly includedDegrees: Uint8Array;
  includedCount = 0;
  trailLength = 0;
  /** This is the vertex at which the last conflict was found. */
  conflictVertex = 0;

  /** For a vertex at one end of a path of included edges, this holds the other end. */
  private readonly otherEnds: Int32Array;
  /** The trail lists the decided edges in order, so that `undoTo` can go back to an earlier `trailLength`. */
  private readonly trail: Int32Array;
  private readonly pending: number[] = [];

  constructor(
    readonly graph: Graph,
    private readonly budget: Budget,
  ) {
    const { size, starts, targets } = graph;
    this.states = new Uint8Array(targets.length);
    this.reverseArcs = findReverseArcs(graph);
    this.possibleDegrees = new Int32Array(size).map((_, vertex) => starts[vertex + 1] - starts[vertex]);
    this.includedDegrees = new Uint8Array(size);
    this.otherEnds = new Int32Array(size).map((_, vertex) => vertex);
    this.trail = new Int32Array(targets.length / 2);
    for (let vertex = 0; vertex < size; vertex++) if (this.possibleDegrees[vertex] <= 2) this.pending.push(vertex);
    budget.spend(COSTS.setUpPerArc * targets.length);
  }

  get isComplete(): boolean {
    return this.includedCount === this.graph.size;
  }

  /** Includes an undecided edge, and returns false on a conflict. */
  include(arc: number): boolean {
    const { otherEnds, includedDegrees, reverseArcs } = this;
    const { size, targets } = this.graph;
    const a = targets[reverseArcs[arc]];
    const b = targets[arc];
    this.conflictVertex = includedDegrees[a] === 2 ? a : b;
    if (includedDegrees[this.conflictVertex] === 2 || (otherEnds[a] === b && this.includedCount + 1 < size))
      return false;
    this.assign(arc, INCLUDED);
    includedDegrees[a]++;
    includedDegrees[b]++;
    this.includedCount++;

    const first = otherEnds[a];
    const last = otherEnds[b];
    otherEnds[first] = last;
    otherEnds[last] = first;
    const closing = this.includedCount + 1 < size ? findArc(this.graph, first, last) : -1;
    if (closing >= 0 && this.states[closing] === UNDECIDED) this.exclude(closing);
    return true;
  }

  exclude(arc: number): void {
    this.assign(arc, EXCLUDED);
    this.possibleDegrees[this.graph.targets[arc]]--;
    this.possibleDegrees[this.graph.targets[this.reverseArcs[arc]]]--;
  }

  /** Applies the rules until nothing more follows, and returns false on a conflict. */
  propagate(): boolean {
    const { pending, states, possibleDegrees, includedDegrees } = this;
    const { starts } = this.graph;
    let steps = 0;
    let isConsistent = true;
    for (let vertex = pending.pop(); vertex !== undefined && isConsistent; vertex = pending.pop()) {
      steps += COSTS.propagatePerVertex;
      if (possibleDegrees[vertex] < 2) {
        this.conflictVertex = vertex;
        isConsistent = false;
      } else if ((includedDegrees[vertex] === 2) !== (possibleDegrees[vertex] === 2)) {
        steps += starts[vertex + 1] - starts[vertex];
        for (let arc = starts[vertex]; arc < starts[vertex + 1] && isConsistent; arc++) {
          if (states[arc] !== UNDECIDED) continue;
          if (includedDegrees[vertex] === 2) this.exclude(arc);
          else isConsistent = this.include(arc);
        }
      }
    }
    this.budget.spend(steps);
    return isConsistent;
  }

  undoTo(trailLength: number): void {
    const { states, reverseArcs, otherEnds, includedDegrees, possibleDegrees } = this;
    const { targets } = this.graph;
    this.pending.length = 0;
    while (this.trailLength > trailLength) {
      const arc = this.trail[--this.trailLength];
      const a = targets[reverseArcs[arc]];
      const b = targets[arc];
      if (states[arc] === EXCLUDED) {
        possibleDegrees[a]++;
        possibleDegrees[b]++;
      } else {
        this.includedCount--;
        // A vertex inside a path still records the other end that it had when it was last an end itself.
        otherEnds[--includedDegrees[a] === 0 ? a : otherEnds[a]] = a;
        otherEnds[--includedDegrees[b] === 0 ? b : otherEnds[b]] = b;
      }
      states[arc] = UNDECIDED;
      states[reverseArcs[arc]] = UNDECIDED;
    }
  }

  private assign(arc: number, state: number): void {
    this.states[arc] = state;
    this.states[this.reverseArcs[arc]] = state;
    this.trail[this.trailLength++] = arc;
    this.pending.push(this.graph.targets[arc], this.graph.targets[this.reverseArcs[arc]]);
  }
}

function findReverseArcs(graph: Graph): Int32Array {
  const { size, starts, targets } = graph;
  const reverseArcs = new Int32Array(targets.length);
  for (let vertex = 0; vertex < size; vertex++) {
    for (let arc = starts[vertex]; arc < starts[vertex + 1]; arc++) {
      if (targets[arc] > vertex) continue;
      reverseArcs[arc] = findArc(graph, targets[arc], vertex);
      reverseArcs[reverseArcs[arc]] = arc;
    }
  }
  return reverseArcs;
}
