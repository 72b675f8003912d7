// A method that always fills the first empty cell can do a hundred times the work if the cells are in a bad order.
import type { Matrix } from "./matrix.js";

interface CellOrder {
  order: Uint16Array;
  /** The most edges that the frontier ever crosses, between the cells that are filled and those that are not. */
  width: number;
}

/**
 * Chooses the order of the cells that are `left` with the least sum of 2^cut, which estimates the number of frontiers.
 * A `decay` below 1 makes the first cells count the most. That suits backtracking, whose branches die out later on.
 */
export function chooseCellOrder(matrix: Matrix, left: Int32Array, decay = 1): CellOrder {
  const { orders, neighbours, sideCount, cellCount } = matrix;
  const filledIn = new Int8Array(cellCount).fill(-1);
  let best = { order: orders[0], width: 0 };
  let least = Infinity;
  orders.forEach((order, turn) => {
    let cut = 0;
    let width = 0;
    let cost = 0;
    let weight = 1;
    for (let rank = 0; rank < cellCount && cost < least; rank++) {
      const cell = order[rank];
      if (left[cell] === 0) continue;
      filledIn[cell] = turn;
      for (let side = sideCount * cell; side < sideCount * (cell + 1); side++) {
        const other = neighbours[side];
        if (other >= 0 && left[other] > 0) cut += filledIn[other] === turn ? -1 : 1;
      }
      width = Math.max(width, cut);
      weight *= decay;
      cost += weight * (cut < 30 ? 1 << cut : 2 ** Math.min(cut, 1000));
    }
    if (cost < least) [best, least] = [{ order, width }, cost];
  });
  return best;
}
