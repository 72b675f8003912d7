import { countBits, lowestBit } from "../../bits.js";
import type { Budget } from "../../budget.js";
import { Endgame } from "./endgame.js";
import { type Matrix, sizeOf } from "./matrix.js";

/** The options still possible are numbered afresh once they fill less than this share of their bit sets. */
const SPARSEST = 0.25;
const FEWEST_WORDS = 3;
/** A count goes over to the endgame with this many cells left, or with fewer where the pieces or the outline are small. */
const ENDGAME_CELLS = 66;
const ENDGAME_PIECES = 11;
const ENDGAME_SHARE = 0.75;

/** Some options, numbered from 0, and for each item the set of those that use it. */
class Table {
  words = 0;
  options = new Int32Array(0);
  sets = new Int32Array(0);
  smaller: Table | undefined;

  reset(optionCount: number, itemCount: number): void {
    this.words = (optionCount + 31) >> 5;
    if (optionCount > this.options.length) {
      this.options = new Int32Array(32 * this.words);
      this.sets = new Int32Array(itemCount * this.words);
    }
    this.sets.fill(0, 0, itemCount * this.words);
  }
}

export interface Walk {
  /** The budget may be spent up to here. */
  limit: number;
  /** Told of each cover, as its options. True ends the walk. */
  visit?: (options: Int32Array) => boolean;
  /** A partial cover of this many options is visited too, and not gone into. */
  horizon?: number;
  /** While more cells than `until` are left, the options with the highest score are tried first. */
  order?: { until: number; score: (option: number) => number };
}

/** Exact cover on bit sets. It branches on the item with the fewest options left. */
export class Cover {
  /** By item: what is left of its capacity. */
  readonly left: Int32Array;
  /** The options on the way to where the walk is, or was stopped. */
  readonly chosen: Int32Array;
  /** The covers met in the last walk, by their weights. */
  count = 0;
  /** The most options that it had placed at once, and those options. */
  deepest = new Int32Array(0);

  private readonly endgame: Endgame;
  private readonly endgameCells: number;
  private readonly whole = new Table();
  /** By depth: the options still possible, and the required items not yet used. */
  private readonly possible: Int32Array[] = [];
  private readonly open: Uint16Array[] = [];
  private walk: Walk = { limit: 0 };
  private steps = 0;

  constructor(
    readonly matrix: Matrix,
    private readonly budget: Budget,
  ) {
    const { capacities, weights, items } = matrix;
    this.left = capacities.slice();
    let smallest = Infinity;
    for (let option = 0; option < weights.length; option++) smallest = Math.min(smallest, sizeOf(matrix, option));
    this.endgame = new Endgame(matrix);
    this.endgameCells = Math.min(ENDGAME_CELLS, ENDGAME_PIECES * smallest, ENDGAME_SHARE * matrix.cellCount);
    this.chosen = new Int32Array(matrix.cellCount);
    this.whole.reset(weights.length, capacities.length);
    for (let option = 0; option < weights.length; option++) this.enter(this.whole, option, option);
    this.open[0] = Uint16Array.from(capacities.keys()).filter((item) => matrix.required[item] === 1);
    budget.spend(items.length + this.whole.sets.length / 8);
  }

  /** Walks the covers that begin with these options. False if it was stopped before the last. */
  run(prefix: ArrayLike<number>, walk: Walk): boolean {
    const { whole, matrix, left } = this;
    const { starts, items, weights } = matrix;
    this.walk = walk;
    this.count = this.steps = 0;
    this.deepest = new Int32Array(0);
    left.set(matrix.capacities);
    this.chosen.set(prefix);
    const possible = this.possibleAt(prefix.length, whole.words).fill(-1);
    possible[whole.words - 1] >>>= -weights.length & 31;
    let cellsLeft = matrix.cellCount;
    let weight = 1;
    for (const option of Array.from(prefix)) {
      weight *= weights[option];
      for (const item of items.subarray(starts[option], starts[option + 1])) {
        if (item < matrix.cellCount) cellsLeft--;
        if (--left[item] === 0)
          for (let word = 0; word < whole.words; word++) possible[word] &= ~whole.sets[item * whole.words + word];
        this.steps += whole.words;
      }
    }
    const isFinished = this.search(prefix.length, whole, this.open[0], this.open[0].length, cellsLeft, weight);
    this.budget.spend(this.steps);
    return isFinished;
  }

