import type { Pair } from "../../../../schemas/common.js";
import { type Board, byReadingOrder } from "../board/board.js";
import type { Traversal } from "./traversal.js";

/** Each region's squares by y and then x: the largest first, and equal ones by their first square. */
export function listRegions(board: Board, { xs, ys, parents }: Traversal): Pair[][] {
  const regions: Pair[][] = [];
  parents.forEach((parent, place) => {
    if (parent === place) regions.push([]);
    regions[regions.length - 1].push(board.toPair(xs[place], ys[place]));
  });
  for (const region of regions) region.sort(byReadingOrder);
  return regions.sort((a, b) => b.length - a.length || byReadingOrder(a[0], b[0]));
}
