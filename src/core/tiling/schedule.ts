// Says which method runs when. Tilings are listed in rounds of a fixed number of steps, in which each method resumes
// where it stopped. Counting, even if only to learn whether there is a tiling, has a second budget of the same size. So
// the order of the list depends on neither the effort, the count nor the limit, which only say when it stops.
import type { Pair } from "../../../schemas/common.js";
import { Budget, type StopReason } from "../budget.js";
import { AlgorithmX } from "./algorithm-x.js";
import { chooseCellOrder } from "./cell-order.js";
import { TILING_STEPS } from "./costs.js";
import { FrontierCounter } from "./frontier-count.js";
import { Lister } from "./lister.js";
import type { Matrix } from "./matrix.js";
import { countBySearch, type Part, type ThreadPool } from "./parts.js";
import { type Family, totalOf } from "./pieces.js";
import { breakSymmetry, matrixFixedBy, type Permutation } from "./symmetry.js";

/** With at most this many pieces in a tiling, a complete search may well finish. */
const FEW_PIECES = 20;
/** An outline is narrow if its frontier never crosses more edges than this. */
const NARROW_WIDTH = 5;
/** With more pieces in a tiling than this for each kind, many partial tilings have the same frontier. */
const MANY_COPIES = 1.5;

/** Each turn may spend this fraction of what is left of its round. Randomized restarts then have the rest. */
const FRACTIONS = {
  fewPieces: { restarts: 0.005, frontier: 0.7, search: 0.9 },
  manyPieces: { restarts: 0.1, frontier: 0.1, search: 0.05 },
};

export interface Goal {
  /** The most tilings to list. */
  limit: number;
  counting: boolean;
  part?: Part;
  /** These pieces are part of every tiling. They lie in the outline, do not overlap, and are among the kinds. */
  laid?: readonly Pair[][];
}

export interface Resources {
  threadPool?: ThreadPool;
  roundSteps?: number;
  mostFrontierBytes?: number;
}

/** A count, or the reason that it was not finished. */
export type CountResult = bigint | StopReason;

export class Schedule {
  readonly lister: Lister;
  count: CountResult | undefined;
  distinctCount: CountResult | undefined;
  /** This search has the matrix after symmetry breaking. */
  private readonly search: AlgorithmX;
  private readonly countBudget: Budget;
  private readonly order: Uint16Array;
  private readonly usesFrontier: boolean;
  private readonly fractions: typeof FRACTIONS.fewPieces;
  private readonly roundSteps: number;
  private roundEnd = 0;

  constructor(
    private readonly matrix: Matrix,
    private readonly group: readonly Permutation[],
    families: readonly Family[],
    private readonly goal: Goal,
    private readonly budget: Budget,
    private readonly resources: Resources,
  ) {
    this.search = new AlgorithmX(breakSymmetry(matrix, group, budget), budget);
    this.lister = new Lister(this.search, group, budget, goal.limit);
    this.countBudget = new Budget(budget.steps, goal.counting ? budget.report.bind(budget) : undefined);
    this.roundSteps = resources.roundSteps ?? TILING_STEPS;
    const { order, width } = chooseCellOrder(matrix, matrix.capacities);
    this.order = order;
    const meanSize = families.reduce((sum, { size }) => sum + size, 0) / families.length;
    const pieceCount = families.some(({ isGap }) => isGap)
      ? families.reduce((sum, family) => sum + totalOf(family), 0)
      : matrix.cellCount / meanSize;
    const hasCopies = pieceCount > MANY_COPIES * families.flatMap(({ kinds }) => kinds).length;
    // Each part of a frontier count costs nearly as much as the whole, so a narrow outline's parts use Algorithm X.
    this.usesFrontier = hasCopies || (!goal.part && width <= NARROW_WIDTH);
    this.fractions = pieceCount - (goal.laid?.length ?? 0) > FEW_PIECES ? FRACTIONS.manyPieces : FRACTIONS.fewPieces;
  }

