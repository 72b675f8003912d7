import type { Pair } from "../../../schemas/common.js";
import { type BitRows, cellAt } from "../bit-rows.js";
import { checkCellCount } from "../errors.js";
import { findRoot } from "../graph/union-find.js";
import { listChanges, OUTSIDE, type Regions } from "./regions.js";

export interface Cells {
  pieces: Pair[][];
  holes: Pair[][];
}

/** Lists the triangles of each piece and hole in reading order. The top-left triangle of the map is [1,1]. */
export function listCells(map: BitRows, { parents, firstRuns }: Regions, maxCells: number): Cells {
  const cells: Cells = { pieces: [], holes: [] };
  const groups = new Map<number, Pair[]>();
  let cellCount = 0;
  for (let y = 0; y < firstRuns.length; y++) {
    if (map.rowStarts[y] === map.rowStarts[y + 1]) continue;
    let [run, start] = [firstRuns[y], 0];
    for (const end of listChanges(map, y)) {
      const root = findRoot(parents, run++);
      if (root !== OUTSIDE) {
        checkCellCount((cellCount += end - start), maxCells);
        let group = groups.get(root);
        if (group === undefined) {
          groups.set(root, (group = []));
          (root % 2 === 1 ? cells.pieces : cells.holes).push(group);
        }
        for (let x = start; x < end; x++) group.push(cellAt(map, x, y));
      }
      start = end;
    }
  }
  return cells;
}
