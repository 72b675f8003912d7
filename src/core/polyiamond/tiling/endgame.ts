import { lowestBit } from "../../bits.js";
import type { Matrix } from "./matrix.js";

/** The items that fit in its two words. */
const MOST_ITEMS = 64;

/**
 * A fast path for counting the last few pieces, where choosing the best item costs more than it saves. Every item left is
 * a bit of two words, and it always fills the first empty cell (de Bruijn's method), trying the options that start there.
 */
export class Endgame {
  steps = 0;

  /** By item: its bit. */
  private readonly bits: Uint8Array;
  /** By first cell, then end to end: each option's two words and its weight. */
  private masks = new Int32Array(0);
  private unsorted = new Int32Array(0);
  private readonly starts = new Int32Array(MOST_ITEMS + 2);
  private cellCount = 0;

  constructor(private readonly matrix: Matrix) {
    this.bits = new Uint8Array(matrix.capacities.length);
  }

  /** The covers of what is `left`, by the options in `possible`. Undefined if there are too many items, or spare copies. */
  count(left: Int32Array, possible: Int32Array, words: number, options: Int32Array): number | undefined {
    const { bits, starts } = this;
    const { cellCount, items, weights, starts: itemStarts } = this.matrix;
    let bitCount = 0;
    for (let cell = 0; cell < cellCount; cell++) if (left[cell] > 0) bits[cell] = bitCount++;
    this.cellCount = bitCount;
    for (let item = cellCount; item < left.length; item++) {
      if (left[item] > 1) return undefined;
      if (left[item] > 0) bits[item] = bitCount++;
    }
    if (bitCount > MOST_ITEMS) return undefined;

    if (this.unsorted.length < 4 * 32 * words) {
      this.unsorted = new Int32Array(4 * 32 * words);
      this.masks = new Int32Array(3 * 32 * words);
    }
    const { unsorted, masks } = this;
    starts.fill(0);
    let end = 0;
    for (let word = 0; word < words; word++) {
      for (let rest = possible[word]; rest !== 0; rest &= rest - 1) {
        const option = options[32 * word + lowestBit(rest)];
        let low = 0;
        let high = 0;
        let isTwice = false;
        for (let i = itemStarts[option]; i < itemStarts[option + 1]; i++) {
          const bit = bits[items[i]];
          if (i > itemStarts[option] && items[i] === items[i - 1]) isTwice = true;
          if (bit < 32) low |= 1 << bit;
          else high |= 1 << bit;
        }
        if (isTwice) continue;
        const first = low !== 0 ? lowestBit(low) : 32 + lowestBit(high);
        starts[first + 2] += 3;
        unsorted[end++] = low;
        unsorted[end++] = high;
        unsorted[end++] = weights[option];
        unsorted[end++] = first;
      }
    }
    for (let bit = 2; bit < starts.length; bit++) starts[bit] += starts[bit - 1];
    for (let at = 0; at < end; at += 4) {
      const place = (starts[unsorted[at + 3] + 1] += 3) - 3;
      masks[place] = unsorted[at];
      masks[place + 1] = unsorted[at + 1];
      masks[place + 2] = unsorted[at + 2];
    }
    this.steps = left.length + 3 * end;
    return this.fill(0, 0);
  }

  private fill(low: number, high: number): number {
    const cell = low !== -1 ? lowestBit(~low) : high !== -1 ? 32 + lowestBit(~high) : MOST_ITEMS;
    if (cell >= this.cellCount) return 1;
    const { masks } = this;
    const end = this.starts[cell + 1];
    let count = 0;
    this.steps += 4 + ((end - this.starts[cell]) >> 3);
    for (let at = this.starts[cell]; at < end; at += 3) {
      if (((masks[at] & low) | (masks[at + 1] & high)) === 0)
        count += masks[at + 2] * this.fill(low | masks[at], high | masks[at + 1]);
    }
    return count;
  }
}
