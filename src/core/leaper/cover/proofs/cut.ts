import { highestBit, lowestBit } from "../../../bits.js";
import type { SquareSet } from "../../board/square-set.js";
import type { Moves } from "../../moves.js";
import type { Spread } from "../flood.js";
import type { Tuning } from "../tuning.js";

const LEAF_WORDS = 8;

/** The cuts that earn their keep. */
export class Cuts {
  /** One question to a cut may cost what its flood did. It is dropped on spending its credit without stopping a leap. */
  private kept: { cut: Cut; floodCost: number; credit: number }[] = [];
  /** Visits by failed floods since the last cut was made. */
  private wastedVisits = 0;
  /** Cuts made since one last stopped a leap. */
  private idleCount = 0;

  constructor(
    private readonly squares: SquareSet,
    private readonly tuning: Tuning,
  ) {}

  stop(moves: Moves): boolean {
    for (let i = this.kept.length - 1; i >= 0; i--) {
      const entry = this.kept[i];
      if (entry.cut.stops(moves, entry.floodCost)) {
        entry.credit = this.tuning.cutCredit * entry.floodCost;
        this.idleCount = 0;
        return true;
      }
      entry.credit -= entry.cut.steps;
      if (entry.credit <= 0) this.kept.splice(i, 1);
    }
    return false;
  }

  /** A cut costs a few passes over the words, so one is made only when failures have cost more, and ever more rarely while they do not help. */
  learnFrom(failed: Spread): void {
    const { cutPrice, cutCredit, mostCuts } = this.tuning;
    const { visits } = failed;
    this.wastedVisits += visits;
    if (this.wastedVisits < (cutPrice.perWord * this.squares.bits.length + cutPrice.fixed) * 2 ** this.idleCount)
      return;
    this.idleCount++;
    this.wastedVisits = 0;
    const cut = new Cut(this.squares, failed.listUnreached());
    this.kept = [...this.kept, { cut, floodCost: visits, credit: cutCredit * visits }].slice(-mostCuts);
  }
}

/**
 * A board split in two by a failed flood. A leap that has no move from one side to the other fails too, and comparing
 * the two sides' bounding boxes, then those of their halves, shows that without a flood. This is what keeps moats and
 * islands quick, where thousands of leaps fall short of the same gap.
 */
export class Cut {
  steps = 0;
  private readonly inside: Patch;
  private readonly outside: Patch;

  constructor(
    private readonly squares: SquareSet,
    unreached: Int32Array,
  ) {
    const reached = squares.bits.map((bits, word) => bits ^ unreached[word]);
    this.inside = new Patch(squares, reached, wordsInUse(reached));
    this.outside = new Patch(squares, unreached, wordsInUse(unreached));
  }

  /** True if no move joins the two sides, and that can be shown within `budget` steps. `steps` says how many it took. */
  stops({ dx, dy, count }: Moves, budget: number): boolean {
    this.steps = 0;
    for (let move = 0; move < count; move++) {
      if (this.inside.mayHit(this.outside, dx[move], dy[move]) && this.mayCross(dx[move], dy[move], budget))
        return false;
    }
    return true;
  }

  private mayCross(dx: number, dy: number, budget: number): boolean {
    const pending: [Patch, Patch][] = [[this.inside, this.outside]];
    for (let pair = pending.pop(); pair !== undefined; pair = pending.pop()) {
      if (++this.steps > budget) return true;
      const [from, onto] = pair;
      if (!from.mayHit(onto, dx, dy)) continue;
      if (!from.isLeaf && !onto.isLeaf && onto.span > from.span) {
        for (const half of onto.halves()) pending.push([from, half]);
      } else if (!from.isLeaf) {
        for (const half of from.halves()) pending.push([half, onto]);
      } else if (from.words.some((word) => this.squares.landing(word, from.bits[word], dx, dy, onto.bits) !== 0)) {
        return true;
      }
    }
    return false;
  }
}

/** Some words of one side of a cut, with the bounding box of their squares. It is halved only when a query needs it. */
class Patch {
  private left = Infinity;
  private right = -Infinity;
  private top = Infinity;
  private bottom = -Infinity;
  private children: [Patch, Patch] | undefined;

  constructor(
    private readonly squares: SquareSet,
    /** The whole side, by word number. */
    readonly bits: Int32Array,
    readonly words: Int32Array,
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
    return this.words.length <= LEAF_WORDS;
  }

  get span(): number {
    return Math.max(this.right - this.left, this.bottom - this.top);
  }

  mayHit(other: Patch, dx: number, dy: number): boolean {
    return (
      this.left + dx <= other.right &&
      this.right + dx >= other.left &&
      this.top + dy <= other.bottom &&
      this.bottom + dy >= other.top
    );
  }

  halves(): [Patch, Patch] {
    return (this.children ??= this.split());
  }

  /** Cuts across the longer side. The words at the two ends of that side differ, so neither half is empty. */
  private split(): [Patch, Patch] {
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
    return [
      new Patch(squares, bits, words.subarray(0, firstCount)),
      new Patch(squares, bits, words.subarray(firstCount)),
    ];
  }
}

function wordsInUse(bits: Int32Array): Int32Array {
  const words = new Int32Array(bits.length);
  let count = 0;
  for (let word = 0; word < bits.length; word++) if (bits[word] !== 0) words[count++] = word;
  return words.subarray(0, count);
}
