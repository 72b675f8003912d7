import { lowestBit } from "../../bits.js";
import { hasLoneCell, type Matrix } from "./matrix.js";
import { chooseOrder } from "./orders.js";

/** The items that fit in its three words. */
const MOST_ITEMS = 96;
/** In choosing the order of the cells, each weighs this much of the one before. */
const DECAY = 0.92;

/**
 * A fast path for counting the last pieces, where choosing the best item costs more than it saves. Every item left is a bit
 * of three words, and it always fills the first empty cell (de Bruijn's method), trying the options that start there. Only
 * an option that is in no cover is left out, so the count is the search's.
 */
export class Endgame {
  steps = 0;

  /** By item: its bit. */
  private readonly bits: Uint8Array;
  /** By bit, three words to each: the empty cells beside it. */
  private readonly around = new Int32Array(3 * MOST_ITEMS);
  /** By first cell, then end to end: each option's three words and its weight. */
  private masks = new Int32Array(0);
  /** The same as they come, each followed by its first cell. */
  private unsorted = new Int32Array(0);
  private readonly starts = new Int32Array(MOST_ITEMS + 2);
  /** Unless some option could fill a cell that is walled in, one that walls a cell in is in no cover. */
  private readonly fillsWalledIn: boolean;
  private cellCount = 0;
  private mostSteps = 0;

  constructor(private readonly matrix: Matrix) {
    this.fillsWalledIn = hasLoneCell(matrix);
    this.bits = new Uint8Array(matrix.capacities.length);
  }

  /** Gives each item that is `left` a bit. False if there are too many, or spare copies. */
  takeOn(left: Int32Array, cellsLeft: number): boolean {
    const { bits, around, matrix } = this;
    const { cellCount, neighbours, orders } = matrix;
    let bitCount = cellsLeft;
    for (let item = cellCount; item < left.length; item++) {
      if (left[item] > 1) return false;
      if (left[item] > 0) bits[item] = bitCount++;
    }
    if (bitCount > MOST_ITEMS) return false;

    this.cellCount = 0;
    for (const cell of chooseOrder(matrix, left, DECAY).order) if (left[cell] > 0) bits[cell] = this.cellCount++;
    around.fill(0);
    for (let side = 0; side < neighbours.length; side++) {
      const [cell, other] = [(side / 3) | 0, neighbours[side]];
      if (other >= 0 && left[cell] > 0 && left[other] > 0)
        around[3 * bits[cell] + (bits[other] >> 5)] |= 1 << bits[other];
    }
    this.steps = left.length + orders.length * (cellCount + 4 * cellsLeft);
    return true;
  }

  /** The covers of what it took on, by the options in `possible`. Once its steps pass `mostSteps`, the result means nothing. */
  count(possible: Int32Array, words: number, options: Int32Array, mostSteps: number): number {
    const { bits, starts, around } = this;
    const { items, weights, starts: itemStarts } = this.matrix;
    if (this.unsorted.length < 5 * 32 * words) {
      this.unsorted = new Int32Array(5 * 32 * words);
      this.masks = new Int32Array(4 * 32 * words);
    }
    const { unsorted, masks } = this;
    starts.fill(0);
    let end = 0;
    for (let word = 0; word < words; word++) {
      for (let rest = possible[word]; rest !== 0; rest &= rest - 1) {
        const option = options[32 * word + lowestBit(rest)];
        unsorted[end] = unsorted[end + 1] = unsorted[end + 2] = 0;
        let first = MOST_ITEMS;
        let twice = 0;
        let besideA = 0;
        let besideB = 0;
        let besideC = 0;
        for (let i = itemStarts[option]; i < itemStarts[option + 1]; i++) {
          const bit = bits[items[i]];
          twice |= unsorted[end + (bit >> 5)] & (1 << bit);
          unsorted[end + (bit >> 5)] |= 1 << bit;
          first = Math.min(first, bit);
          besideA |= around[3 * bit];
          besideB |= around[3 * bit + 1];
          besideC |= around[3 * bit + 2];
          this.steps += 3;
        }
        const a = ~unsorted[end];
        const b = ~unsorted[end + 1];
        const c = ~unsorted[end + 2];
        const strands =
          this.isWalledIn(besideA & a, 0, a, b, c) ||
          this.isWalledIn(besideB & b, 32, a, b, c) ||
          this.isWalledIn(besideC & c, 64, a, b, c);
        if (twice !== 0 || (strands && !this.fillsWalledIn)) continue;
        starts[first + 2] += 4;
        unsorted[end + 3] = weights[option];
        unsorted[end + 4] = first;
        end += 5;
      }
    }
    // A counting sort. Placing a cell's options moves `starts[cell + 1]` from where they start to where they end.
    for (let bit = 2; bit < starts.length; bit++) starts[bit] += starts[bit - 1];
    for (let at = 0; at < end; at += 5) {
      const place = (starts[unsorted[at + 4] + 1] += 4) - 4;
      for (let word = 0; word < 4; word++) masks[place + word] = unsorted[at + word];
    }
    this.mostSteps = mostSteps;
    return this.fill(0, 0, 0);
  }

  /** Whether one of these cells, whose bits start at `offset`, has none of the cells `a`, `b` and `c` beside it. */
  private isWalledIn(cells: number, offset: number, a: number, b: number, c: number): boolean {
    const { around } = this;
    for (let rest = cells; rest !== 0; rest &= rest - 1) {
      const at = 3 * (offset + lowestBit(rest));
      if (((around[at] & a) | (around[at + 1] & b) | (around[at + 2] & c)) === 0) return true;
    }
    return false;
  }

  private fill(a: number, b: number, c: number): number {
    const cell = a !== -1 ? lowestBit(~a) : b !== -1 ? 32 + lowestBit(~b) : c !== -1 ? 64 + lowestBit(~c) : MOST_ITEMS;
    if (cell >= this.cellCount) return 1;
    const { masks } = this;
    const end = this.starts[cell + 1];
    if ((this.steps += 6 + ((end - this.starts[cell]) >> 3)) > this.mostSteps) return 0;
    let count = 0;
    for (let at = this.starts[cell]; at < end; at += 4) {
      if (((masks[at] & a) | (masks[at + 1] & b) | (masks[at + 2] & c)) === 0)
        count += masks[at + 3] * this.fill(a | masks[at], b | masks[at + 1], c | masks[at + 2]);
    }
    return count;
  }
}
