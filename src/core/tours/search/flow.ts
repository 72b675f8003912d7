import type { Budget } from "../../budget.js";
import { COSTS } from "../costs.js";
import { INCLUDED, type Propagator, UNDECIDED } from "./propagation.js";

/**
 * Prunes the search with a flow relaxation. If there is a Hamiltonian cycle, then every vertex can send two units and receive
 * two, with at most one unit on each arc. In a bipartite graph such a flow exists exactly when a 2-factor does, and in others
 * it is a slightly weaker condition. Given one flow, an arc can differ in another only if it lies on a cycle of the residual
 * graph, so an arc between two strongly connected components is decided. This is Régin's filtering for matchings.
 *
 * The residual graph has a node 2v for vertex v as a sender, and a node 2v + 1 for v as a receiver.
 */
export class Flow {
  /** This holds the flow on each arc, 0 or 1. */
  readonly units: Uint8Array;

  /** This holds the units that each node sends or receives. */
  private readonly loads: Uint8Array;
  // The other arrays are working space for each node, which `augment` and `findComponents` both use.
  private readonly marks: Int32Array;
  private readonly parentArcs: Int32Array;
  private readonly cursors: Int32Array;
  private readonly stack: Int32Array;
  private readonly unfinished: Int32Array;

  /** The flow starts from `mates`, a 2-factor that need not be complete. */
  constructor(
    private readonly propagator: Propagator,
    mates: Int32Array,
    private readonly budget: Budget,
  ) {
    const { size, targets } = propagator.graph;
    const nodeArray = (): Int32Array => new Int32Array(2 * size);
    this.units = new Uint8Array(targets.length).map((_, arc) => {
      const sender = targets[propagator.reverseArcs[arc]];
      return Number(mates[2 * sender] === targets[arc] || mates[2 * sender + 1] === targets[arc]);
    });
    this.loads = new Uint8Array(2 * size);
    this.marks = nodeArray();
    this.parentArcs = nodeArray();
    this.cursors = nodeArray();
    this.stack = nodeArray();
    this.unfinished = nodeArray();
  }

  /** Adjusts the last flow to the edges decided since. It returns false if no flow exists, or if the budget runs out. */
  repair(): boolean {
    const { units, loads, propagator } = this;
    const { states, includedDegrees } = propagator;
    const { size, starts, targets } = propagator.graph;
    for (let node = 0; node < 2 * size; node++) loads[node] = includedDegrees[node >> 1];
    for (let vertex = 0; vertex < size; vertex++) {
      for (let arc = starts[vertex]; arc < starts[vertex + 1]; arc++) {
        if (states[arc] !== UNDECIDED) units[arc] = states[arc] === INCLUDED ? 1 : 0;
        if (states[arc] !== UNDECIDED || units[arc] === 0) continue;
        const receiver = 2 * targets[arc] + 1;
        if (loads[2 * vertex] === 2 || loads[receiver] === 2) units[arc] = 0;
        loads[2 * vertex] += units[arc];
        loads[receiver] += units[arc];
      }
    }
    this.budget.spend(targets.length);
    this.marks.fill(0);
    for (let vertex = 0, mark = 0; vertex < size; vertex++) {
      while (loads[2 * vertex] < 2) {
        propagator.conflictVertex = vertex;
        if (this.budget.isSpent || !this.augment(2 * vertex, ++mark)) return false;
      }
    }
    return true;
  }

  /** Includes each undecided edge that every flow uses, and excludes each that none uses. It returns false on a conflict. */
  filterEdges(): boolean {
    const { units, propagator, marks: components } = this;
    const { states, includedDegrees } = propagator;
    const { size, starts, targets } = propagator.graph;
    this.findComponents();
    for (let vertex = 0; vertex < size; vertex++) {
      for (let arc = starts[vertex]; arc < starts[vertex + 1] && includedDegrees[vertex] < 2; arc++) {
        if (states[arc] !== UNDECIDED || components[2 * vertex] === components[2 * targets[arc] + 1]) continue;
        if (units[arc] === 0) propagator.exclude(arc);
        else if (!propagator.include(arc)) return false;
      }
    }
    this.budget.spend(COSTS.flowFilterPerArc * targets.length);
    return true;
  }

  /** Returns the node that this arc leads to in the residual graph, or -1. A sender can add a unit, and a receiver return one. */
  private follow(node: number, arc: number): number {
    const { states, reverseArcs, graph } = this.propagator;
    if (states[arc] !== UNDECIDED) return -1;
    if ((node & 1) === 0) return this.units[arc] === 0 ? 2 * graph.targets[arc] + 1 : -1;
    return this.units[reverseArcs[arc]] === 1 ? 2 * graph.targets[arc] : -1;
  }

  /** Sends one more unit from `root`, along a shortest augmenting path to a receiver that has fewer than two. */
  private augment(root: number, mark: number): boolean {
    const { marks, parentArcs, stack: queue, loads, units } = this;
    const { reverseArcs } = this.propagator;
    const { starts, targets } = this.propagator.graph;
    marks[root] = mark;
    queue[0] = root;
    for (let head = 0, end = 1; head < end; head++) {
      const node = queue[head];
      this.budget.spend(starts[(node >> 1) + 1] - starts[node >> 1]);
      for (let arc = starts[node >> 1]; arc < starts[(node >> 1) + 1]; arc++) {
        const next = this.follow(node, arc);
        if (next < 0 || marks[next] === mark) continue;
        marks[next] = mark;
        queue[end++] = next;
        parentArcs[next] = arc;
        if ((next & 1) === 0 || loads[next] === 2) continue;
        loads[root]++;
        loads[next]++;
        for (let at = next; at !== root; at = 2 * targets[reverseArcs[parentArcs[at]]] + (~at & 1)) {
          units[at & 1 ? parentArcs[at] : reverseArcs[parentArcs[at]]] = at & 1;
        }
        return true;
      }
    }
    return false;
  }

  /** Finds strongly connected components by Tarjan's algorithm, and leaves a negative label for each node's in `marks`. */
  private findComponents(): void {
    const { marks: times, parentArcs: lows, cursors, stack, unfinished } = this;
    const { starts } = this.propagator.graph;
    const { includedDegrees } = this.propagator;
    times.fill(0);
    let time = 0;
    let unfinishedCount = 0;
    for (let root = 0; root < times.length; root++) {
      if (times[root] !== 0 || includedDegrees[root >> 1] === 2) continue;
      for (let top = -1, child = root; child >= 0 || top >= 0;) {
        if (child >= 0) {
          times[child] = ++time;
          lows[child] = time;
          cursors[child] = starts[child >> 1];
          stack[++top] = child;
          unfinished[unfinishedCount++] = child;
          child = -1;
        }
        const node = stack[top];
        for (const end = starts[(node >> 1) + 1]; cursors[node] < end && child < 0;) {
          const next = this.follow(node, cursors[node]++);
          if (next < 0) continue;
          if (times[next] === 0) child = next;
          else if (times[next] > 0 && times[next] < lows[node]) lows[node] = times[next];
        }
        if (child >= 0) continue;
        if (--top >= 0 && lows[node] < lows[stack[top]]) lows[stack[top]] = lows[node];
        if (lows[node] !== times[node]) continue;
        while (times[node] > 0) times[unfinished[--unfinishedCount]] = -1 - node;
      }
    }
  }
}
