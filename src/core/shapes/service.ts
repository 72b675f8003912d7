// Turns questions about polyiamonds into answers. regions.ts finds pieces and holes, and shape.ts compares shapes.
import type { Position, Solution } from "../../../schemas/common.js";
import type { CatalogAnswer, IdentifyAnswer, PolyiamondAnswer } from "../../../schemas/shapes.js";
import { type BitRows, listMarks } from "../bit-rows.js";
import { GridwalkError, overLimit } from "../errors.js";
import { type CatalogQuestion, listShapes } from "./catalog.js";
import { rotationCountOf, triangles } from "./grid.js";
import { nameShape } from "./names.js";
import { findRegions, listCells, positionOfRun, type RegionCells } from "./regions.js";
import { cellsOfShape, compareShapes, drawMap, listImages } from "./shape.js";

export { grids, type Grid } from "./grid.js";
export { namedShapes } from "./names.js";
export { boundsOf } from "./shape.js";

/** With `maxCells`, `cells` lists the triangles of each piece and hole, up to that many. Without, it is empty. */
export function solvePolyiamond(
  map: BitRows,
  maxCells?: number,
): { solution: Solution<PolyiamondAnswer>; cells: RegionCells } {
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

/** Refuses a map that has too many triangles. `subject` begins the message, as "A piece" does. */
export function checkTriangleCount(subject: string, { markCount }: BitRows, limit: number): void {
  if (markCount <= limit) return;
  const cause = `${subject} has at most ${limit} triangles, and this one has ${markCount}.`;
  throw new GridwalkError("too_large", overLimit("triangles", limit, cause));
}

/** Finds the canonical form and the symmetries of one piece, by comparing its 12 images. */
export function solveIdentify(map: BitRows): Solution<IdentifyAnswer> {
  const { pieceCount, firstDetached } = solvePolyiamond(map).solution;
  if (firstDetached !== null) {
    const detail = `The map holds ${pieceCount} pieces, and the second starts here. Join them by an edge, or give one.`;
    throw new GridwalkError("not_a_polyiamond", detail, firstDetached);
  }
  const cells = listMarks(map);
  const images = listImages(triangles, cells);
  const unchanged = images.map((image) => compareShapes(image, images[0]) === 0);
  return {
    name: nameShape(triangles, cells),
    canonical: drawMap(triangles, images.toSorted(compareShapes)[0]),
    triangleCount: map.markCount,
    symmetryCount: unchanged.filter(Boolean).length,
    chiral: !unchanged.includes(true, rotationCountOf(triangles)),
  };
}

export function solveCatalog(question: CatalogQuestion, grid = triangles): Solution<CatalogAnswer> {
  const { shapeCount, page } = listShapes(grid, question);
  const shapes = page.map((shape) => ({ map: drawMap(grid, shape), name: nameShape(grid, cellsOfShape(shape)) }));
  return { shapeCount, shapes };
}
