import { highestBit, lowestBit } from "../../../bits.js";
import type { SquareSet } from "../../../board/square-set.js";
import type { Moves } from "../../../piece/moves.js";
import type { FloodFill } from "../flood-fill.js";
import { tuning, type Tuning } from "../tuning.js";

/** Keeps the cuts found by failed flood fills, for as long as they go on rejecting leaps. */
export class Cuts {
  /** Checking a cut may cost as much as the flood fill that found it. A rejection restores its credit. */
  private kept: { cut: Cut; fillVisits: number; credit: number }[] = [];
  /** The visits made by failed flood fills since the last cut was made. */
  private failureVisits = 0;
  /** The number of cuts made since one last rejected a leap. Each doubles the wait for the next. */
  private uselessCount = 0;

  constructor(
    private readonly squares: SquareSet,
    private readonly tuning: Tuning,
  ) {}

  rejects(moves: Moves): boolean {
    for (let i = this.kept.length - 1; i >= 0; i--) {
      const entry = this.kept[i];
      if (entry.cut.rejects(moves, entry.fillVisits)) {
        entry.credit = this.tuning.cuts.credit * entry.fillVisits;
        this.uselessCount = 0;
        return true;
      }
      entry.credit -= entry.cut.steps;
      if (entry.credit <= 0) this.kept.splice(i, 1);
    }
    return false;
  }

  /** Making a cut takes a few passes over the board, so it waits until failed flood fills have cost as much. */
  learnFrom(failed: FloodFill): void {
    const { visitsBeforeCut, cuts } = this.tuning;
    const { visits } = failed;
    this.failureVisits += visits;
    const cost = visitsBeforeCut.perWord * this.squares.bits.length + visitsBeforeCut.fixed;
    if (this.failureVisits < cost * 2 ** this.uselessCount) return;
    this.uselessCount++;
    this.failureVisits = 0;
    const cut = new Cut(this.squares, failed.listUnreached());
    this.kept = [...this.kept, { cut, fillVisits: visits, credit: cuts.credit * visits }].slice(-cuts.most);
  }
}

/**
 * A division of the board into the squares that a failed flood fill reached and the rest. Any leap with no move across
 * it fails too. That is checked as in collision detection, with a bounding volume hierarchy for each side. It pays on a
 * board of islands, where thousands of leaps fall short of the same gap. Without it, the benchmark's row "island in a
 * ring" takes over twice as long, and misses its target.
 */
export class Cut {
  steps = 0;
  private readonly inside: BoxTree;
  private readonly outside: BoxTree;

  constructor(
    private readonly squares: SquareSet,
    unreached: Int32Array,
  ) {
    const reached = squares.bits.map((bits, word) => bits ^ unreached[word]);
    this.inside = new BoxTree(squares, reached);
    this.outside = new BoxTree(squares, unreached);
  }

  /** Returns true if it shows within `mostSteps` that no move crosses the cut. `steps` records how many it took. */
  rejects({ dx, dy, count }: Moves, mostSteps: number): boolean {
    this.steps = 0;
    for (let move = 0; move < count; move++) {
      if (this.inside.overlaps(this.outside, dx[move], dy[move]) && this.mayCross(dx[move], dy[move], mostSteps))
        return false;
    }
    return true;
  }

  private mayCross(dx: number, dy: number, mostSteps: number): boolean {
    const pending: [BoxTree, BoxTree][] = [[this.inside, this.outside]];
    for (let pair = pending.pop(); pair !== undefined; pair = pending.pop()) {
      if (++this.steps > mostSteps) return true;
      const [from, onto] = pair;
      if (!from.overlaps(onto, dx, dy)) continue;
      if (!from.isLeaf && !onto.isLeaf && onto.span > from.span) {
        for (const half of onto.halves()) pending.push([from, half]);
      } else if (!from.isLeaf) {
        for (const half of from.halves()) pending.push([half, onto]);
      } else if (from.words.some((word) => this.squares.movable(word, from.bits[word], dx, dy, onto.bits) !== 0)) {
        return true;
      }
    }
    return false;
  }
}

/** A node of the hierarchy: some words of one side, and their bounding box. Its children are made on demand. */
class BoxTree {
  private left = Infinity;
  private right = -Infinity;
  private top = Infinity;
  private bottom = -Infinity;
  private children: [BoxTree, BoxTree] | undefined;

  constructor(
    private readonly squares: SquareSet,
    /** The squares of the whole side, indexed by word number. */
    readonly bits: Int32Array,
    /** The root has every word that holds one of those squares. */
    readonly words: Int32Array = bits.map((_, word) => word).filter((word) => bits[word] !== 0),
  ) {
    const { columns, rows } = squares.index;
    for (let i = 0; i < words.length; i++) {
      const word = words[i];
      this.left = Math.min(this.left, columns[word] * 32 + lowestBit(bits[word]));
      this.right = Math.max(this.right, columns[word] * 32 + highestBit(bits[word]));
      this.top = Math.min(this.top, rows[word]);
      this.bottom = Math.max(this.bottom, rows[word]);
    }
  }

  get isLeaf(): boolean {
    return this.words.length <= tuning.cuts.leafWords;
  }

  get span(): number {
    return Math.max(this.right - this.left, this.bottom - this.top);
  }

  overlaps(other: BoxTree, dx: number, dy: number): boolean {
    return (
      this.left + dx <= other.right &&
      this.right + dx >= other.left &&
      this.top + dy <= other.bottom &&
      this.bottom + dy >= other.top
    );
  }

  /** Halves the box along its longer dimension. The words at its two ends differ, so neither half is empty. */
  halves(): [BoxTree, BoxTree] {
    if (this.children !== undefined) return this.children;
    const { words, squares, bits } = this;
    const byColumn = ((this.right >> 5) - (this.left >> 5)) * 32 > this.bottom - this.top;
    const keys = byColumn ? squares.index.columns : squares.index.rows;
    const middle = byColumn ? ((this.left >> 5) + (this.right >> 5)) / 2 : (this.top + this.bottom) / 2;
    let firstCount = 0;
    for (let i = 0; i < words.length; i++) {
      const word = words[i];
      if (keys[word] > middle) continue;
      words[i] = words[firstCount];
      words[firstCount++] = word;
    }
    const half = (start: number, end?: number): BoxTree => new BoxTree(squares, bits, words.subarray(start, end));
    this.children = [half(0, firstCount), half(firstCount)];
    return this.children;
  }
}
