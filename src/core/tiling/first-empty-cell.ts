// Counts the ways to place the last few pieces by first-empty-cell backtracking: it always fills the first empty cell,
// with each option that starts there. That is a fast path for Algorithm X, whose choice of an item by then costs more
// than it saves. It drops only options that are in no solution, so the two give the same count.
//
// A state is four words: a window on the 64 cells from the first empty one, and the pieces that are used. Options are not
// tried one by one. Each slice of six bits near the start of the window, or among the first pieces, looks up the set of
// options that it leaves free, and only those in every set are tried. An option may close off a pocket that is too small
// for any piece, between itself and the cells before it. It is then free only if the pocket's cells are filled already.
import { lowestBit } from "../bits.js";
import { chooseCellOrder } from "./cell-order.js";
import { COSTS } from "./costs.js";
import type { Matrix } from "./matrix.js";

/** The cells that are left may have up to three words of bits, and the pieces two. */
export const MAX_CELLS = 96;
const MAX_PIECES = 64;
/** A group is indexed once it has been tried this often. */
const VISITS_BEFORE_INDEX = 4;
/** In choosing the order of the cells, each counts for this fraction of the one before. */
const DECAY = 0.9;
/** Three slices follow the first empty cell, and two hold pieces. */
const SLICE_COUNT = 5;
const TABLE_SIZE = 64 * SLICE_COUNT;
/** An option is stored as its four words and its weight. */
const OPTION_SIZE = 5;
const { firstEmptyCellSetUp: SET_UP_COST, firstEmptyCellNode: NODE_COST } = COSTS;

/** While a group is indexed, these hold the options that use each bit of the slices, and those that close it off. */
const USERS = new Int32Array(6 * SLICE_COUNT);
const CLOSERS = new Int32Array(6 * SLICE_COUNT);
/** This holds the neighbours of each of the window's first 32 cells. Bit 0 stands for any that lie beyond those. */
const BESIDE = new Int32Array(32);
/** These are the cells of the window that the slices hold. */
const SLICED_CELLS = 0x7fffe;

/** Returns the cells of the pockets, each of fewer than `leastSize` cells, that an option closes off within the slices. */
function findPockets(option: number, leastSize: number): number {
  let roots = 0;
  for (let rest = option; rest !== 0; rest &= rest - 1) roots |= BESIDE[lowestBit(rest)];
  const empty = ~option | 1;
  // A region is no pocket if it reaches one of these cells.
  let open = 1;
  let pockets = 0;
  for (roots &= ~option & SLICED_CELLS; roots !== 0; roots &= ~(open | pockets)) {
    let region = roots & -roots;
    let done = 0;
    for (let size = 1; region !== done && (region & open) === 0 && size < leastSize; size++) {
      const cell = lowestBit(region & ~done);
      done |= 1 << cell;
      region |= BESIDE[cell] & empty;
    }
    if (region === done) pockets |= region;
    else open |= region;
  }
  return pockets;
}

/** Up to 32 options that start at one cell. */
class OptionGroup {
  count = 0;
  visitCount = 0;
  next: OptionGroup | undefined;
  readonly options = new Int32Array(32 * OPTION_SIZE);
  readonly table = new Int32Array(TABLE_SIZE);

  /** For each value of each slice, finds the options that use none of its bits, and close off none of its empty cells. */
  index(leastSize: number): void {
    const { options, table, count } = this;
    USERS.fill(0);
    CLOSERS.fill(0);
    for (let option = 0; option < count; option++) {
      const bits =
        ((options[OPTION_SIZE * option] >>> 1) & 0x3ffff) | ((options[OPTION_SIZE * option + 2] & 0xfff) << 18);
      for (let rest = bits; rest !== 0; rest &= rest - 1) USERS[lowestBit(rest)] |= 1 << option;
      const pockets = findPockets(options[OPTION_SIZE * option], leastSize) & SLICED_CELLS;
      for (let rest = pockets >>> 1; rest !== 0; rest &= rest - 1) CLOSERS[lowestBit(rest)] |= 1 << option;
    }
    for (let slice = 0; slice < SLICE_COUNT; slice++) {
      const start = 64 * slice;
      table[start] = -1 >>> (32 - count);
      for (let bit = 0; bit < 6; bit++) {
        const end = start + (1 << bit);
        const ifFilled = ~USERS[6 * slice + bit];
        const ifEmpty = ~CLOSERS[6 * slice + bit];
        for (let at = start; at < end; at++) {
          table[at + end - start] = table[at] & ifFilled;
          table[at] &= ifEmpty;
        }
      }
    }
  }
}

