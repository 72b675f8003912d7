import { lowestBit } from "../bits.js";
import { chooseCellOrder } from "./cell-order.js";
import { COSTS } from "./costs.js";
import type { Matrix } from "./matrix.js";

/** Every item that is left must be a bit of three words, which are called a, b and c. */
const MAX_ITEMS = 96;
/** In choosing the order of the cells, each counts for this fraction of the one before. */
const DECAY = 0.92;
const { firstEmptyCellSetUp: SET_UP_COST, firstEmptyCellNode: NODE_COST } = COSTS;

/**
 * Counts the ways to place the last few pieces by first-empty-cell backtracking: it always fills the first empty cell,
 * with each option that starts there. That is a fast path for Algorithm X, whose choice of an item by then costs more
 * than it saves. It drops only options that are in no solution, so the two give the same count.
 */
export class FirstEmptyCellCounter {
  steps = 0;
  /** The bit of each item. The empty cells come first, in the order that they are filled. */
  private readonly bits: Uint8Array;
  /** For each bit, three words hold the empty cells beside it. */
  private readonly around = new Int32Array(3 * MAX_ITEMS);
  /** For each cell, the options that start there, as three words and a weight each, up to its index in `ends`. */
  private readonly masks = new Array<Int32Array>(MAX_ITEMS).fill(new Int32Array(0));
  private readonly ends = new Int32Array(MAX_ITEMS);
  private readonly mask = new Int32Array(3);
  private cellCount = 0;
  private hasMoniamond = false;
  private mostSteps = 0;

  constructor(private readonly matrix: Matrix) {
    this.bits = new Uint8Array(matrix.capacities.length);
  }

  /** Gives a bit to each item that is `left`. It returns false if there are too many, or one has several uses left. */
  prepare(left: Int32Array, cellsLeft: number): boolean {
    const { bits, around, matrix } = this;
    const { cellCount, neighbours, orders } = matrix;
    let bitCount = cellsLeft;
    for (let item = cellCount; item < left.length; item++) {
      if (left[item] > 1) return false;
      if (left[item] > 0) bits[item] = bitCount++;
    }
    if (bitCount > MAX_ITEMS) return false;

    this.hasMoniamond = matrix.moniamonds.some((items) => items.every((item) => left[item] > 0));
    this.cellCount = 0;
    for (const cell of chooseCellOrder(matrix, left, DECAY).order) if (left[cell] > 0) bits[cell] = this.cellCount++;
    around.fill(0);
    for (let side = 0; side < neighbours.length; side++) {
      const [cell, other] = [(side / 3) | 0, neighbours[side]];
      if (other >= 0 && left[cell] > 0 && left[other] > 0)
        around[3 * bits[cell] + (bits[other] >> 5)] |= 1 << bits[other];
    }
    const perOrder = SET_UP_COST.perOrderAndCell * cellCount + SET_UP_COST.perOrderAndEmptyCell * cellsLeft;
    this.steps = SET_UP_COST.perItem * left.length + orders.length * perOrder;
    return true;
  }

  /** Counts the solutions that use the `active` options. The result means nothing if `steps` passes `mostSteps`. */
  count(active: Int32Array, words: number, options: Int32Array, mostSteps: number): number {
    this.ends.fill(0);
    for (let word = 0; word < words; word++) {
      for (let rest = active[word]; rest !== 0; rest &= rest - 1) this.addOption(options[32 * word + lowestBit(rest)]);
    }
    this.mostSteps = mostSteps;
    return this.fill(0, 0, 0);
  }

  private addOption(option: number): void {
    const { bits, around, mask, masks, ends } = this;
    const { items, starts, weights } = this.matrix;
    mask[0] = mask[1] = mask[2] = 0;
    let first = MAX_ITEMS;
    let besideA = 0;
    let besideB = 0;
    let besideC = 0;
    this.steps += SET_UP_COST.perEntry * (starts[option + 1] - starts[option]);
    for (let i = starts[option]; i < starts[option + 1]; i++) {
      const bit = bits[items[i]];
      // An orbit of placements may use a piece item twice, but only one use of it is left.
      if ((mask[bit >> 5] & (1 << bit)) !== 0) return;
      mask[bit >> 5] |= 1 << bit;
      first = Math.min(first, bit);
      besideA |= around[3 * bit];
      besideB |= around[3 * bit + 1];
      besideC |= around[3 * bit + 2];
    }
    if (!this.hasMoniamond && (this.isolates(besideA, 0) || this.isolates(besideB, 1) || this.isolates(besideC, 2)))
      return;
    const at = ends[first];
    ends[first] += 4;
    if (at === masks[first].length) {
      const larger = new Int32Array(2 * at + 256);
      larger.set(masks[first]);
      masks[first] = larger;
    }
    for (let word = 0; word < 3; word++) masks[first][at + word] = mask[word];
    masks[first][at + 3] = weights[option];
  }

  /** Whether the option in `mask` leaves one of these cells empty, with no empty neighbour. They lie in one word. */
  private isolates(cells: number, word: number): boolean {
    const { around, mask } = this;
    for (let rest = cells & ~mask[word]; rest !== 0; rest &= rest - 1) {
      const at = 3 * (32 * word + lowestBit(rest));
      if (((around[at] & ~mask[0]) | (around[at + 1] & ~mask[1]) | (around[at + 2] & ~mask[2])) === 0) return true;
    }
    return false;
  }

  private fill(a: number, b: number, c: number): number {
    const cell = a !== -1 ? lowestBit(~a) : b !== -1 ? 32 + lowestBit(~b) : c !== -1 ? 64 + lowestBit(~c) : MAX_ITEMS;
    if (cell >= this.cellCount) return 1;
    const masks = this.masks[cell];
    const end = this.ends[cell];
    this.steps += NODE_COST.base + ((NODE_COST.perOption * (end >> 2)) | 0);
    if (this.steps > this.mostSteps) return 0;
    let count = 0;
    for (let at = 0; at < end; at += 4) {
      if (((masks[at] & a) | (masks[at + 1] & b) | (masks[at + 2] & c)) === 0)
        count += masks[at + 3] * this.fill(a | masks[at], b | masks[at + 1], c | masks[at + 2]);
    }
    return count;
  }
}
