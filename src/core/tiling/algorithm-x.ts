import { countBits, lowestBit } from "../bits.js";
import type { Budget } from "../budget.js";
import { COSTS } from "./costs.js";
import { FirstEmptyCellCounter, MAX_CELLS } from "./first-empty-cell.js";
import { itemsOf, type Matrix, sizeOf } from "./matrix.js";

/** Bit sets longer than `aboveWords` are compacted once the active options fill at most this fraction of them. */
const COMPACTION = { aboveWords: 3, fraction: 0.25 };
/**
 * A count changes to first-empty-cell backtracking once the pieces left to place are few. Between the two bounds, it
 * waits until this fraction of the outline is left, since the first choices matter most.
 */
const LAST_PIECES = { always: 9, most: 13, fractionOfOutline: 0.85 };
const { searchSetUp: SET_UP_COST, searchNode: NODE_COST, searchPlacing: PLACING_COST } = COSTS;

/** Gives some options a bit each, and holds for every item a bit set, `words` long, of the options that use it. */
class OptionTable {
  words = 0;
  options = new Int32Array(0);
  sets = new Int32Array(0);
  /** The table that this one was last compacted into, whose memory is used again. */
  compacted: OptionTable | undefined;

  reset(optionCount: number, itemCount: number): void {
    this.words = (optionCount + 31) >> 5;
    if (optionCount > this.options.length) {
      this.options = new Int32Array(32 * this.words);
      this.sets = new Int32Array(itemCount * this.words);
    }
    this.sets.fill(0, 0, itemCount * this.words);
  }

  /** Gives an option this bit, and returns the number of its items. */
  add({ starts, items }: Matrix, bit: number, option: number): number {
    const { sets, words } = this;
    this.options[bit] = option;
    for (let i = starts[option]; i < starts[option + 1]; i++) sets[items[i] * words + (bit >> 5)] |= 1 << (bit & 31);
    return starts[option + 1] - starts[option];
  }
}

interface RunSettings {
  /** The run stops once the budget is spent past this. */
  limit: number;
  /** The budget to charge, if it is not the one that paid for setting up. */
  budget?: Budget;
  /** The `stoppedAt` of an earlier run with no prefix or heuristics. This run skips what that one searched. */
  resumeAt?: Int32Array;
  /** This is called with the options of each solution, and returns true to stop the run. */
  visit?: (options: Int32Array) => boolean | undefined;
  /** A partial solution of this many options is visited as if it were a solution, and is not extended. */
  maxDepth?: number;
  heuristics?: Heuristics;
}

/** Says whether an item is a cell of some region. */
export type Region = (item: number) => boolean;

/** These guide a search for a first solution. The order holds only while more than `aboveCells` cells are empty. */
export interface Heuristics {
  aboveCells: number;
  /** An item's number of options is divided by its weight, when the item to branch on is chosen. */
  itemWeights: Float64Array;
  /** This makes a function that scores the options of one node. Those with the highest score are tried first. */
  scorer: (cellsLeft: number) => (option: number) => number;
  /** Looks at an option that has just been placed. It may rule that out, or return a region to fill before the rest. */
  inspect: (option: number, cellsLeft: number) => "dead end" | Region | undefined;
}

/**
 * Knuth's Algorithm X, with bit sets in place of dancing links. An option is active while none of its items is used up.
 * The search branches on the primary item with the fewest active options: the minimum remaining values heuristic.
 */
export class AlgorithmX {
  /** How many more times each item may be used. */
  readonly left: Int32Array;
  /** The sum of the weights of the solutions that the last run met. */
  count = 0;
  /** The longest partial solution of the last run, if that had `heuristics`. */
  deepest = new Int32Array(0);
  /** The partial solution at which a run last passed its limit. */
  stoppedAt = new Int32Array(0);

  private readonly chosen: Int32Array;
  private readonly firstEmptyCell: FirstEmptyCellCounter;
  private readonly lastCellCount: number;
  private readonly fullTable = new OptionTable();
  /** For each depth, these hold the bit set of active options, and the list of primary items that are still unused. */
  private readonly active: Int32Array[] = [];
  private readonly unused: Uint16Array[] = [];
  private settings: RunSettings = { limit: 0 };
  /** Steps that have not been charged to the budget yet. */
  private steps = 0;
  /** The options of `resumeAt` that the run has yet to place again, last first. */
  private retracing: number[] = [];

