// An engine that always fills the first empty cell does a hundred times the work in a bad order of the cells.
import type { Matrix } from "./matrix.js";

export interface Direction {
  /** All the cells, each in its turn. */
  order: Uint16Array;
  /** The most edges that lie between the cells filled and those to come. */
  width: number;
}

/**
 * The order that keeps that frontier shortest, over the cells that are `left`. With a `decay` below 1 the first cells weigh
 * the most, as suits a search, whose branches die out towards the end.
 */
export function chooseOrder({ orders, neighbours, cellCount }: Matrix, left: Int32Array, decay = 1): Direction {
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
      for (let side = 3 * cell; side < 3 * cell + 3; side++) {
        const other = neighbours[side];
        if (other >= 0 && left[other] > 0) cut += filledIn[other] === turn ? -1 : 1;
      }
      width = Math.max(width, cut);
      cost += (weight *= decay) * (cut < 30 ? 1 << cut : 2 ** Math.min(cut, 1000));
    }
    if (cost < least) [best, least] = [{ order, width }, cost];
  });
  return best;
}