export class FirstEmptyCellCounter {
  steps = 0;
  /** The bit of each item. The empty cells are numbered in the order that they are filled. */
  private readonly bits: Uint8Array;
  /** For each cell's bit, three words hold the empty cells beside it. */
  private readonly around = new Int32Array(3 * MAX_CELLS);
  private readonly groups: OptionGroup[] = [];
  private readonly mask = new Int32Array(5);
  private cellCount = 0;
  /** No piece that is left has fewer cells than this. */
  private leastSize = 1;
  private mostSteps = 0;

  constructor(private readonly matrix: Matrix) {
    this.bits = new Uint8Array(matrix.capacities.length);
  }

  /** Gives a bit to each item that is `left`. It returns false if there are too many, or one has several uses left. */
  prepare(left: Int32Array, cellsLeft: number): boolean {
    const { bits, around, matrix } = this;
    const { cellCount, neighbours, sideCount, orders } = matrix;
    let pieceCount = 0;
    for (let item = cellCount; item < left.length; item++) {
      if (left[item] > 1) return false;
      if (left[item] > 0) bits[item] = MAX_CELLS + pieceCount++;
    }
    if (pieceCount > MAX_PIECES) return false;

    const hasSingle = matrix.singles.some((items) => items.every((item) => left[item] > 0));
    this.leastSize = hasSingle ? 1 : matrix.leastSize;
    this.cellCount = 0;
    for (const cell of chooseCellOrder(matrix, left, DECAY).order) if (left[cell] > 0) bits[cell] = this.cellCount++;
    around.fill(0);
    for (let side = 0; side < neighbours.length; side++) {
      const cell = (side / sideCount) | 0;
      const other = neighbours[side];
      if (other >= 0 && left[cell] > 0 && left[other] > 0)
        around[3 * bits[cell] + (bits[other] >> 5)] |= 1 << bits[other];
    }
    const perOrder = SET_UP_COST.perOrderAndCell * cellCount + SET_UP_COST.perOrderAndEmptyCell * cellsLeft;
    this.steps = SET_UP_COST.perItem * left.length + orders.length * perOrder;
    return true;
  }

  /**
   * Counts the solutions that use the `active` options, or returns undefined if one of those is longer than the window.
   * The result means nothing if `steps` passes `mostSteps`.
   */
  count(active: Int32Array, words: number, options: Int32Array, mostSteps: number): number | undefined {
    for (let cell = 0; cell < this.cellCount; cell++) {
      this.groups[cell] ??= new OptionGroup();
      for (let group: OptionGroup | undefined = this.groups[cell]; group; group = group.next) {
        group.count = 0;
        group.visitCount = 0;
      }
    }
    for (let word = 0; word < words; word++) {
      for (let rest = active[word]; rest !== 0; rest &= rest - 1)
        if (!this.addOption(options[32 * word + lowestBit(rest)])) return undefined;
    }
    this.mostSteps = mostSteps;
    return this.fill(0, 0, 0, 0, 0);
  }