  constructor(
    readonly matrix: Matrix,
    private readonly budget: Budget,
  ) {
    const { capacities, weights, items, cellCount } = matrix;
    this.left = capacities.slice();
    this.chosen = new Int32Array(cellCount);
    this.firstEmptyCell = new FirstEmptyCellCounter(matrix);
    let smallest = cellCount;
    this.fullTable.reset(weights.length, capacities.length);
    for (let option = 0; option < weights.length; option++) {
      this.fullTable.add(matrix, option, option);
      smallest = Math.min(smallest, sizeOf(matrix, option));
    }
    const { always, most, fractionOfOutline } = LAST_PIECES;
    this.lastCellCount = Math.min(
      MAX_CELLS,
      most * smallest,
      Math.max(always * smallest, fractionOfOutline * cellCount),
    );
    this.unused[0] = Uint16Array.from(capacities.keys()).filter((item) => matrix.isPrimary[item] === 1);
    budget.spend(SET_UP_COST.perEntry * items.length + SET_UP_COST.perWord * this.fullTable.sets.length);
  }

  /** Says whether a count that begins with these options would change to first-empty-cell backtracking at once. */
  isNearEnd(prefix: Int32Array): boolean {
    const { matrix } = this;
    const cellsLeft = prefix.reduce((cells, option) => cells - sizeOf(matrix, option), matrix.cellCount);
    return cellsLeft <= this.lastCellCount && matrix.capacities.every((capacity) => capacity === 1);
  }

  /** Searches for the solutions that begin with these options, and returns false if it was stopped before the end. */
  run(prefix: ArrayLike<number>, settings: RunSettings): boolean {
    const { fullTable, matrix, left } = this;
    const { words, sets } = fullTable;
    this.settings = settings;
    this.retracing = Array.from(settings.resumeAt ?? []).reverse();
    this.count = 0;
    this.steps = 0;
    this.deepest = new Int32Array(0);
    left.set(matrix.capacities);
    this.chosen.set(prefix);
    const active = this.activeAt(prefix.length, words).fill(-1);
    active[words - 1] >>>= -matrix.weights.length & 31;
    let cellsLeft = matrix.cellCount;
    let weight = 1;
    for (const option of Array.from(prefix)) {
      weight *= matrix.weights[option];
      cellsLeft -= sizeOf(matrix, option);
      for (const item of itemsOf(matrix, option)) {
        left[item]--;
        if (left[item] === 0) for (let word = 0; word < words; word++) active[word] &= ~sets[item * words + word];
        this.steps += SET_UP_COST.prefixPerWord * words;
      }
    }
    const isFinished = this.branch(prefix.length, fullTable, this.unused[0], cellsLeft, weight);
    (settings.budget ?? this.budget).spend(this.steps);
    return isFinished;
  }

  /** Tries each option of the best item among the first `itemCount` of `items`. It returns false to stop the run. */
  private branch(
    depth: number,
    given: OptionTable,
    items: Uint16Array,
    cellsLeft: number,
    weight: number,
    itemCount = items.length,
    isInRegion?: Region,
  ): boolean {
    const { left, firstEmptyCell } = this;
    const { limit, visit, maxDepth, heuristics, budget = this.budget } = this.settings;
    if (cellsLeft === 0 || depth === maxDepth) {
      this.count += weight;
      return visit?.(this.chosen.slice(0, depth)) !== true;
    }
    budget.spend(this.steps + NODE_COST.base);
    this.steps = 0;
    // Options are tried in ascending order, so an earlier run has searched those below the one that it stopped in.
    const firstOption = this.retracing.pop() ?? -1;
    if (budget.spent > limit && firstOption < 0) {
      this.stoppedAt = this.chosen.slice(0, depth);
      return false;
    }
    if (heuristics !== undefined && depth > this.deepest.length) this.deepest = this.chosen.slice(0, depth);

    const active = this.active[depth];
    if (cellsLeft <= this.lastCellCount && visit === undefined && firstEmptyCell.prepare(left, cellsLeft)) {
      const count = firstEmptyCell.count(active, given.words, given.options, limit - budget.spent);
      budget.spend(firstEmptyCell.steps);
      this.count += weight * (count ?? 0);
      if (count !== undefined) return budget.spent <= limit;
    }

    const table = given.words > COMPACTION.aboveWords ? this.compact(given, active) : given;
    const { words, sets, options } = table;
    this.unused[depth + 1] ??= new Uint16Array(this.unused[0].length);
    const unused = this.unused[depth + 1];
    const ordering = cellsLeft > (heuristics?.aboveCells ?? cellsLeft) ? heuristics : undefined;
    let unusedCount = 0;
    let best = 0;
    let fewest = 0x3fffffff;
    let wordsCounted = 0;
    for (let i = 0; i < itemCount; i++) {
      const item = items[i];
      if (left[item] === 0) continue;
      unused[unusedCount++] = item;
      if ((fewest <= 1 && ordering === undefined) || isInRegion?.(item) === false) continue;
      const bound =
        ordering === undefined ? fewest : Math.ceil((fewest * ordering.itemWeights[item]) / ordering.itemWeights[best]);
      let count = 0;
      let word = 0;
      for (; word < words && count < bound; word++) count += countBits(active[word] & sets[item * words + word]);
      wordsCounted += word;
      if (count >= bound) continue;
      if (count === 0) return true;
      fewest = count;
      best = item;
    }
    this.steps += NODE_COST.perItem * itemCount + NODE_COST.perWordCounted * wordsCounted;

    // Without an ordering, each option is placed as it is met. With one, they are first gathered and sorted.
    const score = ordering?.scorer(cellsLeft);
    const scored: [option: number, score: number][] = [];
    for (let word = 0; word < words; word++) {
      for (let rest = active[word] & sets[best * words + word]; rest !== 0; rest &= rest - 1) {
        const option = options[32 * word + lowestBit(rest)];
        if (option < firstOption) continue;
        if (score !== undefined) scored.push([option, score(option)]);
        else if (!this.place(option, depth, table, unusedCount, cellsLeft, weight)) return false;
      }
    }
    if (scored.length === 0) return true;
    this.steps += NODE_COST.perOptionScored * scored.length;
    for (const [option] of scored.sort((a, b) => b[1] - a[1]))
      if (!this.place(option, depth, table, unusedCount, cellsLeft, weight)) return false;
    return true;
  }

