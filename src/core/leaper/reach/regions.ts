import type { Pair } from "../../../../schemas/common.js";
import { type Board, byReadingOrder } from "../board/board.js";
import type { Traversal } from "./traversal.js";

/** Lists each region's squares by y and then x. Regions are ordered by size, largest first, then by first square. */
export function listRegions(board: Board, { xs, ys, parents }: Traversal): Pair[][] {
  const regions: Pair[][] = [];
  parents.forEach((parent, position) => {
    if (parent === position) regions.push([]);
    regions[regions.length - 1].push(board.toPair(xs[position], ys[position]));
  });
  for (const region of regions) region.sort(byReadingOrder);
  return regions.sort((a, b) => b.length - a.length || byReadingOrder(a[0], b[0]));
}
