import type { Budget } from "../../budget.js";
import { seededRandom } from "../../random.js";
import type { Cover } from "./cover.js";
import { itemsOf } from "./matrix.js";

/** The last so many options of a cover are searched in full, in no order. */
const ENDGAME = 9;
/** The steps of one try. A larger matrix gets more, to pay for the way down. */
const TRY_STEPS = 3_000_000;
const TRY_STEPS_PER_ITEM = 40;
/** Most tries keep all but the last so many options of the try before. */
const FEWEST_UNDONE = 12;
const TRIES_PER_RESTART = 12;
/** In a score, against 1 for each side that touches what is filled: chance, rarity, and each failure to be placed. */
const NOISE = 1.5;
const RARITY = 2;
const LESSON = 1;

/**
 * Looks for covers where there are far too many options to search. It places snug and awkward options first, with some
 * chance mixed in, so that the easy ones are left for the end, and searches that in full. Then it backs up and tries again.
 * A stock is awkward if it has few options, or was left over at the deepest point of earlier tries.
 */
export class Diver {
  private readonly random = seededRandom(3);
  /** By item. */
  private readonly urgencies: Float64Array;
  private readonly endgame: number;
  private prefix = new Int32Array(0);
  private tryCount = 0;

  constructor(
    private readonly cover: Cover,
    private readonly budget: Budget,
  ) {
    const { items, capacities, cellCount, weights } = cover.matrix;
    const counts = new Float64Array(capacities.length);
    let cellTotal = 0;
    for (const item of items) {
      counts[item]++;
      if (item < cellCount) cellTotal++;
    }
    const most = counts.subarray(cellCount).reduce((a, b) => Math.max(a, b), 1);
    // The root keeps to what every machine computes alike.
    this.urgencies = counts.map((count, item) => (item < cellCount ? 0 : RARITY * Math.sqrt(most / (count + 1))));
    this.endgame = (ENDGAME * cellTotal) / weights.length;
    budget.spend(2 * items.length);
  }

  /** Visits covers until `visit` says to stop, or the budget is spent up to `limit`. True if it has met every cover. */
  dive(limit: number, visit: (options: Int32Array) => boolean): boolean {
    const { cover, budget, random, urgencies } = this;
    const { matrix } = cover;
    const stop = { isAsked: false };
    const order = { until: this.endgame, score: (option: number) => this.score(option) };
    while (budget.spent < limit && !stop.isAsked) {
      const { prefix } = this;
      const steps =
        TRY_STEPS +
        (prefix.length === 0 ? TRY_STEPS_PER_ITEM * matrix.items.length * Math.sqrt(1 + this.tryCount / 100) : 0);
      const isFinished = cover.run(prefix, {
        limit: Math.min(limit, budget.spent + steps),
        order,
        visit: (options) => (stop.isAsked = visit(options)),
      });
      if (isFinished && prefix.length === 0) return true;

      const deepest = cover.deepest.length > 0 ? cover.deepest : prefix;
      const left = matrix.capacities.slice();
      for (const option of deepest) for (const item of itemsOf(matrix, option)) left[item]--;
      for (let item = matrix.cellCount; item < left.length; item++) if (left[item] > 0) urgencies[item] += LESSON;
      const kept =
        ++this.tryCount % TRIES_PER_RESTART === 0 ? 0 : deepest.length - FEWEST_UNDONE - random(FEWEST_UNDONE);
      this.prefix = deepest.slice(0, Math.max(0, kept));
    }
    return false;
  }

  private score(option: number): number {
    const { left, matrix } = this.cover;
    const { starts, items, cellCount, neighbours } = matrix;
    let score = (NOISE * this.random(1024)) / 1024;
    for (let i = starts[option]; i < starts[option + 1]; i++) {
      const item = items[i];
      score += this.urgencies[item];
      for (let side = 3 * item; side < 3 * item + 3 && item < cellCount; side++)
        if (neighbours[side] < 0 || left[neighbours[side]] === 0) score++;
    }
    return score;
  }
}
