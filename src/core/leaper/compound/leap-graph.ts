import type { Budget } from "../../budget.js";
import { findRoot, unite } from "../../graph/union-find.js";
import type { Board } from "../../board/board.js";
import { compareLeaps, type Leap, leapOf } from "../../piece/leap.js";

/** The budget's steps for each kind of work. One step is about one union-find lookup. */
const stepCosts = {
  /** `join` and `gain` look up both ends of each edge of a label. */
  perEdge: 2,
  perGain: 2,
  perJoin: 16,
  /** `join` also copies the partition. */
  perSquareCopied: 1 / 16,
};

/** The regions that the leaps chosen so far divide a board into, as a union-find forest. */
export interface Partition {
  parents: Int32Array;
  /** The number of regions, less one. */
  mergesLeft: number;
}

/**
 * The complete graph on a board's squares, with each edge labelled by the leap that makes it.
 * Labels are numbered from the shortest leap up. Work on the graph is charged to its budget.
 */
export class LeapGraph {
  readonly leaps: Leap[] = [];

  /** The two ends of every edge, side by side. The edges of a label start at its entry in `labelStarts`. */
  private readonly ends: Int32Array;
  private readonly labelStarts: number[] = [];
  /** Between calls of `gain`, every square is its own parent here. */
  private readonly scratch: Int32Array;

  constructor(
    { xs, ys, size }: Board,
    readonly budget: Budget,
  ) {
    const edges: (Leap & { a: number; b: number })[] = [];
    for (let a = 0; a < size; a++) {
      for (let b = 0; b < a; b++) {
        const { m, n } = leapOf(xs[a] - xs[b], ys[a] - ys[b]);
        edges.push({ m, n, a, b });
      }
    }
    this.ends = new Int32Array(2 * edges.length);
    edges.sort(compareLeaps).forEach(({ m, n, a, b }, i) => {
      if (i === 0 || m !== edges[i - 1].m || n !== edges[i - 1].n) {
        this.leaps.push({ m, n });
        this.labelStarts.push(2 * i);
      }
      this.ends[2 * i] = a;
      this.ends[2 * i + 1] = b;
    });
    this.labelStarts.push(this.ends.length);
    this.scratch = new Int32Array(size).map((_, square) => square);
  }

  /** Returns the partition made by the edges of these labels, added to `base` if it is given. */
  join(labels: Iterable<number>, base?: Partition): Partition {
    const { ends, labelStarts } = this;
    const parents = (base?.parents ?? this.scratch).slice();
    let mergesLeft = base?.mergesLeft ?? parents.length - 1;
    this.budget.spend(stepCosts.perJoin + Math.floor(stepCosts.perSquareCopied * parents.length));
    for (const label of labels) {
      if (mergesLeft === 0) break;
      for (let at = labelStarts[label]; at < labelStarts[label + 1]; at += 2) {
        if (unite(parents, ends[at], ends[at + 1])) mergesLeft--;
      }
      this.budget.spend((stepCosts.perEdge * (labelStarts[label + 1] - labelStarts[label])) / 2);
    }
    return { parents, mergesLeft };
  }

  /** Returns a label's gain: the number of merges that it would add. Adding other labels can only lower it. */
  gain(label: number, { parents }: Partition): number {
    const { ends, scratch } = this;
    const first = this.labelStarts[label];
    const end = this.labelStarts[label + 1];
    let merges = 0;
    for (let at = first; at < end; at += 2) {
      if (unite(scratch, findRoot(parents, ends[at]), findRoot(parents, ends[at + 1]))) merges++;
    }
    for (let at = first; at < end; at++) {
      const root = findRoot(parents, ends[at]);
      scratch[root] = root;
    }
    this.budget.spend(stepCosts.perGain + (stepCosts.perEdge * (end - first)) / 2);
    return merges;
  }
}
