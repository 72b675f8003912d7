import type { Pair } from "../../../schemas/common.js";
import type { Budget } from "../budget.js";
import type { AlgorithmX } from "./algorithm-x.js";
import { COSTS } from "./costs.js";
import { cellsOf, itemsOf } from "./matrix.js";
import { listTasks, type Part } from "./parts.js";
import { RandomizedRestarts } from "./restarts.js";
import { canonicalKey, type Permutation } from "./symmetry.js";

/** Collects distinct tilings. Each turn resumes one method, until the budget is spent past `limit` or the list is done. */
export class Lister {
  /** The options of each tiling found, under a key that its rotations and reflections have too. */
  readonly found = new Map<string, Int32Array>();
  hasFoundAll = false;
  private readonly restarts: RandomizedRestarts;
  private resumeAt: Int32Array | undefined;

  constructor(
    private readonly search: AlgorithmX,
    private readonly group: readonly Permutation[],
    private readonly budget: Budget,
    /** The list is done once it has this many tilings. */
    public wanted: number,
    seed?: number,
  ) {
    this.restarts = new RandomizedRestarts(search, budget, seed);
  }

  /** This is null until a tiling is found or ruled out. */
  get exists(): boolean | null {
    if (this.found.size > 0) return true;
    return this.hasFoundAll ? false : null;
  }

  get isDone(): boolean {
    return this.hasFoundAll || this.found.size >= this.wanted;
  }

  /** Gives each tiling found as the cells of its pieces, in reading order, without those that use `exceptItem`. */
  cellsOfTilings(cells: readonly Pair[], exceptItem?: number): Pair[][][] {
    const { matrix } = this.search;
    return Array.from(this.found.values(), (options) =>
      Array.from(options)
        .filter((option) => itemsOf(matrix, option).at(-1) !== exceptItem)
        .map((option) => cellsOf(matrix, option).sort())
        .sort((a, b) => a[0] - b[0])
        .map((piece) => Array.from(piece, (cell) => cells[cell])),
    );
  }

  listBySearch(limit: number): void {
    if (this.isDone) return;
    this.hasFoundAll = this.search.run([], { limit, visit: this.keep, resumeAt: this.resumeAt });
    this.resumeAt = this.search.stoppedAt;
  }

  listByRestarts(limit: number): void {
    if (this.isDone) return;
    this.hasFoundAll = this.restarts.run(limit, this.keep, () => this.isDone);
  }

  /** Lists the tilings of one part of a count by Algorithm X. */
  listPart(part: Part): void {
    if (this.isDone) return;
    const settings = { limit: this.budget.steps, visit: this.keep };
    const tasks = listTasks(this.search, this.budget, part);
    this.hasFoundAll = tasks?.every((task) => this.search.run(task, settings)) ?? false;
  }

  /** Keeps a tiling unless one of its images is kept already, and says whether the list is now done. */
  private readonly keep = (options: Int32Array): boolean => {
    const key = canonicalKey(this.search.matrix, options, this.group);
    this.budget.spend(COSTS.symmetry.keyPerCellImage * key.length * this.group.length);
    if (!this.found.has(key)) this.found.set(key, options);
    return this.isDone;
  };
}
