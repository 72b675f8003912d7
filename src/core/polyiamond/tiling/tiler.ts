import type { Pair } from "../../../../schemas/common.js";
import type { Budget } from "../../budget.js";
import { AlgorithmX } from "./algorithm-x.js";
import { type CellOrder, chooseCellOrder } from "./cell-order.js";
import { COSTS } from "./costs.js";
import { countByFrontier, MAX_FRONTIER_BYTES } from "./frontier-count.js";
import { cellsOf, type Matrix } from "./matrix.js";
import { countTasks, listTasks, type Part, type ThreadPool } from "./parts.js";
import { RandomizedRestarts } from "./restarts.js";
import { breakSymmetry, canonicalKey, matrixFixedBy, type Permutation } from "./symmetry.js";

/** A count that ends within this many steps is quicker than splitting it into tasks would be. */
const STEPS_BEFORE_SPLITTING = 2_000_000;

/** A count is made by frontier dynamic programming, or by searching with Algorithm X. */
type Method = "frontier" | "algorithmX";

/** Holds what is known about the tilings. Each turn runs one method, for a fraction of the budget that is left. */
export class Tiler {
  count: bigint | undefined;
  distinctCount: bigint | undefined;
  readonly cellOrder: CellOrder;
  /** This search has the matrix after symmetry breaking. */
  private readonly search: AlgorithmX;
  private restarts: RandomizedRestarts | undefined;
  /** The options of each tiling found, under a key that its rotations and reflections have too. */
  private readonly found = new Map<string, Int32Array>();
  private hasFoundAll = false;
  /** The tilings found may lie outside the part that was asked for, so they do not show that this part has one. */
  private mayListOtherParts = false;

  constructor(
    readonly matrix: Matrix,
    private readonly group: readonly Permutation[],
    readonly goal: { limit: number; part?: Part },
    private readonly budget: Budget,
    private readonly threadPool?: ThreadPool,
    private readonly mostFrontierBytes = MAX_FRONTIER_BYTES,
  ) {
    this.search = new AlgorithmX(breakSymmetry(matrix, group, budget), budget);
    this.cellOrder = chooseCellOrder(matrix, matrix.capacities);
  }

  get exists(): boolean | null {
    if (Boolean(this.count) || (this.found.size > 0 && !this.mayListOtherParts)) return true;
    return this.hasFoundAll && this.found.size === 0 ? false : null;
  }

  /** Whether the list of tilings is complete. */
  get isDone(): boolean {
    return this.hasFoundAll || this.found.size >= Math.min(this.goal.limit, Number(this.distinctCount ?? Infinity));
  }

  /** Gives each tiling found as the cells of its pieces, in reading order. */
  cellsOfTilings(cells: readonly Pair[]): Pair[][][] {
    return Array.from(this.found.values(), (options) =>
      Array.from(options, (option) => cellsOf(this.search.matrix, option).sort())
        .sort((a, b) => a[0] - b[0])
        .map((piece) => Array.from(piece, (cell) => cells[cell])),
    );
  }

  countTilings(method: Method, fraction: number): void {
    this.count = this.countSolutions(this.search.matrix, method, this.limitFor(fraction));
    this.hasFoundAll = this.count === 0n;
  }

  /** By Burnside's lemma, the number of distinct tilings is the mean of the numbers that each symmetry fixes. */
  countDistinct(method: Method, fraction: number): void {
    if (!this.count) return;
    const limit = this.limitFor(fraction);
    let sum = this.count;
    for (const symmetry of this.group.slice(1)) {
      const matrix = matrixFixedBy(this.matrix, symmetry, this.budget, limit);
      const fixedCount = matrix && this.countSolutions(matrix, method, limit);
      if (fixedCount === undefined) return;
      sum += fixedCount;
    }
    this.distinctCount = sum / BigInt(this.group.length);
  }

  /** Counts only to learn whether there is a tiling, unless that is known. */
  decideByFrontier(fraction: number): void {
    if (this.exists !== null) return;
    this.count = this.countFrontiers(this.search.matrix, this.limitFor(fraction));
    this.hasFoundAll = this.count === 0n;
  }

  listBySearch(fraction: number): void {
    if (!this.isDone) this.hasFoundAll = this.search.run([], { limit: this.limitFor(fraction), visit: this.keep });
  }

  listByRestarts(fraction: number, stopsAtFirst = false): void {
    if (this.isDone) return;
    this.restarts ??= new RandomizedRestarts(this.search, this.budget);
    this.hasFoundAll = this.restarts.run(this.limitFor(fraction), (options) => this.keep(options) || stopsAtFirst);
  }

  /** Lists the tilings of a part. A frontier count keeps no tilings, so its parts list those of the whole. */
  listPart(method: Method): void {
    if (this.hasFoundAll) return;
    const limit = this.budget.steps;
    this.mayListOtherParts = method === "frontier";
    const tasks = this.mayListOtherParts ? [[]] : listTasks(this.search, limit, this.goal.part);
    this.hasFoundAll = tasks?.every((task) => this.search.run(task, { limit, visit: this.keep })) ?? false;
  }

  private countSolutions(matrix: Matrix, method: Method, limit: number): bigint | undefined {
    const { budget, goal } = this;
    if (matrix.weights.length === 0) return 0n;
    if (method === "frontier") {
      const count = this.countFrontiers(matrix, limit);
      // A whole count that runs out of memory falls back on the search. A part must not, because the two methods split
      // a count differently, and it would no longer add up with the other parts.
      if (count !== undefined || goal.part) return count;
    }
    const search = matrix === this.search.matrix ? this.search : new AlgorithmX(matrix, budget);
    if (!goal.part && search.run([], { limit: Math.min(limit, budget.until(STEPS_BEFORE_SPLITTING)) }))
      return BigInt(search.count);
    const tasks = listTasks(search, limit, goal.part);
    return tasks && countTasks(matrix, tasks, budget, limit, this.threadPool);
  }

  private countFrontiers(matrix: Matrix, limit: number): bigint | undefined {
    return countByFrontier(matrix, this.cellOrder.order, this.budget, limit, this.goal.part, this.mostFrontierBytes);
  }

  /** Keeps a tiling unless one of its images is kept already, and says whether the list is now complete. */
  private readonly keep = (options: Int32Array): boolean => {
    const key = canonicalKey(this.search.matrix, options, this.group);
    this.budget.spend(COSTS.symmetry.keyPerCellImage * key.length * this.group.length);
    if (!this.found.has(key)) this.found.set(key, options);
    return this.isDone;
  };

  private limitFor(fraction: number): number {
    return this.budget.until(fraction * (this.budget.steps - this.budget.spent));
  }
}
