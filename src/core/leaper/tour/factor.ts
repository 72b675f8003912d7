import type { Budget } from "../../budget.js";
import { seededRandom } from "../../random.js";
import type { Graph } from "../move-graph.js";

export const NONE = -1;
/** The greedy choice goes by the edges that a vertex has to spare up to this many, and past that by reading order. */
const MOST_TIGHT = 1;
const WANDERED_STEPS = 16;

/** An alternating path as its vertices: its first edge is to be added, the next removed, and so on in turn. */
export type Trail = number[];

/** A choice of at most two edges at each vertex. When it is full it is a 2-factor: loops that between them visit all. */
export class Factor {
  /** Two to a vertex: the vertices that it is joined to, or NONE. The first is filled first. */
  readonly mates: Int32Array;
  isFull = false;

  /** For the search under way, marked by its number: the vertices that have been given an edge, and that have lost one. */
  private readonly given: Int32Array;
  private readonly robbed: Int32Array;
  private readonly givers: Int32Array;
  private readonly robbers: Int32Array;
  private readonly queue: Int32Array;
  private queueEnd = 0;
  private searchNumber = 0;
  private readonly random = seededRandom(1);

  constructor(
    readonly graph: Graph,
    private readonly budget: Budget,
  ) {
    const byVertex = (): Int32Array => new Int32Array(graph.size);
    this.mates = new Int32Array(2 * graph.size).fill(NONE);
    this.given = byVertex();
    this.robbed = byVertex();
    this.givers = byVertex();
    this.robbers = byVertex();
    this.queue = byVertex();
  }

  link(a: number, b: number): void {
    const { mates } = this;
    mates[mates[2 * a] === NONE ? 2 * a : 2 * a + 1] = b;
    mates[mates[2 * b] === NONE ? 2 * b : 2 * b + 1] = a;
  }

  unlink(a: number, b: number): void {
    const { mates } = this;
    if (mates[2 * a] === b) mates[2 * a] = mates[2 * a + 1];
    if (mates[2 * b] === a) mates[2 * b] = mates[2 * b + 1];
    mates[2 * a + 1] = mates[2 * b + 1] = NONE;
  }

  /** Makes a trail's changes, or with `back`, undoes them. */
  flip(trail: Trail, back = false): void {
    for (let i = back ? 0 : 1; i + 1 < trail.length; i += 2) this.unlink(trail[i], trail[i + 1]);
    for (let i = back ? 1 : 0; i + 1 < trail.length; i += 2) this.link(trail[i], trail[i + 1]);
  }

  /**
   * Fills the gaps one by one, until the budget is spent up to `limit`. Where it is stuck, it returns the vertices that
   * compete for too few edges.
   */
  fill(limit: number): Int32Array | undefined {
    for (let vertex = this.graph.size - 1; vertex >= 0; vertex--) {
      while (this.mates[2 * vertex + 1] === NONE) {
        if (this.budget.spent >= limit) return undefined;
        const trail = this.findTrail(vertex, Infinity);
        if (trail === undefined) return this.queue.slice(0, this.queueEnd);
        this.flip(trail);
      }
    }
    this.isFull = true;
    return undefined;
  }

  /**
   * For a graph with odd cycles, where `fill` may be stuck though there is a trail. Each gap takes a few steps at random,
   * which lead it out of the cycle that hid the trail, and then `fill` is tried again.
   */
  fillByWandering(limit: number): void {
    const { mates, random, budget } = this;
    const { size, starts, targets } = this.graph;
    while (!this.isFull && budget.spent < limit) {
      for (let vertex = 0; vertex < size; vertex++) {
        for (let step = 0, gap = vertex; step < WANDERED_STEPS && mates[2 * gap + 1] === NONE; step++) {
          const other = targets[starts[gap] + random(starts[gap + 1] - starts[gap])];
          if (other === mates[2 * gap]) continue;
          const robbed = mates[2 * other + 1] === NONE ? other : mates[2 * other + random(2)];
          if (robbed !== other) this.unlink(other, robbed);
          this.link(gap, other);
          budget.spend(8);
          gap = robbed;
        }
      }
      budget.spend(size);
      this.fill(limit);
    }
  }

