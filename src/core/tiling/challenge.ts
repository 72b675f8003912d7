// Chooses the fewest pieces of a tiling to lay, so that no other tiling has them all. That is a smallest forcing set.
//
// Each other tiling lacks some of the pieces, and one of those must be laid. So the laid pieces are a hitting set of
// these differences. There are too many to list, so each is found only when some set of pieces fails a test.
// 1. Pieces are taken away one at a time, for as long as the tiling stays the only one. That gives an answer.
// 2. A branch and bound then looks for a smaller set that hits every difference. If it ends, the answer is minimal.
import type { Budget } from "../budget.js";
import { AlgorithmX } from "./algorithm-x.js";
import { COSTS } from "./costs.js";
import { type Matrix, reorder } from "./matrix.js";

export class ForcingSetFinder {
  private readonly search: AlgorithmX;
  private readonly differences: number[][] = [];

  /** A piece is named by its index in `pieces`, the tiling's options that may be laid. `rest` are its other options. */
  constructor(
    matrix: Matrix,
    private readonly pieces: readonly number[],
    rest: readonly number[],
    private readonly budget: Budget,
  ) {
    // The search tries the tiling's own options first, so the next tiling that it meets differs in few pieces.
    this.search = new AlgorithmX(reorder(matrix, new Set([...pieces, ...rest, ...matrix.weights.keys()])), budget);
  }

  /** Returns the options to lay. */
  find(): { laid: number[]; minimal: boolean } {
    const { budget, pieces } = this;
    let best = Array.from(pieces.keys());
    let isDecided = true;
    for (const piece of pieces.keys()) {
      const fewer = best.filter((other) => other !== piece);
      const share = (budget.steps - budget.spent) / Math.sqrt(pieces.length - piece);
      const isOnly = this.listUnhit(fewer).length === 0 && this.isOnlyTiling(fewer, budget.until(share));
      if (isOnly === true) best = fewer;
      if (isOnly === undefined) isDecided = false;
    }
    // A test that was too hard for the first step would be too hard for the second.
    while (isDecided && best.length > 0) {
      const smaller = this.extend([], [], best.length - 1);
      if (smaller === undefined) break;
      best = smaller;
    }
    return { laid: best.map((piece) => pieces[piece]), minimal: isDecided && !budget.isSpent };
  }

  /** Looks for a forcing set of at most `most` pieces, which has those that are `laid` and none that are `banned`. */
  private extend(laid: number[], banned: number[], most: number): number[] | undefined {
    if (this.listUnhit(laid).length === 0 && this.isOnlyTiling(laid, this.budget.steps)) return laid;
    const unhit = this.listUnhit(laid).map((difference) => difference.filter((piece) => !banned.includes(piece)));
    if (this.budget.isSpent || laid.length + countDisjoint(unhit) > most) return undefined;
    const choices = unhit.reduce((fewest, other) => (other.length < fewest.length ? other : fewest));
    for (const [i, piece] of choices.entries()) {
      const found = this.extend([...laid, piece], [...banned, ...choices.slice(0, i)], most);
      if (found !== undefined) return found;
    }
    return undefined;
  }

  private listUnhit(laid: readonly number[]): number[][] {
    const isLaid = new Set(laid);
    this.budget.spend(
      COSTS.challenge.perEntry * this.differences.reduce((sum, { length }) => sum + length, laid.length),
    );
    return this.differences.filter((difference) => !difference.some((piece) => isLaid.has(piece)));
  }

  /** Returns undefined if the search passes `limit`. If it finds another tiling, it records the difference. */
  private isOnlyTiling(laid: readonly number[], limit: number): boolean | undefined {
    const { differences, pieces } = this;
    const known = differences.length;
    const visit = (options: Int32Array): boolean => {
      const used = new Set(options);
      const difference = Array.from(pieces.keys()).filter((piece) => !used.has(piece));
      if (difference.length > 0) differences.push(difference);
      return difference.length > 0;
    };
    if (this.search.run(laid, { limit, visit })) return true;
    return differences.length > known ? false : undefined;
  }
}

/** Sets that have nothing in common each need a piece of their own, which gives a lower bound. */
function countDisjoint(sets: readonly number[][]): number {
  const taken = new Set<number>();
  let count = 0;
  for (const set of sets.toSorted((a, b) => a.length - b.length)) {
    if (set.some((piece) => taken.has(piece))) continue;
    for (const piece of set) taken.add(piece);
    count++;
  }
  return count;
}
