import type { Pair } from "../../../../schemas/common.js";
import { type BitRows, cellAt, isMarked } from "../../bit-rows.js";
import { checkCellCount } from "../../errors.js";
import { findRoot } from "../../union-find.js";
import { findRegions, OUTSIDE, type Regions } from "./regions.js";

export interface Cells {
  pieces: Pair[][];
  holes: Pair[][];
}

/**
 * The triangles of each piece and hole, with the top-left one as [1,1], all in reading order. They come
 * from the same pass as the regions.
 */
export function listCells(map: BitRows, maxCells: number): { regions: Regions; cells: Cells } {
  checkCellCount(map.markCount, maxCells);
  const runs: { y: number; start: number; end: number; label: number }[] = [];
  const regions = findRegions(map, (y, start, end, label) => runs.push({ y, start, end, label }));
  const { parents, firstBits } = regions;

  const cells: Cells = { pieces: [], holes: [] };
  const groups = new Map<number, Pair[]>();
  let cellCount = 0;
  for (const { y, start, end, label } of runs) {
    const root = findRoot(parents, label);
    if (root === OUTSIDE) continue;
    cellCount += end - start;
    checkCellCount(cellCount, maxCells);
    let group = groups.get(root);
    if (group === undefined) {
      groups.set(root, (group = []));
      (isMarked(map, firstBits[root]) ? cells.pieces : cells.holes).push(group);
    }
    for (let x = start; x < end; x++) group.push(cellAt(map, x, y));
  }
  return { regions, cells };
}
