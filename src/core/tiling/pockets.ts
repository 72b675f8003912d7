// Rejects a placement that cuts off a region which the pieces cannot fill, because its area is no multiple of theirs. On a
// ring or in a narrow arm most placements do, and a search that is not told finds out only many pieces later.
import type { Budget } from "../budget.js";
import { gcd } from "../gcd.js";
import type { Region } from "./algorithm-x.js";
import { COSTS } from "./costs.js";
import { itemsOf, type Matrix, MatrixBuilder, sizeOf } from "./matrix.js";

/** Before the search, only regions of up to this many cells are looked for, since every option is tried. */
const SMALL_POCKET_CELLS = 30;

export class PocketFinder {
  /** Every piece's area is a multiple of this. */
  readonly unit: number;
  /** A cell is visited if this holds the number of the current flood fill. */
  private readonly visitedBy: Int32Array;
  private readonly queue: Int32Array;
  private floodCount = 0;

  constructor(
    private readonly matrix: Matrix,
    private readonly budget: Budget,
  ) {
    this.unit = matrix.weights.reduce((unit, _, option) => (unit === 1 ? 1 : gcd(unit, sizeOf(matrix, option))), 0);
    this.visitedBy = new Int32Array(matrix.cellCount);
    this.queue = new Int32Array(matrix.cellCount);
  }

  /**
   * Looks at the regions of up to `mostCells` beside an option, which `left` has placed. It is a dead end if one cannot be
   * filled. Otherwise the smallest is returned, if it has fewer than `cellsLeft` cells, and holds until the next call.
   */
  inspect(option: number, left: Int32Array, cellsLeft: number, mostCells = Infinity): "dead end" | Region | undefined {
    const { visitedBy, queue, unit } = this;
    const { starts, items, cellCount, neighbours, sideCount } = this.matrix;
    const firstFlood = this.floodCount + 1;
    let smallest = { flood: 0, size: cellsLeft };
    for (let i = starts[option]; unit > 1 && i < starts[option + 1] && items[i] < cellCount; i++) {
      for (let rootSide = sideCount * items[i]; rootSide < sideCount * (items[i] + 1); rootSide++) {
        const root = neighbours[rootSide];
        if (root < 0 || left[root] === 0 || visitedBy[root] >= firstFlood) continue;
        this.floodCount++;
        const flood = this.floodCount;
        visitedBy[root] = flood;
        queue[0] = root;
        let size = 1;
        // A flood that meets an earlier one is in the same region, which that one found too large.
        let isLarge = false;
        for (let head = 0; head < size && !isLarge; head++) {
          for (let side = sideCount * queue[head], end = side + sideCount; side < end; side++) {
            const cell = neighbours[side];
            if (cell < 0 || left[cell] === 0 || visitedBy[cell] === flood) continue;
            isLarge ||= visitedBy[cell] >= firstFlood || size >= mostCells;
            visitedBy[cell] = flood;
            queue[size++] = cell;
          }
        }
        this.budget.spend(COSTS.pockets.perCell * size);
        if (isLarge) continue;
        if (size % unit !== 0) return "dead end";
        if (size < smallest.size) smallest = { flood, size };
      }
    }
    return smallest.size < cellsLeft ? (item) => item < cellCount && visitedBy[item] === smallest.flood : undefined;
  }
}

/** Leaves out the options that cut off a small pocket in the empty outline. No solution has one. */
export function withoutPockets(matrix: Matrix, budget: Budget): Matrix {
  const finder = new PocketFinder(matrix, budget);
  if (finder.unit === 1) return matrix;
  const builder = new MatrixBuilder();
  const left = matrix.capacities.slice();
  for (let option = 0; option < matrix.weights.length; option++) {
    const items = itemsOf(matrix, option);
    for (const item of items) left[item]--;
    if (finder.inspect(option, left, 0, SMALL_POCKET_CELLS) !== "dead end") builder.add(items);
    for (const item of items) left[item]++;
  }
  return builder.finish(matrix);
}
