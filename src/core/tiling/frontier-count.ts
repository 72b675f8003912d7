// Counts exact covers by frontier dynamic programming, also known as the transfer-matrix or broken-profile method.
// It always fills the first empty cell. A partial solution then matters only by its frontier: which later cells are
// filled, and how many of each piece are used. Partial solutions with the same frontier are merged and counted together.
import { type Budget, type StopReason, unlessOutOfMemory } from "../budget.js";
import { FrontierTable } from "../frontier-table.js";
import { COSTS } from "./costs.js";
import { itemsOf, type Matrix } from "./matrix.js";
import { ranksOf } from "./outline.js";
import { WHOLE } from "./parts.js";

/** A waiting frontier takes at most this many bytes, which is just after its table has doubled. */
const BYTES = { perFrontier: 24, perKeyWord: 8, perLimb: 16 };
/** A count is split into parts as soon as this many frontiers are waiting for each part. */
const FRONTIERS_PER_PART = 16;

/**
 * Packs a frontier into a key of bits. A cell's rank is its place in the order, and its bit is its rank modulo the
 * longest span of an option, as in a ring buffer. A piece item has a counter that overflows into a guard bit when it is
 * used too often. To place an option is then to check that a mask is clear, add a number, and check the guards.
 */
class KeyLayout {
  readonly span: number;
  readonly words: number;
  readonly start: Int32Array;
  readonly guards: Int32Array;
  /** The lowest bit of each item. */
  readonly places: Int32Array;
  /** For each rank, the options whose first cell has that rank. */
  readonly optionsFrom: number[][];

  constructor(matrix: Matrix, ranks: Uint16Array) {
    const { cellCount, capacities, weights, starts, items } = matrix;
    this.optionsFrom = Array.from({ length: cellCount }, () => []);
    this.span = 1;
    for (let option = 0; option < weights.length; option++) {
      let first = cellCount;
      let last = 0;
      for (let i = starts[option]; i < starts[option + 1] && items[i] < cellCount; i++) {
        first = Math.min(first, ranks[items[i]]);
        last = Math.max(last, ranks[items[i]]);
      }
      this.optionsFrom[first].push(option);
      this.span = Math.max(this.span, last - first + 1);
    }
    const widthOf = (capacity: number): number => (capacity === 1 ? 1 : 34 - Math.clz32(capacity));
    let end = this.span;
    this.places = capacities.map((capacity, item) => {
      if (item < cellCount) return ranks[item] % this.span;
      if ((end & 31) + widthOf(capacity) > 32) end = (end + 31) & ~31;
      end += widthOf(capacity);
      return end - widthOf(capacity);
    });
    this.words = (end + 31) >> 5;
    this.start = new Int32Array(this.words);
    this.guards = new Int32Array(this.words);
    capacities.forEach((capacity, item) => {
      if (capacity === 1) return;
      const guard = 1 << (widthOf(capacity) - 1);
      this.start[this.places[item] >> 5] |= (guard - 1 - capacity) << this.places[item];
      this.guards[this.places[item] >> 5] |= guard << this.places[item];
    });
  }
}

export class FrontierCounter {
  private readonly layout: KeyLayout;
  /** Each frontier waits at the rank of its first empty cell, and whole solutions wait after the last. */
  private readonly waiting: (FrontierTable | undefined)[] = [];
  private waitingCount = 0;
  /** This is the count of the frontier that is being extended. It has one limb more than the tables have. */
  private count = Int32Array.of(1, 0);
  private isSplit: boolean;
  /** The rank, and the entry of its table, at which the next run starts. */
  private rank = 0;
  private entry = 0;

  constructor(
    private readonly matrix: Matrix,
    order: Uint16Array,
    private readonly budget: Budget,
    private readonly part = WHOLE,
  ) {
    this.layout = new KeyLayout(matrix, ranksOf(order));
    this.add(0, this.layout.start, 1);
    this.isSplit = part.count === 1;
    budget.spend(COSTS.frontier.setUpPerEntry * matrix.items.length);
  }

