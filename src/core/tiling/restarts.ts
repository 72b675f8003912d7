import type { Budget } from "../budget.js";
import { type Random, seededRandom } from "../random.js";
import type { AlgorithmX, Heuristics } from "./algorithm-x.js";
import { COSTS } from "./costs.js";
import { itemsOf } from "./matrix.js";
import { PocketFinder } from "./pockets.js";

/** This many pieces at the end of a tiling are tried in any order, without scoring. */
const UNSCORED_PIECES = 9;
/** The steps of one try. A try from an empty outline gets more for each entry of the matrix, and more as tries fail. */
const CUTOFF = { steps: 3_000_000, stepsPerEntry: 40, growthPerTry: 1 / 100 };
/** Between full restarts, a try takes back at least this many pieces of the one before, and fewer than twice as many. */
const MIN_UNDONE = 12;
const TRIES_PER_RESTART = 8;
/** What the tries have learnt can lead all later ones astray, so it is forgotten after this many. */
const TRIES_PER_RESET = 16;
/** An option scores 1 for each side that touches a filled cell or the border. These weigh the rest of its score. */
const WEIGHTS = { noise: 1, rarity: 3, leftOver: 0.7, tried: 0.3, balance: 20 };
const SINGLE_PRIORITY = -1e6;
/** A cell or a piece that a try leaves unused gains this much weight, and every item keeps a fraction of what it has gained. */
const ITEM_WEIGHT = { cell: 0.4, piece: 1.5, kept: 0.96 };

/**
 * Looks for solutions by running Algorithm X many times, each with a cutoff and a randomized greedy order of options.
 * It prefers options that fit tightly, and pieces that are hard to place, so that the easy ones are left for the end.
 * A piece counts as hard if it has few options, or was left over at the deepest point of earlier tries. As in the dom/wdeg
 * heuristic, the search also branches sooner on the pieces and cells that were left there, so narrow places come first.
 * Options lose score by being part of failed tries, and gain it by evening out the empty cells of the two colours.
 * Where a placement splits what is left, the smallest region is filled first, since it is the likeliest to fail.
 */
export class RandomizedRestarts {
  private readonly random: Random;
  /** What each item adds to the score of an option that uses it. */
  private readonly priorities: Float64Array;
  private readonly firstPriorities: Float64Array;
  /** What each option loses for having been part of tries that failed. */
  private readonly penalties: Float32Array;
  private readonly heuristics: Heuristics;
  private prefix = new Int32Array(0);
  private tryCount = 0;

  constructor(
    private readonly search: AlgorithmX,
    private readonly budget: Budget,
    seed = 3,
  ) {
    this.random = seededRandom(seed);
    const { items, capacities, cellCount, weights } = search.matrix;
    const counts = new Float64Array(capacities.length);
    items.forEach((item) => counts[item]++);
    const cellTotal = counts.subarray(0, cellCount).reduce((a, b) => a + b);
    const most = counts.subarray(cellCount).reduce((a, b) => Math.max(a, b), 1);
    // Math.sqrt gives the same result on every machine, which Math.log and Math.pow need not.
    this.priorities = counts.map((count, item) =>
      item < cellCount ? 0 : WEIGHTS.rarity * Math.sqrt(most / (count + 1)),
    );
    // A single cell fits anywhere, so it is kept for where nothing else does.
    for (const item of search.matrix.singles.flat()) this.priorities[item] = SINGLE_PRIORITY;
    this.firstPriorities = this.priorities.slice();
    this.penalties = new Float32Array(weights.length);
    const pockets = new PocketFinder(search.matrix, budget);
    this.heuristics = {
      aboveCells: (UNSCORED_PIECES * cellTotal) / weights.length,
      itemWeights: new Float64Array(capacities.length).fill(1),
      scorer: (cellsLeft) => this.scorer(cellsLeft),
      inspect: (option, cellsLeft) => pockets.inspect(option, search.left, cellsLeft),
    };
    budget.spend(COSTS.restarts.setUpPerEntry * items.length);
  }

  /** Visits solutions until the caller is done or the budget is spent up to `limit`. It says whether it met all. */
  run(limit: number, visit: (options: Int32Array) => boolean, isDone: () => boolean): boolean {
    const { search, budget, random, heuristics } = this;
    const { matrix } = search;
    while (budget.spent < limit && !isDone()) {
      const { prefix } = this;
      const extra = CUTOFF.stepsPerEntry * matrix.items.length * Math.sqrt(1 + CUTOFF.growthPerTry * this.tryCount);
      const isFinished = search.run(prefix, {
        limit: Math.min(limit, budget.spent + CUTOFF.steps + (prefix.length === 0 ? extra : 0)),
        heuristics,
        visit,
      });
      if (isFinished && prefix.length === 0) return true;

      const deepest = search.deepest.length > 0 ? search.deepest : prefix;
      this.learnFrom(deepest);
      this.tryCount++;
      const kept = this.tryCount % TRIES_PER_RESTART === 0 ? 0 : deepest.length - MIN_UNDONE - random(MIN_UNDONE);
      this.prefix = deepest.slice(0, Math.max(0, kept));
      if (this.tryCount % TRIES_PER_RESET === 0) this.forget();
    }
    return false;
  }

  private forget(): void {
    this.priorities.set(this.firstPriorities);
    this.penalties.fill(0);
    this.heuristics.itemWeights.fill(1);
  }

  private learnFrom(deepest: Int32Array): void {
    const { matrix } = this.search;
    const { itemWeights } = this.heuristics;
    const left = matrix.capacities.slice();
    for (const option of deepest) {
      this.penalties[option] += WEIGHTS.tried;
      for (const item of itemsOf(matrix, option)) left[item]--;
    }
    left.forEach((uses, item) => {
      const isPiece = item >= matrix.cellCount;
      itemWeights[item] = 1 + (itemWeights[item] - 1) * ITEM_WEIGHT.kept;
      if (uses > 0) itemWeights[item] += isPiece ? ITEM_WEIGHT.piece : ITEM_WEIGHT.cell;
      if (uses > 0 && isPiece) this.priorities[item] += WEIGHTS.leftOver;
    });
  }

  /** Returns the function that scores options in the search's present state. */
  private scorer(cellsLeft: number): (option: number) => number {
    const { left, matrix } = this.search;
    const { starts, items, cellCount, neighbours, sideCount, signs } = matrix;
    const excess = signs.reduce((sum, sign, cell) => sum + sign * left[cell], 0) / cellsLeft;
    return (option) => {
      let score = (WEIGHTS.noise * this.random(1024)) / 1024 - this.penalties[option];
      for (let i = starts[option]; i < starts[option + 1]; i++) {
        const item = items[i];
        score += item < cellCount ? WEIGHTS.balance * excess * signs[item] : this.priorities[item];
        for (let side = sideCount * item; side < sideCount * (item + 1) && item < cellCount; side++)
          if (neighbours[side] < 0 || left[neighbours[side]] === 0) score++;
      }
      return score;
    };
  }
}