  /** This is null if a tiling was neither found nor ruled out. */
  get exists(): boolean | null {
    const { count, lister } = this;
    if (typeof count === "bigint") return count > 0n;
    if (lister.found.size === 0) return lister.hasFoundAll ? false : null;
    // A frontier count keeps no tilings, so its parts list those of the whole, which may lie in other parts.
    return this.goal.part && this.usesFrontier ? null : true;
  }

  run(): void {
    const { lister, budget } = this;
    const { counting, part } = this.goal;
    if (counting) this.count = this.countSolutions(this.search.matrix);
    if (this.count === 0n) return;
    if (typeof this.count === "bigint" && !part) this.distinctCount = this.countDistinct(this.count);
    if (typeof this.distinctCount === "bigint") lister.wanted = Math.min(lister.wanted, Number(this.distinctCount));

    if (part && !this.usesFrontier) lister.listPart(part);
    // A part that ran out of memory has failed at any effort, so it ends soon.
    else if (this.count === "memory") this.listRound();
    else {
      let frontier: FrontierCounter | undefined;
      const decide = (steps: number): void => {
        if (counting || !this.usesFrontier || this.exists !== null) return;
        if (this.count === "memory" || this.countBudget.isSpent) return;
        frontier ??= this.startFrontier(this.search.matrix);
        this.count = frontier.run(this.countBudget.until(steps));
        if (this.count === 0n) lister.hasFoundAll = true;
      };
      while (!lister.isDone && !budget.isSpent) this.listRound(decide);
    }
  }

  /** `decide` may spend the steps that it is given to learn whether there is a tiling. */
  private listRound(decide?: (steps: number) => void): void {
    const { lister, budget, fractions } = this;
    this.roundEnd += this.roundSteps;
    const stepsFor = (fraction: number): number => fraction * (this.roundEnd - budget.spent);
    lister.listByRestarts(budget.until(stepsFor(fractions.restarts)));
    decide?.(stepsFor(fractions.frontier));
    lister.listBySearch(budget.until(stepsFor(fractions.search)));
    lister.listByRestarts(budget.until(stepsFor(1)));
  }

  /** By Burnside's lemma, the number of distinct tilings is the mean of the numbers that each symmetry fixes. */
  private countDistinct(count: bigint): CountResult {
    let sum = count;
    for (const symmetry of this.group.slice(1)) {
      const matrix = matrixFixedBy(this.matrix, symmetry, this.countBudget);
      const fixedCount = matrix ? this.countSolutions(matrix) : "effort";
      if (typeof fixedCount !== "bigint") return fixedCount;
      sum += fixedCount;
    }
    return sum / BigInt(this.group.length);
  }

  private countSolutions(matrix: Matrix): CountResult {
    const { countBudget, goal, resources } = this;
    if (matrix.weights.length === 0) return 0n;
    if (this.usesFrontier) {
      const count = this.countFrontiers(matrix);
      // A whole count that runs out of memory falls back on the search. A part must not, because the two methods split
      // a count differently, and it would no longer add up with the other parts.
      if (count !== "memory" || goal.part) return count;
    }
    const search = matrix === this.search.matrix ? this.search : new AlgorithmX(matrix, countBudget);
    return countBySearch(search, countBudget, goal.part, resources.threadPool) ?? "effort";
  }

  private countFrontiers(matrix: Matrix): CountResult {
    const { countBudget, lister } = this;
    const frontier = this.startFrontier(matrix);
    for (;;) {
      const count = frontier.run(countBudget.until(this.roundSteps));
      if (count !== "effort" || countBudget.isSpent) return count;
      // The search may rule out a tiling long before the frontiers do, and more effort must not delay that.
      if (this.exists === null) this.listRound();
      if (lister.hasFoundAll && lister.found.size === 0) return 0n;
    }
  }

  private startFrontier(matrix: Matrix): FrontierCounter {
    return new FrontierCounter(matrix, this.order, this.countBudget, this.goal.part, this.resources.mostFrontierBytes);
  }
}
