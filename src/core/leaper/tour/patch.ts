import type { Budget } from "../../budget.js";
import { seededRandom } from "../../random.js";
import { findRoot, unite } from "../../union-find.js";
import { type Factor, NONE, type Trail } from "./factor.js";

/** Flips tried on a stuck loop in one round. From half way, one that leaves as many loops will do. */
const TRIES = 24;
/** The vertices searched for a flip, at first. It grows with each round that brings no gain. */
const FIRST_REACH = 60;
/** A flip is judged by walking the loops that it touches, but none farther than this. */
const LONGEST_WALK = 2000;

/**
 * Merges the loops of a 2-factor into one. Two loops merge where an edge of each can be swapped for two that join them.
 * Where none can, a short alternating cycle through a stuck loop is flipped, which is another 2-factor, and it goes on.
 */
export class Patcher {
  /** How many flips were kept. */
  flipCount = 0;

  private readonly loopOf: Int32Array;
  /** The vertices, loop after loop. */
  private readonly order: Int32Array;
  private readonly walked: Int32Array;
  private walkNumber = 0;
  private fewestLoops = Infinity;
  private idleRounds = 0;
  private readonly random = seededRandom(1);

  constructor(
    private readonly factor: Factor,
    private readonly budget: Budget,
  ) {
    this.loopOf = new Int32Array(factor.graph.size);
    this.order = new Int32Array(factor.graph.size);
    this.walked = new Int32Array(factor.graph.size);
  }

  /** Whether it is down to one loop before the budget has been spent up to `limit`. */
  merge(limit: number): boolean {
    while (this.budget.spent < limit) {
      const stuck = this.swapAll(this.listLoops());
      if (stuck.length === 0) return true;
      this.idleRounds = stuck.length < this.fewestLoops ? 0 : this.idleRounds + 1;
      this.fewestLoops = Math.min(this.fewestLoops, stuck.length);
      for (const loop of stuck) if (this.budget.spent < limit) this.shake(loop);
    }
    return false;
  }

  private listLoops(): Int32Array[] {
    const { loopOf, order } = this;
    const { mates } = this.factor;
    const loops: Int32Array[] = [];
    loopOf.fill(NONE);
    for (let first = 0, end = 0; end < order.length; first++) {
      if (loopOf[first] !== NONE) continue;
      const start = end;
      for (let at = first, before = mates[2 * first]; loopOf[at] === NONE;) {
        loopOf[(order[end++] = at)] = loops.length;
        const next = mates[2 * at] ^ mates[2 * at + 1] ^ before;
        before = at;
        at = next;
      }
      loops.push(order.subarray(start, end));
    }
    this.budget.spend(2 * order.length + 16 * loops.length);
    return loops;
  }

  /** Makes every swap that it finds. Returns the vertices of each loop that is left, but for the largest. */
  private swapAll(loops: Int32Array[]): number[][] {
    const { loopOf } = this;
    const parents = Int32Array.from(loops.keys());
    let largest = loops.reduce((best, { length }, loop) => (length > loops[best].length ? loop : best), 0);
    loops.forEach((vertices, loop) => {
      for (let i = 0; i < vertices.length && findRoot(parents, loop) !== findRoot(parents, largest); i++)
        this.swapAt(vertices[i], parents);
    });

    const sizes = new Int32Array(loops.length);
    loops.forEach(({ length }, loop) => (sizes[findRoot(parents, loop)] += length));
    largest = sizes.reduce((best, size, loop) => (size > sizes[best] ? loop : best), 0);
    const left = new Map<number, number[]>();
    loops.forEach((vertices, loop) => {
      const root = findRoot(parents, loop);
      if (root !== loop) for (const vertex of vertices) loopOf[vertex] = root;
      if (root === largest) return;
      const members = left.get(root) ?? [];
      left.set(root, members);
      for (const vertex of vertices) members.push(vertex);
    });
    return Array.from(left.values());
  }

