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
  /** Three to a cell: those beside it, or -1. They steer the search, and never change its answer. */
  neighbours: Int16Array;
}

export type Items = Omit<Matrix, "starts" | "items" | "weights">;

/** Gathers the options of a matrix. */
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
    this.items.set(option, end);
    this.starts.push(end + option.length);
    this.weights.push(weight);
  }

  finish({ cellCount, capacities, required, neighbours }: Items): Matrix {
    const starts = Int32Array.from(this.starts);
    const items = this.items.subarray(0, starts[starts.length - 1]);
    return { cellCount, capacities, required, neighbours, starts, items, weights: Uint8Array.from(this.weights) };
  }
}

export function itemsOf({ starts, items }: Matrix, option: number): Uint16Array {
  return items.subarray(starts[option], starts[option + 1]);
}

export function cellsOf(matrix: Matrix, option: number): Uint16Array {
  return itemsOf(matrix, option).filter((item) => item < matrix.cellCount);
}