  private search(
    depth: number,
    given: Table,
    earlier: Uint16Array,
    earlierCount: number,
    cellsLeft: number,
    weight: number,
  ): boolean {
    const { walk, left, budget, endgame } = this;
    if (cellsLeft === 0 || depth === walk.horizon) {
      this.count += weight;
      return walk.visit?.(this.chosen.slice(0, depth)) !== true;
    }
    budget.spend(this.steps + 30);
    this.steps = 0;
    if (budget.spent > walk.limit) return false;
    if (walk.order !== undefined && depth > this.deepest.length) this.deepest = this.chosen.slice(0, depth);

    if (cellsLeft <= this.endgameCells && walk.visit === undefined && endgame.takeOn(left, cellsLeft)) {
      this.count += weight * endgame.count(this.possible[depth], given.words, given.options, walk.limit - budget.spent);
      budget.spend(endgame.steps);
      return budget.spent <= walk.limit;
    }

    const table = given.words > FEWEST_WORDS ? this.shrink(given, this.possible[depth]) : given;
    const { words, sets, options } = table;
    const possible = this.possible[depth];
    const open = (this.open[depth + 1] ??= new Uint16Array(this.open[0].length));
    let openCount = 0;
    let best = 0;
    let fewest = 0x3fffffff;
    let scanned = 0;
    for (let i = 0; i < earlierCount; i++) {
      const item = earlier[i];
      if (left[item] === 0) continue;
      open[openCount++] = item;
      if (fewest <= 1) continue;
      let count = 0;
      let word = 0;
      for (const at = item * words; word < words && count < fewest; word++) {
        count += countBits(possible[word] & sets[at + word]);
      }
      scanned += word;
      if (count >= fewest) continue;
      if (count === 0) return true;
      fewest = count;
      best = item;
    }
    this.steps += 2 * earlierCount + scanned;

    if (walk.order !== undefined && cellsLeft > walk.order.until) {
      const { score } = walk.order;
      const ranked = listBits(possible, sets, best * words, words).map((bit) => ({
        option: options[bit],
        score: score(options[bit]),
      }));
      this.steps += 100 * ranked.length;
      return ranked
        .sort((a, b) => b.score - a.score)
        .every(({ option }) => this.place(option, depth, table, openCount, cellsLeft, weight));
    }
    for (let word = 0; word < words; word++) {
      for (let rest = possible[word] & sets[best * words + word]; rest !== 0; rest &= rest - 1) {
        if (!this.place(options[32 * word + lowestBit(rest)], depth, table, openCount, cellsLeft, weight)) return false;
      }
    }
    return true;
  }

  private place(
    option: number,
    depth: number,
    table: Table,
    openCount: number,
    cellsLeft: number,
    weight: number,
  ): boolean {
    const { left } = this;
    const { starts, items, cellCount, neighbours } = this.matrix;
    const { words, sets } = table;
    const first = starts[option];
    const end = starts[option + 1];
    const next = this.possibleAt(depth + 1, words);
    let from = this.possible[depth];
    let cellsEnd = first;
    let holds = true;
    for (let i = first; i < end; i++) {
      const item = items[i];
      if (item < cellCount) cellsEnd++;
      const rest = --left[item];
      if (rest < 0) holds = false;
      if (rest !== 0) continue;
      for (let word = 0, at = item * words; word < words; word++) next[word] = from[word] & ~sets[at + word];
      from = next;
    }
    this.steps += (end - first) * (6 + (words >> 1));

    // Most placements fail at once, by walling in a cell beside them.
    for (let i = first; i < cellsEnd && holds; i++) {
      for (let side = 3 * items[i], last = side + 3; side < last && holds; side++) {
        const cell = neighbours[side];
        if (cell < 0 || left[cell] === 0) continue;
        let word = 0;
        for (const at = cell * words; word < words && (next[word] & sets[at + word]) === 0;) word++;
        holds = word < words;
      }
    }
    this.chosen[depth] = option;
    const goesOn =
      !holds ||
      this.search(
        depth + 1,
        table,
        this.open[depth + 1],
        openCount,
        cellsLeft - (cellsEnd - first),
        weight * this.matrix.weights[option],
      );
    for (let i = first; i < end; i++) left[items[i]]++;
    return goesOn;
  }

  /** A table of the possible options alone, if that is much smaller. `possible` is then rewritten to match it. */
  private shrink(table: Table, possible: Int32Array): Table {
    let count = 0;
    for (let word = 0; word < table.words; word++) count += countBits(possible[word]);
    if (count > SPARSEST * 32 * table.words || count === 0) return table;
    const smaller = (table.smaller ??= new Table());
    smaller.reset(count, this.left.length);
    for (let word = 0, bit = 0; word < table.words; word++) {
      for (let rest = possible[word]; rest !== 0; rest &= rest - 1) {
        this.steps += this.enter(smaller, bit++, table.options[32 * word + lowestBit(rest)]);
      }
    }
    possible.fill(-1, 0, smaller.words)[smaller.words - 1] >>>= -count & 31;
    return smaller;
  }

  /** Returns the steps that it took. */
  private enter({ options, sets, words }: Table, bit: number, option: number): number {
    const { starts, items } = this.matrix;
    options[bit] = option;
    for (let i = starts[option]; i < starts[option + 1]; i++) sets[items[i] * words + (bit >> 5)] |= 1 << (bit & 31);
    return 2 * (starts[option + 1] - starts[option]);
  }

  private possibleAt(depth: number, words: number): Int32Array {
    while (depth >= this.possible.length) this.possible.push(new Int32Array(0));
    if (this.possible[depth].length < words) this.possible[depth] = new Int32Array(words);
    return this.possible[depth];
  }
}

function listBits(possible: Int32Array, sets: Int32Array, at: number, words: number): number[] {
  const bits: number[] = [];
  for (let word = 0; word < words; word++) {
    for (let rest = possible[word] & sets[at + word]; rest !== 0; rest &= rest - 1)
      bits.push(32 * word + lowestBit(rest));
  }
  return bits;
}
