// Tilings of an outline: finding, counting and ruling out.
//
// Each way to lay a piece is an option of an exact cover problem (placements.ts). No one engine wins everywhere:
//
// - cover.ts searches on bit sets. It is the general one, with endgame.ts for the last pieces,
//   and parts.ts splits its count among threads or machines.
// - sweep.ts merges equal frontiers. It is faster on narrow outlines, and it alone can count many copies of few shapes.
// - dive.ts finds a first tiling where a search could never finish.
//
// The sweep and the endgame fill cells in a fixed order, which orders.ts chooses.
//
// The outline's symmetries cut the work by holding one piece to an orbit, and give the distinct count by Burnside's lemma:
// it is the mean, over the symmetries, of the tilings that each leaves as they are (symmetric.ts).
import type { Pair } from "../../../../schemas/common.js";
import type { Tiling } from "../../../../schemas/polyiamond.js";
import type { Budget } from "../../budget.js";
import { nameAndCheck } from "./check.js";
import { Cover } from "./cover.js";
import { Diver } from "./dive.js";
import { cellsOf, type Matrix } from "./matrix.js";
import { areaOf, findMisfit, findShortfall, type Obstacle } from "./obstacles.js";
import { chooseOrder, type Direction } from "./orders.js";
import { Outline } from "./outline.js";
import { type Family, isOwnMirrorImage, type Kind, listFamilies } from "./pieces.js";
import { placePieces } from "./placements.js";
import { countTasks, type ThreadPool, listTasks, type Part } from "./parts.js";
import { sweep } from "./sweep.js";
import { fixedBy, holdOnePiece, keyOfCover, type Permutation } from "./symmetric.js";

/** At an effort of 1. */
export const TILING_STEPS = 1_200_000_000;
/** An outline is narrow if a sweep never cuts more edges than this. */
const NARROW = 5;
/** Up to this many pieces in a tiling, a full search may well finish, and gets most of the budget. */
const FEW_PIECES = 20;
/** A count that ends within these is not worth splitting into tasks. */
const STEPS_UNSHARED = 2_000_000;
const WHOLE: Part = { number: 1, of: 1 };

export interface TilingQuestion {
  cells: readonly Pair[];
  kinds: readonly Kind[];
  limit: number;
  counting: boolean;
  part?: Part;
}

export interface TilingResult {
  exists: boolean | null;
  obstacle?: Obstacle;
  tilings: Tiling[];
  /** There may be more than are listed, though fewer than `limit` are. */
  isCutShort: boolean;
  count?: bigint;
  distinctCount?: bigint;
}

export function findTilings(question: TilingQuestion, budget: Budget, threadPool?: ThreadPool): TilingResult {
  const none = (obstacle: Obstacle): TilingResult => ({
    exists: false,
    obstacle,
    tilings: [],
    isCutShort: false,
    count: 0n,
    distinctCount: 0n,
  });
  const outline = new Outline(question.cells);
  const families = listFamilies(question.kinds);
  const shortfall = findShortfall(outline, families);
  if (shortfall !== undefined) return none(shortfall);
  const usesAll = areaOf(families) === outline.cells.length;
  const placements = placePieces(outline, families, usesAll, budget);
  const misfit = findMisfit(placements, usesAll);
  if (misfit !== undefined) return none(misfit);

  const { matrix, mirrors } = placements;
  const group = outline
    .listSymmetries()
    .filter(({ reflects }) => !reflects || isOwnMirrorImage(families))
    .map(({ images, reflects }) =>
      mirrors.map((mirror, item) => (item < images.length ? images[item] : reflects ? mirror : item)),
    );
  const tiler = new Tiler(question, outline, families, matrix, group, budget, threadPool);
  const result = question.counting ? tiler.countAndList() : tiler.list();
  return result.exists === false ? none({ code: "exhausted" }) : result;
}

/** Shares one budget among the engines. */
class Tiler {
  private readonly held: Matrix;
  private readonly cover: Cover;
  private readonly direction: Direction;
  private readonly pieceCount: number;
  private readonly found = new Map<string, Int32Array>();
  private diver: Diver | undefined;
  /** Every tiling has been met. */
  private isExhausted = false;

  constructor(
    private readonly question: TilingQuestion,
    private readonly outline: Outline,
    private readonly families: readonly Family[],
    private readonly matrix: Matrix,
    private readonly group: readonly Permutation[],
    private readonly budget: Budget,
    private readonly threadPool?: ThreadPool,
  ) {
    this.held = holdOnePiece(matrix, group, budget);
    this.cover = new Cover(this.held, budget);
    this.direction = chooseOrder(matrix, matrix.capacities);
    const sizes = families.map(({ size }) => size);
    this.pieceCount = (outline.cells.length * sizes.length) / sizes.reduce((sum, size) => sum + size);
  }

