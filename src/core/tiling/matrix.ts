/**
 * An exact cover problem, in Knuth's terms: a solution is a set of options, each of which uses some items. The first
 * items are the cells, which must each be used exactly once. The others are piece items, which have a multiplicity:
 * they may be used up to so many times. An option lists its cells, and then a piece item once for each use of it.
 */
export interface Matrix {
  cellCount: number;
  /** How many times each item may be used. That is 1 for a cell. */
  capacities: Int32Array;
  /** Holds 1 for each primary item, which every solution uses exactly once. A search branches only on those. */
  isPrimary: Uint8Array;
  /** Option p has the items from `items[starts[p]]` up to `items[starts[p + 1]]`. */
  starts: Int32Array;
  items: Uint16Array;
  /** A solution counts as the product of its options' weights, which are 1 except after symmetry breaking. */
  weights: Uint8Array;
  /** These three are the outline's. They and the fields below only serve to speed up a search. */
  sideCount: number;
  neighbours: Int16Array;
  signs: Int8Array;
  /** Orders in which the cells could be filled. */
  orders: Uint16Array[];
  /**
   * A piece of one cell can fill a cell whose neighbours are all filled. This has the items of each such piece, which
   * are none if it has no limit.
   */
  singles: number[][];
  /** No other piece has fewer cells than this. */
  leastSize: number;
}

export class MatrixBuilder {
  private items = new Uint16Array(1024);
  private readonly starts = [0];
  private readonly weights: number[] = [];

  add(option: ArrayLike<number>, weight = 1): void {
    const end = this.starts[this.weights.length];
    if (end + option.length > this.items.length) {
      const larger = new Uint16Array(2 * (end + option.length));
      larger.set(this.items);
      this.items = larger;
    }
    for (let i = 0; i < option.length; i++) this.items[end + i] = option[i];
    this.starts.push(end + option.length);
    this.weights.push(weight);
  }

  finish(rest: Omit<Matrix, "starts" | "items" | "weights">): Matrix {
    const items = this.items.subarray(0, this.starts.at(-1));
    return { ...rest, starts: Int32Array.from(this.starts), items, weights: Uint8Array.from(this.weights) };
  }
}

/** Gives the same problem with its options in this order. */
export function reorder(matrix: Matrix, options: Iterable<number>): Matrix {
  const builder = new MatrixBuilder();
  for (const option of options) builder.add(itemsOf(matrix, option), matrix.weights[option]);
  return builder.finish(matrix);
}

export function itemsOf({ starts, items }: Matrix, option: number): Uint16Array {
  return items.subarray(starts[option], starts[option + 1]);
}

/** How many cells an option has. */
export function sizeOf({ starts, items, cellCount }: Matrix, option: number): number {
  let end = starts[option + 1];
  while (items[end - 1] >= cellCount) end--;
  return end - starts[option];
}

export function cellsOf(matrix: Matrix, option: number): Uint16Array {
  return itemsOf(matrix, option).slice(0, sizeOf(matrix, option));
}
