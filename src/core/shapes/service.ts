import type { Position, Solution } from "../../../schemas/common.js";
import type { CatalogAnswer, IdentifyAnswer, PolyiamondAnswer } from "../../../schemas/shapes.js";
import { type BitRows, listMarks } from "../bit-rows.js";
import { GridwalkError, overLimit } from "../errors.js";
import { type Cells, listCells } from "./region-triangles.js";
import { findRegions, positionOfRun } from "./regions.js";
import { type CatalogQuestion, listShapes } from "./catalog.js";
import { nameShape, nameTriangles } from "./names.js";
import { drawStarMap, trianglesOf } from "./shape.js";
import { findSymmetry } from "./symmetry.js";

/** With `maxCells`, `cells` lists the triangles of each piece and hole, up to that many. Without, it is empty. */
export function solvePolyiamond(
  map: BitRows,
  maxCells?: number,
): { solution: Solution<PolyiamondAnswer>; cells: Cells } {
  const regions = findRegions(map);
  const cells = maxCells === undefined ? { pieces: [], holes: [] } : listCells(map, regions, maxCells);
  const { parents, sharedEdgeCount } = regions;
  /** Runs alternate between blanks and stars. This counts the regions whose roots are of `firstRun`'s kind, from there on. */
  const countRegions = (firstRun: number): [count: number, first: Position | null] => {
    let count = 0;
    for (let run = firstRun; run < parents.length; run += 2) count += Number(parents[run] === run);
    let first = firstRun;
    while (count > 0 && parents[first] !== first) first += 2;
    return [count, count === 0 ? null : positionOfRun(map, regions, first)];
  };
  // Run 0 is the outside, and run 1 starts the first piece.
  const [holeCount, firstHole] = countRegions(2);
  const [detachedCount, firstDetached] = countRegions(3);
  const pieceCount = 1 + detachedCount;
  const solution = {
    simplyConnected: pieceCount === 1 && holeCount === 0,
    polyiamond: pieceCount === 1,
    triangleCount: map.markCount,
    pieceCount,
    holeCount,
    perimeter: 3 * map.markCount - 2 * sharedEdgeCount,
    firstHole,
    firstDetached,
  };
  return { solution, cells };
}

export function solveIdentify(map: BitRows, maxTriangles: number): Solution<IdentifyAnswer> {
  if (map.markCount > maxTriangles) {
    const detail = `A shape to identify has at most ${maxTriangles} triangles, and this one has ${map.markCount}.`;
    throw new GridwalkError("too_large", overLimit("triangles", maxTriangles, detail));
  }
  const { pieceCount, firstDetached } = solvePolyiamond(map).solution;
  if (firstDetached !== null) {
    const detail = `The map holds ${pieceCount} pieces, and the second starts here. Join them by an edge, or give one.`;
    throw new GridwalkError("not_a_polyiamond", detail, firstDetached);
  }
  const { canonical, symmetryCount, chiral } = findSymmetry(listMarks(map));
  return { name: nameShape(canonical), canonical, triangleCount: map.markCount, symmetryCount, chiral };
}

export function solveCatalog(question: CatalogQuestion): Solution<CatalogAnswer> {
  const { shapeCount, page } = listShapes(question);
  const shapes = page.map(drawStarMap).map((map) => ({ map, name: nameTriangles(trianglesOf(map)) }));
  return { shapeCount, shapes };
}