  /** Counts until the frontiers outgrow their memory, or the budget is spent past `limit`. A later run resumes from there. */
  run(limit: number): bigint | StopReason {
    const { waiting, part } = this;
    for (; this.rank < this.matrix.cellCount; this.rank++) {
      if (!this.isSplit && this.entry === 0 && this.waitingCount >= FRONTIERS_PER_PART * part.count) this.keepPart();
      const frontiers = waiting[this.rank];
      if (frontiers === undefined) continue;
      const stop = unlessOutOfMemory(() => this.extend(frontiers, limit));
      if (stop !== undefined) return stop;
      this.waitingCount -= frontiers.size;
      waiting[this.rank] = undefined;
      this.entry = 0;
    }
    // If there were never enough frontiers to split, all the solutions belong to part 1.
    return (this.isSplit || part.index === 1 ? waiting[this.matrix.cellCount]?.total() : 0n) ?? 0n;
  }

  /** Keeps every nth waiting frontier. That splits the solutions, as each passes through exactly one. */
  private keepPart(): void {
    const { part } = this;
    const { words } = this.layout;
    let turn = 0;
    this.isSplit = true;
    this.waitingCount = 0;
    this.waiting.splice(0).forEach((frontiers, rank) => {
      for (let entry = 0; frontiers && entry < frontiers.size; entry++, turn++) {
        if (turn % part.count !== part.index - 1) continue;
        this.readCount(frontiers, entry);
        this.add(rank, frontiers.keys.subarray(entry * words), 1);
      }
    });
  }

  /** Fills the first empty cell of each of these frontiers in every way. */
  private extend(frontiers: FrontierTable, limit: number): StopReason | undefined {
    const { matrix, layout, rank, budget } = this;
    const { capacities, weights } = matrix;
    const { span, words, guards, places } = layout;
    const { perFrontier, perOption, perSuccessor, perSuccessorWord } = COSTS.frontier;
    const key = new Int32Array(words);
    const options = layout.optionsFrom[rank];
    const masks = new Int32Array(options.length * words);
    const sums = new Int32Array(options.length * words);
    options.forEach((option, i) => {
      for (const item of itemsOf(matrix, option)) {
        sums[i * words + (places[item] >> 5)] += 1 << places[item];
        if (capacities[item] === 1) masks[i * words + (places[item] >> 5)] |= 1 << places[item];
      }
    });
    const { keys, size } = frontiers;
    const firstPlace = rank % span;

    for (let entry = this.entry, at = entry * words; entry < size; entry++, at += words) {
      this.readCount(frontiers, entry);
      let steps = perFrontier + perOption * options.length;
      // Most options clash with the first word, so that is tried by itself.
      const firstWord = keys[at];
      for (let i = 0; i < options.length; i++) {
        if ((firstWord & masks[i * words]) !== 0) continue;
        let word = 0;
        for (; word < words && (keys[at + word] & masks[i * words + word]) === 0; word++) {
          key[word] = keys[at + word] + sums[i * words + word];
          if ((key[word] & guards[word]) !== 0) break;
        }
        if (word < words) continue;
        // The bits of the filled cells before the next empty one are cleared, for later cells to use.
        let next = rank;
        for (let place = firstPlace; ((key[place >> 5] >>> place) & 1) === 1; next++) {
          key[place >> 5] ^= 1 << place;
          if (++place === span) place = 0;
        }
        this.add(next, key, weights[options[i]]);
        steps += perSuccessor + perSuccessorWord * words;
      }
      budget.spend(steps);
      this.entry = entry + 1;
      const bytesEach = BYTES.perFrontier + BYTES.perKeyWord * words + BYTES.perLimb * frontiers.limbs;
      if (this.waitingCount * bytesEach > budget.resources.bytes) return "memory";
      if (budget.spent > limit) return "effort";
    }
    return undefined;
  }

  /** Reads a frontier's count into `count`. If that fills its last limb, every table gets one more. */
  private readCount(frontiers: FrontierTable, entry: number): void {
    const { count } = this;
    frontiers.read(entry, count, 0, count.length);
    if (count[count.length - 1] === 0) return;
    this.count = Int32Array.of(...count, 0);
    for (const table of this.waiting) table?.addLimb();
  }

  /** Adds `count`, times `weight`, to the frontier with this key that waits at this rank. */
  private add(rank: number, key: Int32Array, weight: number): void {
    const { words } = this.layout;
    this.waiting[rank] ??= new FrontierTable(words, this.count.length - 1);
    const table = this.waiting[rank];
    const { keys, size } = table;
    for (let word = 0; word < words; word++) keys[size * words + word] = key[word];
    table.add(this.count, 0, weight);
    this.waitingCount += table.size - size;
  }
}
