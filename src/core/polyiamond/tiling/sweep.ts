// Counts exact covers by filling the first empty cell, and merging all the ways that leave the same frontier.
import type { Budget } from "../../budget.js";
import { addCounts, type Count, Frontiers } from "./frontiers.js";
import { itemsOf, type Matrix } from "./matrix.js";
import type { Part } from "./parts.js";

/** What the frontiers that are waiting may hold together, and what one holds besides its key. */
const MOST_BYTES = 300e6;
const BYTES_PER_FRONTIER = 56;
const MOST_OPTION_WORDS = 8e6;
/** The options for a cell are listed by which of this many cells after it are filled. */
const LOOKAHEAD = 7;
const FRONTIERS_PER_PART = 16;

/**
 * A frontier is a key of bits. A cell's bit is its rank modulo the longest span of an option, so none ever moves. A stock
 * has a field that overflows into a guard bit when it is overdrawn. An option is then a mask that must be clear, and a sum.
 */
class Layout {
  readonly span: number;
  readonly words: number;
  readonly start: Int32Array;
  readonly guards: Int32Array;
  /** By item. */
  readonly places: Int32Array;
  /** By rank: the options whose first cell it is. */
  readonly optionsFrom: number[][];

  constructor(
    matrix: Matrix,
    readonly ranks: Int32Array,
  ) {
    const { cellCount, capacities, weights, starts, items } = matrix;
    this.optionsFrom = Array.from({ length: cellCount }, () => []);
    this.span = LOOKAHEAD + 1;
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
      return (end += widthOf(capacity)) - widthOf(capacity);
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

/** Undefined if it runs out of room, or the budget is spent past `limit`. */
export function sweep(
  matrix: Matrix,
  order: Uint16Array,
  part: Part,
  budget: Budget,
  limit: number,
): bigint | undefined {
  const { cellCount, capacities, weights } = matrix;
  const ranks = new Int32Array(cellCount);
  order.forEach((cell, rank) => (ranks[cell] = rank));
  const layout = new Layout(matrix, ranks);
  const { span, words, guards, places } = layout;
  budget.spend(8 * matrix.items.length);
  const waiting: (Frontiers | undefined)[] = [new Frontiers(words)];
  waiting[0]?.add(layout.start, 1);
  const key = new Int32Array(words);
  let waitingCount = 1;
  let total: Count = 0;
  let isShared = part.of === 1;

  for (let rank = 0; rank < cellCount; rank++) {
    const frontiers = waiting[rank];
    if (frontiers === undefined) continue;
    if (!isShared && waitingCount >= FRONTIERS_PER_PART * part.of) {
      isShared = true;
      keepShare(waiting, part);
      if (part.number > 1) total = 0;
    }
    const options = layout.optionsFrom[rank];
    if (options.length * words > MOST_OPTION_WORDS) return undefined;
    const masks = new Int32Array(options.length * words);
    const sums = new Int32Array(options.length * words);
    const nearby = options.map((option, i) => {
      let pattern = 0;
      for (const item of itemsOf(matrix, option)) {
        sums[i * words + (places[item] >> 5)] += 1 << places[item];
        if (capacities[item] === 1) masks[i * words + (places[item] >> 5)] |= 1 << places[item];
        if (item < cellCount && ranks[item] > rank && ranks[item] <= rank + LOOKAHEAD)
          pattern |= 1 << (ranks[item] - rank - 1);
      }
      return pattern;
    });
    const fitting = new Array<number[] | undefined>(1 << LOOKAHEAD).fill(undefined);
    const { keys, counts } = frontiers;
    const firstPlace = rank % span;

    for (let entry = 0, at = 0; entry < counts.length; entry++, at += words) {
      const count = counts[entry];
      if (count === 0) continue;
      let pattern = 0;
      for (let bit = 0, place = firstPlace; bit < LOOKAHEAD; bit++) {
        if (++place === span) place = 0;
        pattern |= ((keys[at + (place >> 5)] >>> place) & 1) << bit;
      }
      const tried = (fitting[pattern] ??= listClear(nearby, pattern));
      let steps = 20 + 4 * tried.length;
      for (const i of tried) {
        let word = 0;
        for (; word < words && (keys[at + word] & masks[i * words + word]) === 0; word++) {
          if (((key[word] = keys[at + word] + sums[i * words + word]) & guards[word]) !== 0) break;
        }
        if (word < words) continue;
        let next = rank;
        for (
          let place = firstPlace;
          ((key[place >> 5] >>> place) & 1) === 1;
          next++, place = place + 1 < span ? place + 1 : 0
        ) {
          key[place >> 5] ^= 1 << place;
        }
        const weight = weights[options[i]];
        const ways =
          weight === 1
            ? count
            : typeof count === "number" && count < 2 ** 48
              ? count * weight
              : BigInt(count) * BigInt(weight);
        if (next === cellCount) total = addCounts(total, ways);
        else if ((waiting[next] ??= new Frontiers(words)).add(key, ways)) waitingCount++;
        steps += 90 + 6 * words;
      }
      budget.spend(steps);
      if (budget.spent > limit || waitingCount * (BYTES_PER_FRONTIER + 8 * words) > MOST_BYTES) return undefined;
    }
    waitingCount -= counts.length;
    waiting[rank] = undefined;
  }
  return BigInt(isShared || part.number === 1 ? total : 0);
}

function listClear(patterns: number[], filled: number): number[] {
  const clear: number[] = [];
  for (let i = 0; i < patterns.length; i++) if ((patterns[i] & filled) === 0) clear.push(i);
  return clear;
}

/** Every cover not yet counted passes through exactly one waiting frontier, so sharing those out shares the covers. */
function keepShare(waiting: (Frontiers | undefined)[], { number, of }: Part): void {
  let turn = 0;
  for (const { counts } of waiting.filter((frontiers) => frontiers !== undefined)) {
    for (let entry = 0; entry < counts.length; entry++) if (turn++ % of !== number - 1) counts[entry] = 0;
  }
}
