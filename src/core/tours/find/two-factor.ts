import type { Budget } from "../../budget.js";
import { seededRandom } from "../../random.js";
import type { Graph } from "../../graph/graph.js";
import { COSTS } from "../costs.js";

export const NONE = -1;
const RANDOM_WALK_LENGTH = 16;

/** The vertices of a path or cycle whose first edge is outside the 2-factor, whose second is inside it, and so on in turn. */
export type AlternatingPath = number[];

/**
 * Builds a 2-factor: a set of edges with exactly two at every vertex, which therefore forms disjoint cycles. Until it is
 * complete, some vertices are deficient, which means that they have fewer than two. As in matching, an augmenting path is
 * an alternating path between deficient vertices, and flipping it gives each of its ends one more edge.
 */
export class TwoFactor {
  /** Vertex v is joined to `mates[2v]` and `mates[2v + 1]`. A missing mate is NONE, and the first slot is filled first. */
  readonly mates: Int32Array;
  isComplete = false;

  // The search for an augmenting path grows an alternating tree. It reaches an inner vertex by an edge to be added, and an
  // outer vertex by an edge to be removed. A vertex can be both. Marks hold the search's number, so they need no clearing.
  private readonly innerMarks: Int32Array;
  private readonly outerMarks: Int32Array;
  private readonly innerParents: Int32Array;
  private readonly outerParents: Int32Array;
  private readonly queue: Int32Array;
  private queueEnd = 0;
  private searchNumber = 0;
  private readonly random = seededRandom(1);

  constructor(
    readonly graph: Graph,
    private readonly budget: Budget,
  ) {
    this.mates = new Int32Array(2 * graph.size).fill(NONE);
    this.innerMarks = new Int32Array(graph.size);
    this.outerMarks = new Int32Array(graph.size);
    this.innerParents = new Int32Array(graph.size);
    this.outerParents = new Int32Array(graph.size);
    this.queue = new Int32Array(graph.size);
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
    mates[2 * a + 1] = NONE;
    mates[2 * b + 1] = NONE;
  }

  /** Removes the path's edges that are in the 2-factor, and adds its others. */
  flip(path: AlternatingPath): void {
    for (let i = 1; i + 1 < path.length; i += 2) this.unlink(path[i], path[i + 1]);
    for (let i = 0; i + 1 < path.length; i += 2) this.link(path[i], path[i + 1]);
  }

  /**
   * Flips augmenting paths until the 2-factor is complete or the budget is spent up to `limit`. If some vertex has no such
   * path, this returns the outer vertices of its tree. In a bipartite graph they are a Hall violator.
   */
  augment(limit: number): Int32Array | undefined {
    for (let vertex = this.graph.size - 1; vertex >= 0; vertex--) {
      while (this.mates[2 * vertex + 1] === NONE) {
        if (this.budget.spent >= limit) return undefined;
        const path = this.findAugmentingPath(vertex, Infinity);
        if (path === undefined) return this.queue.slice(0, this.queueEnd);
        this.flip(path);
      }
    }
    this.isComplete = true;
    return undefined;
  }

  /**
   * An odd cycle can hide an augmenting path from `augment`. So each deficient vertex takes an edge to a random neighbour,
   * which drops one of its own, and this moves the deficiency elsewhere. After a short walk, `augment` is tried again.
   */
  augmentWithRandomWalks(limit: number): void {
    const { mates, random, budget } = this;
    const { size, starts, targets } = this.graph;
    while (!this.isComplete && budget.spent < limit) {
      for (let vertex = 0; vertex < size; vertex++) {
        for (let moves = 0, at = vertex; moves < RANDOM_WALK_LENGTH && mates[2 * at + 1] === NONE; moves++) {
          const other = targets[starts[at] + random(starts[at + 1] - starts[at])];
          if (other === mates[2 * at]) continue;
          const next = mates[2 * other + 1] === NONE ? other : mates[2 * other + random(2)];
          if (next !== other) this.unlink(other, next);
          this.link(at, other);
          budget.spend(COSTS.randomWalkPerMove);
          at = next;
        }
      }
      budget.spend(size);
      this.augment(limit);
    }
  }

