import type { Budget } from "../../budget.js";
import { findRoot, unite } from "../../union-find.js";
import type { Board } from "../board/board.js";
import { compareLeaps, type Leap, leapOf } from "../leap.js";

/** The squares of a board in groups, each joined by the leaps chosen so far. */
export interface Partition {
  parents: Int32Array;
  /** How many more merges would make it one group. */
  missing: number;
}

/**
 * The complete graph on a board's squares, with each edge labelled by the leap that makes it.
 * Labels are numbered from the shortest leap up. Work on the graph is charged to its budget.
 */
export class LeapGraph {
  readonly leaps: Leap[] = [];

  /** The ends of every edge, two entries to an edge, grouped by label. */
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

  /** The partition that these labels make, on their own or on top of another. */
  join(labels: Iterable<number>, base?: Partition): Partition {
    const { ends, labelStarts } = this;
    const parents = (base?.parents ?? this.scratch).slice();
    let missing = base?.missing ?? parents.length - 1;
    this.budget.spend(16 + (parents.length >> 4));
    for (const label of labels) {
      if (missing === 0) break;
      for (let at = labelStarts[label]; at < labelStarts[label + 1]; at += 2) {
        if (unite(parents, ends[at], ends[at + 1])) missing--;
      }
      this.budget.spend(labelStarts[label + 1] - labelStarts[label]);
    }
    return { parents, missing };
  }

  /** How many merges a label would add to a partition. It can only fall as the partition grows. */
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
    this.budget.spend(2 + end - first);
    return merges;
  }
}