  /**
   * The shortest trail from a vertex that lacks an edge to one that does, by a breadth-first search of at most `most`
   * vertices. It gives no edge to those that are `shut`. Round an odd cycle it could come back along an edge that it went
   * out by, so it takes each edge in one direction only. There it may miss a trail, since it shrinks no blossoms.
   */
  findTrail(root: number, most: number, shut: readonly number[] = []): Trail | undefined {
    const { mates, given, robbed, givers, robbers, queue } = this;
    const { starts, targets } = this.graph;
    const mark = ++this.searchNumber;
    for (const vertex of shut) [given[vertex], givers[vertex]] = [mark, NONE];
    robbed[(queue[0] = root)] = mark;
    robbers[root] = NONE;
    let end = 1;
    let steps = 0;
    let trail: Trail | undefined;
    for (let head = 0; head < end && head < most && trail === undefined; head++) {
      const needy = queue[head];
      steps += starts[needy + 1] - starts[needy];
      for (let edge = starts[needy]; edge < starts[needy + 1] && trail === undefined; edge++) {
        const other = targets[edge];
        if (given[other] === mark || other === mates[2 * needy] || other === mates[2 * needy + 1]) continue;
        if (given[needy] === mark && givers[needy] === other) continue;
        givers[other] = needy;
        if (mates[other === root ? 2 * other : 2 * other + 1] === NONE) {
          trail = this.traceBack(other, root);
          continue;
        }
        given[other] = mark;
        for (let slot = 2 * other; slot < 2 * other + 2; slot++) {
          const mate = mates[slot];
          if (mate === NONE || robbed[mate] === mark || (robbed[other] === mark && robbers[other] === mate)) continue;
          robbed[(queue[end++] = mate)] = mark;
          robbers[mate] = other;
        }
      }
    }
    this.queueEnd = end;
    this.budget.spend(steps);
    return trail;
  }

  private traceBack(last: number, root: number): Trail {
    const trail = [last, this.givers[last]];
    for (let needy = trail[1]; needy !== root; needy = trail[trail.length - 1]) {
      trail.push(this.robbers[needy], this.givers[this.robbers[needy]]);
    }
    this.budget.spend(8 * trail.length);
    return trail;
  }

  /** The vertex with the fewest edges to spare takes the neighbour with the fewest, and closes a loop only if it must. */
  chooseGreedily(): void {
    const { mates } = this;
    const { size, starts, targets } = this.graph;
    const spare = new Int32Array(size);
    /** For the end of a path, its other end. */
    const farEnds = new Int32Array(size);
    /** The vertices with few to spare, by how many. One may also stand, out of date, in a later list. */
    const tight = Array.from({ length: MOST_TIGHT + 1 }, (): number[] => []);
    for (let vertex = size - 1; vertex >= 0; vertex--) {
      farEnds[vertex] = vertex;
      spare[vertex] = Math.max(0, starts[vertex + 1] - starts[vertex] - 2);
      if (spare[vertex] <= MOST_TIGHT) tight[spare[vertex]].push(vertex);
    }
    const withdraw = (full: number): void => {
      for (let edge = starts[full]; edge < starts[full + 1]; edge++) {
        const other = targets[edge];
        if (mates[2 * other + 1] !== NONE || mates[2 * other] === full || spare[other] === 0) continue;
        if (--spare[other] <= MOST_TIGHT) tight[spare[other]].push(other);
      }
    };

    for (let next = 0; next < size;) {
      let level = 0;
      while (level < MOST_TIGHT && tight[level].length === 0) level++;
      const vertex = tight[level].pop() ?? next++;
      while (mates[2 * vertex + 1] === NONE) {
        let best = NONE;
        let least = 2 * size;
        for (let edge = starts[vertex]; edge < starts[vertex + 1]; edge++) {
          const other = targets[edge];
          if (mates[2 * other + 1] !== NONE || mates[2 * other] === vertex) continue;
          const cost = other === farEnds[vertex] ? size + spare[other] : spare[other];
          if (cost >= least) continue;
          least = cost;
          best = other;
        }
        if (best === NONE) break;
        this.link(vertex, best);
        const farEnd = farEnds[vertex];
        farEnds[farEnd] = farEnds[best];
        farEnds[farEnds[farEnd]] = farEnd;
        if (mates[2 * best + 1] !== NONE) withdraw(best);
        if (mates[2 * vertex + 1] !== NONE) withdraw(vertex);
      }
    }
    this.budget.spend(2 * targets.length);
  }
}