  list(): TilingResult {
    const isSmall = this.pieceCount <= FEW_PIECES;
    this.dive(isSmall ? 0.005 : 0.1);
    const isSwept = this.found.size === 0 && !this.isExhausted && this.prefersSweep(WHOLE);
    const count = isSwept
      ? sweep(this.held, this.direction.order, WHOLE, this.budget, this.until(isSmall ? 0.7 : 0.1))
      : undefined;
    this.isExhausted ||= count === 0n;
    this.search(isSmall ? 0.9 : 0.05);
    this.dive(1);
    return this.result(count);
  }

  countAndList(): TilingResult {
    const { part = WHOLE } = this.question;
    // A count of many pieces may well fail, and should not cost the verdict.
    if (part === WHOLE && this.pieceCount > FEW_PIECES) this.dive(0.5, (options) => this.keep(options) || true);
    const count = this.count(this.held, part, this.until(part === WHOLE ? 0.85 : 0.95));
    this.isExhausted = count === 0n;
    if (part !== WHOLE) {
      this.listShare(part);
      return { ...this.result(count), count };
    }
    const distinctCount = count && this.countDistinct(count, this.until(0.8));
    this.search(count === undefined ? 0.05 : 0.7, distinctCount);
    if (this.found.size !== Number(distinctCount)) this.dive(1);
    this.isExhausted ||= this.found.size === Number(distinctCount);
    return { ...this.result(count), count, distinctCount };
  }

  /** Where pieces come in many copies, far more ways lead to one frontier. */
  private prefersSweep(part: Part): boolean {
    const hasCopies = this.pieceCount > 1.5 * this.families.reduce((sum, { kinds }) => sum + kinds.length, 0);
    return hasCopies || (part === WHOLE && this.direction.width <= NARROW);
  }

  private count(matrix: Matrix, part: Part, limit: number): bigint | undefined {
    const { budget } = this;
    if (matrix.weights.length === 0) return 0n;
    if (this.prefersSweep(part)) {
      const count = sweep(matrix, this.direction.order, part, budget, limit);
      // Shares add up only if one engine splits them all.
      if (count !== undefined || part !== WHOLE) return count;
    }
    const cover = matrix === this.held ? this.cover : new Cover(matrix, budget);
    if (part === WHOLE && cover.run([], { limit: Math.min(limit, budget.until(STEPS_UNSHARED)) }))
      return BigInt(cover.count);
    const tasks = listTasks(cover, part, limit);
    return tasks && countTasks(matrix, tasks, budget, limit, this.threadPool);
  }

  private countDistinct(count: bigint, limit: number): bigint | undefined {
    let sum = count;
    for (const images of this.group.slice(1)) {
      const matrix = fixedBy(this.matrix, images, this.budget, limit);
      const fixed = matrix && this.count(matrix, WHOLE, limit);
      if (fixed === undefined) return undefined;
      sum += fixed;
    }
    return sum / BigInt(this.group.length);
  }

  private listShare(part: Part): void {
    const { cover, budget } = this;
    // A sweep keeps no tilings, so its share lists those of the whole.
    const tasks = this.isExhausted ? [] : this.prefersSweep(part) ? [[]] : listTasks(cover, part, budget.steps);
    this.isExhausted = tasks?.every((task) => cover.run(task, { limit: budget.steps, visit: this.keep })) ?? false;
  }

  private search(share: number, distinctCount?: bigint): void {
    const visit = (options: Int32Array): boolean => this.keep(options) || this.found.size === Number(distinctCount);
    if (!this.isDone) this.isExhausted = this.cover.run([], { limit: this.until(share), visit });
  }

  private dive(share: number, visit = this.keep): void {
    if (!this.isDone)
      this.isExhausted = (this.diver ??= new Diver(this.cover, this.budget)).dive(this.until(share), visit);
  }

  /** True once there are enough. */
  private readonly keep = (options: Int32Array): boolean => {
    const key = keyOfCover(this.held, options, this.group);
    this.budget.spend(40 * key.length * this.group.length);
    if (!this.found.has(key)) this.found.set(key, options);
    return this.isDone;
  };

  private get isDone(): boolean {
    return this.isExhausted || this.found.size >= this.question.limit;
  }

  /** The limit for a turn that may take this share of what is left. */
  private until(share: number): number {
    return this.budget.until(share * (this.budget.steps - this.budget.spent));
  }

  private result(count: bigint | undefined): TilingResult {
    const { cells } = this.outline;
    const tilings = Array.from(this.found.values(), (options) => {
      const pieces = Array.from(options, (option) => cellsOf(this.held, option).sort()).sort((a, b) => a[0] - b[0]);
      return nameAndCheck(
        pieces.map((piece) => Array.from(piece, (cell) => cells[cell])),
        cells,
        this.families,
      );
    });
    const isKnownShare = count !== undefined || !this.question.part || !this.prefersSweep(this.question.part);
    const exists =
      (tilings.length > 0 && isKnownShare) || Boolean(count)
        ? true
        : this.isExhausted && tilings.length === 0
          ? false
          : null;
    return { exists, tilings, isCutShort: !this.isDone };
  }
}