  /** Places an option, searches on from there, and takes it back. It returns false to stop the run. */
  private place(
    option: number,
    depth: number,
    table: OptionTable,
    unusedCount: number,
    cellsLeft: number,
    weight: number,
  ): boolean {
    const { left } = this;
    const { starts, items, weights, cellCount, neighbours, sideCount } = this.matrix;
    const { words, sets } = table;
    const first = starts[option];
    const end = starts[option + 1];
    const next = this.activeAt(depth + 1, words);
    let from = this.active[depth];
    let size = 0;
    let isViable = true;
    for (let i = first; i < end; i++) {
      const item = items[i];
      if (item < cellCount) size++;
      if (--left[item] < 0) isViable = false;
      if (left[item] !== 0) continue;
      for (let word = 0, at = item * words; word < words; word++) next[word] = from[word] & ~sets[at + word];
      from = next;
    }
    this.steps += (end - first) * (PLACING_COST.perEntry + ((PLACING_COST.perEntryAndWord * words) | 0));

    // This is forward checking. Most placements fail because they leave a cell beside them with no active option.
    for (let i = first; i < first + size && isViable; i++) {
      for (let side = sideCount * items[i], last = side + sideCount; side < last && isViable; side++) {
        const cell = neighbours[side];
        if (cell < 0 || left[cell] === 0) continue;
        let word = 0;
        while (word < words && (next[word] & sets[cell * words + word]) === 0) word++;
        isViable = word < words;
      }
    }
    const rest = cellsLeft - size;
    const region = isViable ? this.settings.heuristics?.inspect(option, rest) : "dead end";
    this.chosen[depth] = option;
    const goesOn =
      region === "dead end" ||
      this.branch(depth + 1, table, this.unused[depth + 1], rest, weight * weights[option], unusedCount, region);
    for (let i = first; i < end; i++) left[items[i]]++;
    return goesOn;
  }

  /** Returns a table of the active options alone, if that is much smaller, and rewrites `active` to match it. */
  private compact(table: OptionTable, active: Int32Array): OptionTable {
    let count = 0;
    for (let word = 0; word < table.words; word++) count += countBits(active[word]);
    if (count > COMPACTION.fraction * 32 * table.words || count === 0) return table;
    table.compacted ??= new OptionTable();
    const { compacted } = table;
    compacted.reset(count, this.left.length);
    for (let word = 0, bit = 0; word < table.words; word++) {
      for (let rest = active[word]; rest !== 0; rest &= rest - 1) {
        const option = table.options[32 * word + lowestBit(rest)];
        this.steps += NODE_COST.perEntryCompacted * compacted.add(this.matrix, bit++, option);
      }
    }
    active.fill(-1, 0, compacted.words);
    active[compacted.words - 1] >>>= -count & 31;
    return compacted;
  }

  private activeAt(depth: number, words: number): Int32Array {
    while (depth >= this.active.length) this.active.push(new Int32Array(0));
    if (this.active[depth].length < words) this.active[depth] = new Int32Array(words);
    return this.active[depth];
  }
}
