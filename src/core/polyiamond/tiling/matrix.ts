/**
 * An exact cover problem. Its items are cells, which must each be covered once, and then stocks, which may each be drawn
 * on so many times. An option lists its cells, and then a stock once for each that it draws.
 */
export interface Matrix {
  cellCount: number;
  /** By item. A cell's is 1. */
  capacities: Int32Array;
  /** By item: 1 where every cover uses it exactly once. */
  required: Uint8Array;
  /** Option p has the items from `items[starts[p]]` up to `items[starts[p + 1]]`. */
  starts: Int32Array;
  items: Uint16Array;
  /** By option: how many covers one that uses it stands for. */
  weights: Uint8Array;
  /** Three to a cell: those beside it, or -1. They steer and prune the search, and never change its answer. */
  neighbours: Int16Array;
  /** Orders in which the cells could be filled. They too only steer. */
  orders: Uint16Array[];
}

export type Items = Omit<Matrix, "starts" | "items" | "weights">;

/** Gathers the options of a matrix. */
export class MatrixBuilder {
  private items = new Uint16Array(1024);
  private readonly starts = [0];
  private readonly weights: number[] = [];

  /** Adds the option whose items are those of `source` from `first` up to `last`. */
  add(source: ArrayLike<number>, weight = 1, first = 0, last = source.length): void {
    let end = this.starts[this.weights.length];
    if (end + last - first > this.items.length) {
      const larger = new Uint16Array(2 * (end + last - first));
      larger.set(this.items);
      this.items = larger;
    }
    for (let i = first; i < last; i++) this.items[end++] = source[i];
    this.starts.push(end);
    this.weights.push(weight);
  }

  finish({ cellCount, capacities, required, neighbours, orders }: Items): Matrix {
    const starts = Int32Array.from(this.starts);
    const items = this.items.subarray(0, starts[starts.length - 1]);
    return {
      cellCount,
      capacities,
      required,
      neighbours,
      orders,
      starts,
      items,
      weights: Uint8Array.from(this.weights),
    };
  }
}

export function itemsOf({ starts, items }: Matrix, option: number): Uint16Array {
  return items.subarray(starts[option], starts[option + 1]);
}

/** How many cells an option covers. */
export function sizeOf({ starts, items, cellCount }: Matrix, option: number): number {
  let end = starts[option + 1];
  while (items[end - 1] >= cellCount) end--;
  return end - starts[option];
}

/** Whether some option has a cell beside no other of its own: a piece of one triangle, or an orbit of those. */
export function hasLoneCell({ starts, items, weights, neighbours, cellCount }: Matrix): boolean {
  const owners = new Int32Array(cellCount).fill(-1);
  for (let option = 0; option < weights.length; option++) {
    let end = starts[option];
    while (end < starts[option + 1] && items[end] < cellCount) owners[items[end++]] = option;
    for (let i = starts[option]; i < end; i++) {
      let side = 3 * items[i];
      const last = side + 3;
      while (side < last && (neighbours[side] < 0 || owners[neighbours[side]] !== option)) side++;
      if (side === last) return true;
    }
  }
  return false;
}

export function cellsOf(matrix: Matrix, option: number): Uint16Array {
  return itemsOf(matrix, option).slice(0, sizeOf(matrix, option));
}
