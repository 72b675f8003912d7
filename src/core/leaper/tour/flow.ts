import type { Budget } from "../../budget.js";
import { type Choices, OPEN, TAKEN } from "./choices.js";

/**
 * A test that a cycle through every vertex must pass: each vertex can send two units along its edges, and receive two,
 * with at most one each way on an edge. Where moves change side, that is exactly a 2-factor, and otherwise it is a little
 * weaker. Given one such flow, an edge can change only on a cycle of the residual graph (Régin's rule for matchings).
 *
 * The residual graph has a node 2v for v as a sender, and 2v + 1 for v as a receiver.
 */
export class Flow {
  /** By place: whether a unit goes that way. */
  readonly units: Uint8Array;

  /** By node. */
  private readonly loads: Uint8Array;
  private readonly marks: Int32Array;
  private readonly links: Int32Array;
  private readonly cursors: Int32Array;
  private readonly stack: Int32Array;
  private readonly unfinished: Int32Array;

  /** `mates` is a factor to start from. */
  constructor(
    private readonly choices: Choices,
    mates: Int32Array,
    private readonly budget: Budget,
  ) {
    const { size, targets } = choices.graph;
    const byNode = (): Int32Array => new Int32Array(2 * size);
    this.units = new Uint8Array(targets.length).map((_, edge) => {
      const sender = targets[choices.twins[edge]];
      return Number(mates[2 * sender] === targets[edge] || mates[2 * sender + 1] === targets[edge]);
    });
    this.loads = new Uint8Array(2 * size);
    this.marks = byNode();
    this.links = byNode();
    this.cursors = byNode();
    this.stack = byNode();
    this.unfinished = byNode();
  }

  /** Brings the last flow into line with the choices. False if there is none, and also if the budget runs out. */
  repair(): boolean {
    const { units, loads, choices } = this;
    const { states, takenCounts } = choices;
    const { size, starts, targets } = choices.graph;
    for (let vertex = 0; vertex < size; vertex++) loads[2 * vertex] = loads[2 * vertex + 1] = takenCounts[vertex];
    for (let vertex = 0; vertex < size; vertex++) {
      for (let edge = starts[vertex]; edge < starts[vertex + 1]; edge++) {
        if (states[edge] !== OPEN) {
          units[edge] = states[edge] === TAKEN ? 1 : 0;
        } else if (units[edge] === 1) {
          const receiver = 2 * targets[edge] + 1;
          if (loads[2 * vertex] === 2 || loads[receiver] === 2) {
            units[edge] = 0;
          } else {
            loads[2 * vertex]++;
            loads[receiver]++;
          }
        }
      }
    }
    this.budget.spend(targets.length);
    this.marks.fill(0);
    for (let vertex = 0, mark = 0; vertex < size; vertex++) {
      while (loads[2 * vertex] < 2) {
        choices.culprit = vertex;
        if (this.budget.isSpent || !this.augment(2 * vertex, ++mark)) return false;
      }
    }
    return true;
  }

  /** Takes each open edge that every flow uses, and bars each that none does. False is a contradiction. */
  fixEdges(): boolean {
    const { units, choices, marks: components } = this;
    const { states, takenCounts } = choices;
    const { size, starts, targets } = choices.graph;
    this.findComponents();
    for (let vertex = 0; vertex < size; vertex++) {
      for (let edge = starts[vertex]; edge < starts[vertex + 1] && takenCounts[vertex] < 2; edge++) {
        if (states[edge] !== OPEN || components[2 * vertex] === components[2 * targets[edge] + 1]) continue;
        if (units[edge] === 0) choices.bar(edge);
        else if (!choices.take(edge)) return false;
      }
    }
    this.budget.spend(3 * targets.length);
    return true;
  }

  /** The node that a residual arc along this place leads to, or -1. A sender may add a unit, and a receiver return one. */
  private follow(node: number, edge: number): number {
    const { states, twins, graph } = this.choices;
    if (states[edge] !== OPEN) return -1;
    if ((node & 1) === 0) return this.units[edge] === 0 ? 2 * graph.targets[edge] + 1 : -1;
    return this.units[twins[edge]] === 1 ? 2 * graph.targets[edge] : -1;
  }

  private augment(root: number, mark: number): boolean {
    const { marks, links, stack: queue, loads, units } = this;
    const { twins } = this.choices;
    const { starts, targets } = this.choices.graph;
    marks[(queue[0] = root)] = mark;
    for (let head = 0, end = 1; head < end; head++) {
      const node = queue[head];
      this.budget.spend(starts[(node >> 1) + 1] - starts[node >> 1]);
      for (let edge = starts[node >> 1]; edge < starts[(node >> 1) + 1]; edge++) {
        const next = this.follow(node, edge);
        if (next < 0 || marks[next] === mark) continue;
        marks[(queue[end++] = next)] = mark;
        links[next] = edge;
        if ((next & 1) === 0 || loads[next] === 2) continue;
        loads[root]++;
        loads[next]++;
        for (let at = next; at !== root; at = 2 * targets[twins[links[at]]] + (~at & 1)) {
          units[at & 1 ? links[at] : twins[links[at]]] = at & 1;
        }
        return true;
      }
    }
    return false;
  }

  /** Tarjan's strong components, with no recursion. It leaves a negative name for each node's component in `marks`. */
  private findComponents(): void {
    const { marks: times, links: lows, cursors, stack, unfinished } = this;
    const { starts } = this.choices.graph;
    const { takenCounts } = this.choices;
    times.fill(0);
    let time = 0;
    let unfinishedCount = 0;
    for (let root = 0; root < times.length; root++) {
      if (times[root] !== 0 || takenCounts[root >> 1] === 2) continue;
      for (let top = -1, child = root; child >= 0 || top >= 0;) {
        if (child >= 0) {
          times[child] = lows[child] = ++time;
          cursors[child] = starts[child >> 1];
          stack[++top] = unfinished[unfinishedCount++] = child;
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