  /**
   * Finds a shortest augmenting path from `root`, by a breadth-first search of at most `maxVertices` outer vertices. The
   * `avoided` vertices never become inner ones. The search uses each edge in one direction only, so that it cannot go round
   * an odd cycle and come back the way it went. It does not shrink blossoms as Edmonds does, so there it can miss a path.
   */
  findAugmentingPath(root: number, maxVertices: number, avoided: readonly number[] = []): AlternatingPath | undefined {
    const { mates, innerMarks, outerMarks, innerParents, outerParents, queue } = this;
    const { starts, targets } = this.graph;
    const mark = ++this.searchNumber;
    for (const vertex of avoided) [innerMarks[vertex], innerParents[vertex]] = [mark, NONE];
    queue[0] = root;
    outerMarks[root] = mark;
    outerParents[root] = NONE;
    let end = 1;
    let steps = 0;
    let path: AlternatingPath | undefined;
    for (let head = 0; head < end && head < maxVertices && path === undefined; head++) {
      const outer = queue[head];
      steps += starts[outer + 1] - starts[outer];
      for (let arc = starts[outer]; arc < starts[outer + 1]; arc++) {
        const inner = targets[arc];
        if (innerMarks[inner] === mark || inner === mates[2 * outer] || inner === mates[2 * outer + 1]) continue;
        if (innerMarks[outer] === mark && innerParents[outer] === inner) continue;
        innerParents[inner] = outer;
        // The path can end at its own root only if the root lacks both of its edges.
        if (mates[inner === root ? 2 * inner : 2 * inner + 1] === NONE) {
          path = this.traceBack(inner, root);
          break;
        }
        innerMarks[inner] = mark;
        for (let slot = 2 * inner; slot < 2 * inner + 2; slot++) {
          const mate = mates[slot];
          if (mate === NONE || outerMarks[mate] === mark) continue;
          if (outerMarks[inner] === mark && outerParents[inner] === mate) continue;
          queue[end++] = mate;
          outerMarks[mate] = mark;
          outerParents[mate] = inner;
        }
      }
    }
    this.queueEnd = end;
    this.budget.spend(steps);
    return path;
  }

  private traceBack(last: number, root: number): AlternatingPath {
    const path = [last, this.innerParents[last]];
    for (let outer = path[1]; outer !== root; outer = path[path.length - 1]) {
      path.push(this.outerParents[outer], this.innerParents[this.outerParents[outer]]);
    }
    this.budget.spend(COSTS.augmentPerPathVertex * path.length);
    return path;
  }

  /**
   * Chooses most of the edges in one pass, in the spirit of Warnsdorff's rule. A vertex's slack is how many more edges it
   * could still take than it needs. Vertices with a slack of 0 or 1 go first, and the rest in order of number. Each takes
   * the neighbours with the least slack, and closes a cycle only if it has no other choice.
   */
  startGreedily(): void {
    const { mates } = this;
    const { size, starts, targets } = this.graph;
    const slacks = new Int32Array(size);
    /** For a vertex at one end of a path of chosen edges, this holds the other end. */
    const otherEnds = new Int32Array(size);
    /** These stacks hold the vertices whose slack has fallen to 0 and to 1. A vertex can be on both. */
    const urgent: number[][] = [[], []];
    for (let vertex = size - 1; vertex >= 0; vertex--) {
      otherEnds[vertex] = vertex;
      slacks[vertex] = Math.max(0, starts[vertex + 1] - starts[vertex] - 2);
      if (slacks[vertex] < urgent.length) urgent[slacks[vertex]].push(vertex);
    }
    const reduceSlacksAround = (full: number): void => {
      for (let arc = starts[full]; arc < starts[full + 1]; arc++) {
        const other = targets[arc];
        if (mates[2 * other + 1] !== NONE || mates[2 * other] === full || slacks[other] === 0) continue;
        if (--slacks[other] < urgent.length) urgent[slacks[other]].push(other);
      }
    };

    for (let next = 0; next < size;) {
      const vertex = urgent[0].pop() ?? urgent[1].pop() ?? next++;
      while (mates[2 * vertex + 1] === NONE) {
        let best = NONE;
        let least = 2 * size;
        for (let arc = starts[vertex]; arc < starts[vertex + 1]; arc++) {
          const other = targets[arc];
          if (mates[2 * other + 1] !== NONE || mates[2 * other] === vertex) continue;
          const rank = other === otherEnds[vertex] ? size + slacks[other] : slacks[other];
          if (rank >= least) continue;
          least = rank;
          best = other;
        }
        if (best === NONE) break;
        this.link(vertex, best);
        const end = otherEnds[vertex];
        otherEnds[end] = otherEnds[best];
        otherEnds[otherEnds[end]] = end;
        if (mates[2 * best + 1] !== NONE) reduceSlacksAround(best);
        if (mates[2 * vertex + 1] !== NONE) reduceSlacksAround(vertex);
      }
    }
    this.budget.spend(COSTS.greedyPerArc * targets.length);
  }
}

/** The vertex that follows `at` on its cycle, for a walk that came from `previous`. XOR cancels that one of the two mates. */
export function nextOnCycle(mates: Int32Array, at: number, previous: number): number {
  return mates[2 * at] ^ mates[2 * at + 1] ^ previous;
}