  /** Looks for edges a–b and c–d of two loops, where a–c and b–d are edges of the graph. */
  private swapAt(a: number, parents: Int32Array): void {
    const { loopOf, factor } = this;
    const { mates } = factor;
    const { starts, targets } = factor.graph;
    this.budget.spend(starts[a + 1] - starts[a]);
    for (let edge = starts[a]; edge < starts[a + 1]; edge++) {
      const c = targets[edge];
      if (loopOf[c] === loopOf[a] || findRoot(parents, loopOf[c]) === findRoot(parents, loopOf[a])) continue;
      this.budget.spend(12);
      for (let choice = 0; choice < 4; choice++) {
        const b = mates[2 * a + (choice & 1)];
        const d = mates[2 * c + (choice >> 1)];
        if (!this.areNeighbours(b, d)) continue;
        factor.flip([a, c, d, b, a]);
        unite(parents, loopOf[a], loopOf[c]);
        break;
      }
    }
  }

  private areNeighbours(a: number, b: number): boolean {
    const { starts, targets } = this.factor.graph;
    // Hubs come last, and have too many edges to look through.
    const least = Math.min(a, b);
    for (let edge = starts[least]; edge < starts[least + 1]; edge++) if (targets[edge] === a + b - least) return true;
    return false;
  }

  private shake(loop: readonly number[]): void {
    const { loopOf, factor, random } = this;
    const { starts, targets } = factor.graph;
    const exits: number[] = [];
    for (const vertex of loop) {
      for (let edge = starts[vertex]; edge < starts[vertex + 1]; edge++) {
        if (loopOf[targets[edge]] !== loopOf[vertex]) exits.push(vertex, targets[edge]);
      }
      this.budget.spend(starts[vertex + 1] - starts[vertex]);
    }
    const farthest = Math.min(LONGEST_WALK, 4 * loop.length + 100);
    for (let tries = 0; tries < TRIES; tries++) {
      const exit = 2 * random(exits.length / 2);
      const cycle = this.findAlternatingCycle(exits[exit], exits[exit + 1]);
      if (cycle === undefined) continue;
      const before = this.countShortLoops(cycle, farthest);
      factor.flip(cycle);
      const change = this.countShortLoops(cycle, farthest) - before;
      const isLucky = tries === TRIES - 1 && this.idleRounds > 2;
      if (change < 0 || isLucky || (change === 0 && (loop.length > farthest || 2 * tries >= TRIES))) {
        this.flipCount++;
        return;
      }
      factor.flip(cycle, true);
    }
  }

  /** A closed trail that adds the edge a–c. */
  private findAlternatingCycle(a: number, c: number): Trail | undefined {
    const { factor, random } = this;
    const b = factor.mates[2 * a + random(2)];
    const d = factor.mates[2 * c + random(2)];
    if (factor.mates[2 * a] === c || factor.mates[2 * a + 1] === c) return undefined;
    const opening = [b, a, c, d];
    factor.flip(opening, true);
    const trail = factor.findTrail(b, FIRST_REACH * (1 + this.idleRounds) ** 2, [a, c]);
    factor.flip(opening);
    return trail && [a, c, ...(trail[0] === d ? trail : trail.reverse()), a];
  }

  private countShortLoops(vertices: readonly number[], farthest: number): number {
    const { walked } = this;
    const { mates } = this.factor;
    const firstMark = this.walkNumber + 1;
    let count = 0;
    for (const first of vertices) {
      if (walked[first] >= firstMark) continue;
      const mark = ++this.walkNumber;
      let length = 0;
      let at = first;
      for (let before = mates[2 * first]; length < farthest && walked[at] < firstMark; length++) {
        walked[at] = mark;
        const next = mates[2 * at] ^ mates[2 * at + 1] ^ before;
        before = at;
        at = next;
      }
      if (at === first) count++;
      this.budget.spend(length);
    }
    return count;
  }
}