  /** Files an option under its first cell, unless it is in no solution. It returns false if the option is too long. */
  private addOption(option: number): boolean {
    const { bits, mask } = this;
    const { items, starts, weights } = this.matrix;
    for (let word = 0; word < 5; word++) mask[word] = 0;
    let first = MAX_CELLS;
    this.steps += SET_UP_COST.perEntry * (starts[option + 1] - starts[option]);
    for (let i = starts[option], end = starts[option + 1]; i < end; i++) {
      const bit = bits[items[i]];
      // An orbit of placements may use a piece item twice, but only one use of it is left.
      if ((mask[bit >> 5] & (1 << bit)) !== 0) return true;
      mask[bit >> 5] |= 1 << bit;
      first = Math.min(first, bit);
    }
    if (first < 32 && mask[2] >>> first !== 0) return false;
    let group = this.groups[first];
    while (group.count === 32) {
      group.next ??= new OptionGroup();
      group = group.next;
    }
    const at = OPTION_SIZE * group.count++;
    const word = first >> 5;
    const middle = word < 2 ? mask[word + 1] : 0;
    group.options[at] = shifted(mask[word], middle, first);
    group.options[at + 1] = shifted(middle, word < 1 ? mask[2] : 0, first);
    group.options[at + 2] = mask[3];
    group.options[at + 3] = mask[4];
    group.options[at + 4] = weights[option];
    return true;
  }

  /** Indexes a group of the options that start at the cell `first`. */
  private index(group: OptionGroup, first: number): void {
    const { around } = this;
    const word = first >> 5;
    for (let bit = 0; bit < 32 && first + bit < this.cellCount; bit++) {
      const at = 3 * (first + bit) + word;
      const middle = word < 2 ? around[at + 1] : 0;
      const beyond = (middle >>> first) | (word < 1 ? around[at + 2] : 0);
      BESIDE[bit] = (shifted(around[at], middle, first) & ~1) | Number(beyond !== 0);
    }
    group.index(this.leastSize);
  }

  /** The window starts at `cell`, which is empty. */
  private fill(cell: number, low: number, high: number, pieces: number, morePieces: number): number {
    if (this.steps > this.mostSteps) return 0;
    let count = 0;
    for (
      let group: OptionGroup | undefined = this.groups[cell];
      group !== undefined && group.count > 0;
      group = group.next
    ) {
      const { options, table } = group;
      let free = (-1 >>> (32 - group.count)) | 0;
      if (group.visitCount < VISITS_BEFORE_INDEX) {
        group.visitCount++;
        if (group.visitCount === VISITS_BEFORE_INDEX) this.index(group, cell);
        this.steps += NODE_COST.perUnindexedGroup;
      } else {
        free = table[(low >>> 1) & 63] & table[64 + ((low >>> 7) & 63)] & table[128 + ((low >>> 13) & 63)];
        free &= table[192 + (pieces & 63)] & table[256 + ((pieces >>> 6) & 63)];
        this.steps += NODE_COST.perGroup;
      }
      for (; free !== 0; free &= free - 1) {
        const at = OPTION_SIZE * lowestBit(free);
        if (
          ((options[at] & low) |
            (options[at + 1] & high) |
            (options[at + 2] & pieces) |
            (options[at + 3] & morePieces)) !==
          0
        )
          continue;
        let next = cell;
        let nextLow = low | options[at];
        let nextHigh = high | options[at + 1];
        for (; nextLow === -1; next += 32) {
          nextLow = nextHigh;
          nextHigh = 0;
        }
        const shift = lowestBit(~nextLow);
        next += shift;
        nextLow = shifted(nextLow, nextHigh, shift);
        const rest =
          next >= this.cellCount
            ? 1
            : this.fill(
                next,
                nextLow,
                (nextHigh >>> shift) | 0,
                pieces | options[at + 2],
                morePieces | options[at + 3],
              );
        count += options[at + 4] * rest;
      }
    }
    return count;
  }
}

/** Shifts two words right, by a number of bits modulo 32, and returns the lower one. */
function shifted(low: number, high: number, bits: number): number {
  return (low >>> bits) | ((high << 1) << (31 - bits));
}
