import type { Budget } from "../../budget.js";
import { seededRandom } from "../../random.js";
import { findRoot, unite } from "../../graph/union-find.js";
import { findArc } from "../../graph/graph.js";
import { COSTS } from "../costs.js";
import { NONE, nextOnCycle, type TwoFactor } from "./two-factor.js";

/** A perturbation tries this many random edges out of a cycle before it gives up for the round. */
const PERTURBATION_ATTEMPTS = 24;
/** Each attempt searches this many vertices at first, and more after every round that leaves no fewer cycles. */
const FIRST_SEARCH_SIZE = 60;

/**
 * Merges the cycles of a 2-factor into one, by patching in Karp's sense: if a–b and c–d are edges of two different cycles,
 * and the graph has the edges a–c and b–d, then exchanging the first pair for the second makes one cycle of the two.
 * Each round makes every patch that it finds, and then perturbs all but the largest cycle, so that new ones may appear.
 */
export class CycleMerger {
  private readonly cycleOf: Int32Array;
  /** This lists the vertices, one cycle after another. */
  private readonly order: Int32Array;
  private fewestLeft = Infinity;
  private roundsWithoutGain = 0;
  private readonly random = seededRandom(1);

  constructor(
    private readonly factor: TwoFactor,
    private readonly budget: Budget,
  ) {
    this.cycleOf = new Int32Array(factor.graph.size);
    this.order = new Int32Array(factor.graph.size);
  }

  /** Returns true once the 2-factor is a single cycle, or false if the budget is spent up to `limit` first. */
  merge(limit: number): boolean {
    while (this.budget.spent < limit) {
      if (this.patchAll(this.listCycles())) return true;
      const [, ...left] = this.listCycles().sort((a, b) => b.length - a.length);
      this.roundsWithoutGain = left.length < this.fewestLeft ? 0 : this.roundsWithoutGain + 1;
      this.fewestLeft = Math.min(this.fewestLeft, left.length);
      for (const cycle of left) if (this.budget.spent < limit) this.perturb(cycle);
    }
    return false;
  }

  private listCycles(): Int32Array[] {
    const { cycleOf, order } = this;
    const { mates } = this.factor;
    const cycles: Int32Array[] = [];
    cycleOf.fill(NONE);
    for (let first = 0, end = 0; end < order.length; first++) {
      if (cycleOf[first] !== NONE) continue;
      const start = end;
      for (let at = first, previous = mates[2 * first]; cycleOf[at] === NONE; previous = order[end++]) {
        order[end] = at;
        cycleOf[at] = cycles.length;
        at = nextOnCycle(mates, at, previous);
      }
      cycles.push(order.subarray(start, end));
    }
    this.budget.spend(COSTS.listCyclesPerVertex * order.length + COSTS.listCyclesPerCycle * cycles.length);
    return cycles;
  }

  /** Makes every patch that it finds, and returns true if that leaves one cycle. */
  private patchAll(cycles: Int32Array[]): boolean {
    /** This union-find forest records which cycles have been merged. */
    const parents = Int32Array.from(cycles.keys());
    const largest = cycles.reduce((best, { length }, cycle) => (length > cycles[best].length ? cycle : best), 0);
    cycles.forEach((vertices, cycle) => {
      for (let i = 0; i < vertices.length && findRoot(parents, cycle) !== findRoot(parents, largest); i++)
        this.patchAt(vertices[i], parents);
    });
    return cycles.every((_, cycle) => findRoot(parents, cycle) === findRoot(parents, largest));
  }

  private patchAt(a: number, parents: Int32Array): void {
    const { cycleOf, factor } = this;
    const { mates, graph } = factor;
    const { starts, targets } = graph;
    this.budget.spend(starts[a + 1] - starts[a]);
    for (let arc = starts[a]; arc < starts[a + 1]; arc++) {
      const c = targets[arc];
      if (cycleOf[c] === cycleOf[a] || findRoot(parents, cycleOf[c]) === findRoot(parents, cycleOf[a])) continue;
      this.budget.spend(COSTS.patchPerAttempt);
      for (let choice = 0; choice < 4; choice++) {
        const b = mates[2 * a + (choice & 1)];
        const d = mates[2 * c + (choice >> 1)];
        if (findArc(graph, b, d) < 0) continue;
        factor.flip([a, c, d, b, a]);
        unite(parents, cycleOf[a], cycleOf[c]);
        break;
      }
    }
  }

  /** Changes to another 2-factor, which has a random one of the edges that leave this cycle. It may have more cycles. */
  private perturb(cycle: Int32Array): void {
    const { cycleOf } = this;
    const { starts, targets } = this.factor.graph;
    const exits: [number, number][] = [];
    for (const vertex of cycle) {
      for (let arc = starts[vertex]; arc < starts[vertex + 1]; arc++) {
        if (cycleOf[targets[arc]] !== cycleOf[vertex]) exits.push([vertex, targets[arc]]);
      }
      this.budget.spend(starts[vertex + 1] - starts[vertex]);
    }
    for (let i = 0; i < PERTURBATION_ATTEMPTS; i++) if (this.forceEdge(...exits[this.random(exits.length)])) return;
  }

  /**
   * Adds the edge a–c in place of edges a–b and c–d, and repairs b and d with a short augmenting path. If it finds none,
   * it puts the edges back and returns false.
   */
  private forceEdge(a: number, c: number): boolean {
    const { factor, random } = this;
    const b = factor.mates[2 * a + random(2)];
    const d = factor.mates[2 * c + random(2)];
    if (factor.mates[2 * a] === c || factor.mates[2 * a + 1] === c) return false;
    factor.unlink(a, b);
    factor.unlink(c, d);
    factor.link(a, c);
    const path = factor.findAugmentingPath(b, FIRST_SEARCH_SIZE * (1 + this.roundsWithoutGain) ** 2, [a, c]);
    factor.flip(path ?? [b, a, c, d]);
    return path !== undefined;
  }
}
