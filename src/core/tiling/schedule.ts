// Says which method runs when. Tilings are listed in rounds of a fixed number of steps, in which each method resumes
// where it stopped. Counting, even if only to learn whether there is a tiling, has a second budget of the same size. So
// the order of the list depends on neither the effort, the count nor the limit, which only say when it stops.
import type { Pair } from "../../../schemas/common.js";
import { type Budget, lackOf, type StopReason } from "../budget.js";
import { AlgorithmX } from "./algorithm-x.js";
import { chooseCellOrder } from "./cell-order.js";
import { TILING_STEPS } from "./costs.js";
import { FrontierCounter } from "./frontier-count.js";
import { Lister } from "./lister.js";
import type { Matrix } from "./matrix.js";
import { countBySearch, isBeyondSearch, type Part } from "./parts.js";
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
  /** These pieces are part of every tiling. They lie in the outline, do not overlap, and are among the kinds. */
  laid?: readonly Pair[][];
  /** This seeds the randomized restarts. */
  seed?: number;
}

/** A count, or the reason that it was not finished. */
export type CountResult = bigint | StopReason;

/** What a plan has learnt, besides the tilings that it left in the lister. */
export interface Findings {
  /** This is null if a tiling was neither found nor ruled out. */
  exists: boolean | null;
  count?: CountResult;
  distinctCount?: CountResult;
}

/** Has three plans, `list`, `count` and `countPart`, of which one is run once. */
export class Schedule {
  readonly lister: Lister;
  /** This search has the matrix after symmetry breaking. */
  private readonly search: AlgorithmX;
  private readonly order: Uint16Array;
  private readonly hasManyCopies: boolean;
  private readonly suitsFrontier: boolean;
  private readonly fractions: typeof FRACTIONS.fewPieces;
  private roundEnd = 0;

  constructor(
    private readonly matrix: Matrix,
    private readonly group: readonly Permutation[],
    families: readonly Family[],
    { limit, laid = [], seed }: Goal,
    private readonly budget: Budget,
    private readonly countBudget: Budget,
    private readonly roundSteps = TILING_STEPS,
  ) {
    this.search = new AlgorithmX(breakSymmetry(matrix, group, budget), budget);
    this.lister = new Lister(this.search, group, budget, limit, seed);
    const { order, width } = chooseCellOrder(matrix, matrix.capacities);
    this.order = order;
    const meanSize = families.reduce((sum, { size }) => sum + size, 0) / families.length;
    const pieceCount = families.some(({ isGap }) => isGap)
      ? families.reduce((sum, family) => sum + totalOf(family), 0)
      : matrix.cellCount / meanSize;
    this.hasManyCopies = pieceCount > MANY_COPIES * families.flatMap(({ kinds }) => kinds).length;
    this.suitsFrontier = this.hasManyCopies || width <= NARROW_WIDTH;
    this.fractions = pieceCount - laid.length > FEW_PIECES ? FRACTIONS.manyPieces : FRACTIONS.fewPieces;
  }

  /** Lists tilings. Until one is found or ruled out, a frontier count also has a turn in each round, if it suits. */
  list(): Findings {
    const { lister, countBudget } = this;
    let frontier: FrontierCounter | undefined;
    let count = "effort" as CountResult;
    this.listRounds((steps) => {
      if (!this.suitsFrontier || lister.exists !== null || count !== "effort" || countBudget.isSpent) return;
      frontier ??= new FrontierCounter(this.search.matrix, this.order, countBudget);
      count = frontier.run(countBudget.until(steps));
      if (count === 0n) lister.hasFoundAll = true;
    });
    return { exists: typeof count === "bigint" ? count > 0n : lister.exists };
  }

  /** Counts all the tilings, then the distinct ones, and then lists some. */
  count(): Findings {
    const { lister } = this;
    const count = this.countSolutions(this.search.matrix, () => {
      if (lister.exists === null) this.listRound();
    });
    if (count === 0n) return { exists: false };
    const distinctCount = typeof count === "bigint" ? this.countDistinct(count) : undefined;
    if (typeof distinctCount === "bigint") lister.wanted = Math.min(lister.wanted, Number(distinctCount));
    this.listRounds();
    return { exists: typeof count === "bigint" || lister.exists, count, distinctCount };
  }

  /**
   * Counts one part, and then lists some tilings. The two methods split a count differently, so a part never changes
   * method, or it would no longer add up with the other parts.
   */
  countPart(part: Part): Findings {
    // Each part of a frontier count costs nearly as much as the whole, so a narrow outline is not reason enough for it.
    if (this.hasManyCopies) return this.countPartByFrontier(part);
    const count = countBySearch(this.search, this.countBudget, part);
    if (count === 0n) return { exists: false };
    this.lister.listPart(part);
    return { exists: typeof count === "bigint" || this.lister.exists, count };
  }

  /** A frontier count keeps no tilings, so this lists those of the whole. They prove nothing about the part. */
  private countPartByFrontier(part: Part): Findings {
    const count = this.countByFrontier(this.search.matrix, this.listRound.bind(this), part);
    if (count === 0n) return { exists: false };
    // A part that ran out of memory has failed, so it ends soon.
    if (count === "memory") this.listRound();
    else this.listRounds();
    if (typeof count === "bigint") return { exists: true, count };
    return {
      exists: this.lister.exists === false ? false : null,
      count: count === "memory" ? this.lackOfMemory() : count,
    };
  }

  private listRounds(frontierTurn?: (steps: number) => void): void {
    while (!this.lister.isDone && !this.budget.isSpent) this.listRound(frontierTurn);
  }

  private listRound(frontierTurn?: (steps: number) => void): void {
    const { lister, budget, fractions } = this;
    this.roundEnd += this.roundSteps;
    const stepsFor = (fraction: number): number => fraction * (this.roundEnd - budget.spent);
    lister.listByRestarts(budget.until(stepsFor(fractions.restarts)));
    frontierTurn?.(stepsFor(fractions.frontier));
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

  /** Counts by frontiers where that suits, and by Algorithm X where it does not or they run out of memory. */
  private countSolutions(matrix: Matrix, betweenRounds?: () => void): CountResult {
    if (matrix.weights.length === 0) return 0n;
    const count = this.suitsFrontier ? this.countByFrontier(matrix, betweenRounds) : undefined;
    if (count !== undefined && count !== "memory") return count;
    const search = matrix === this.search.matrix ? this.search : new AlgorithmX(matrix, this.countBudget);
    return count === "memory" && isBeyondSearch(search) ? this.lackOfMemory() : countBySearch(search, this.countBudget);
  }

  /** Listing `betweenRounds` may rule out a tiling long before the frontiers do, and more effort must not delay that. */
  private countByFrontier(matrix: Matrix, betweenRounds?: () => void, part?: Part): CountResult {
    const frontier = new FrontierCounter(matrix, this.order, this.countBudget, part);
    while (this.lister.exists !== false) {
      const count = frontier.run(this.countBudget.until(this.roundSteps));
      if (count !== "effort" || this.countBudget.isSpent) return count;
      betweenRounds?.();
    }
    return 0n;
  }

  /** The frontiers need more memory than they had. */
  private lackOfMemory(): StopReason {
    const { resources } = this.countBudget;
    return lackOf(resources.bytes + 1, resources);
  }
}
