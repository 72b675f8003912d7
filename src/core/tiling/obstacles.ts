// Quick proofs that there is no tiling, which are tried before any search.
import { findRoot, unite } from "../graph/union-find.js";
import { excessOf } from "./balance.js";
import { type Given, NOT_LAID } from "./given.js";
import { type Outline, pointsUp } from "./outline.js";
import { areaOf, type Family, type PieceKind, totalOf } from "./pieces.js";

export type Obstacle =
  | { code: "too_few_triangles"; available: number; required: number }
  | { code: "too_many_triangles"; available: number }
  /** `area` is that of the outline, or of one of its regions. */
  | { code: "sizes_do_not_add_up"; area: number; sizes: number[] }
  | { code: "direction_imbalance"; up: number; down: number; mostExcess: number }
  | { code: "piece_does_not_fit"; kind: PieceKind }
  | { code: "uncovered_triangle"; cell: number }
  | { code: "exhausted" };

/** Looks for a proof in the numbers of triangles alone, in the whole outline and in each of its regions. */
export function findShortfall(outline: Outline, families: readonly Family[], given: Given): Obstacle | undefined {
  const cellCount = outline.cells.length;
  const pieces = families.filter(({ isGap }) => !isGap);
  const available = areaOf(pieces);
  const required = given.laidOn.filter((piece, cell) => piece !== NOT_LAID || given.isOptional[cell] === 0).length;
  if (available < required) return { code: "too_few_triangles", available, required };
  if (available > cellCount && given.isTray) return { code: "too_many_triangles", available };

  // This is a knapsack problem. For each area that some of the pieces add up to, it finds the most by which their
  // triangles of one direction can outnumber the others.
  const excesses = new Float64Array(cellCount + 1).fill(-Infinity, 1);
  for (const family of families) {
    const { size, chiralities } = family;
    const excess = Math.abs(excessOf(chiralities[0][0]));
    for (let copy = 1; copy <= totalOf(family) && copy * size <= cellCount; copy++) {
      for (let area = cellCount; area >= size; area--)
        excesses[area] = Math.max(excesses[area], excesses[area - size] + excess);
    }
  }
  const sizes = [...new Set(pieces.map(({ size }) => size))];
  for (const cells of [outline.cells, ...listRegions(outline, given)]) {
    const area = cells.length;
    const up = cells.filter(pointsUp).length;
    if (excesses[area] < 0) return { code: "sizes_do_not_add_up", area, sizes };
    if (excesses[area] < Math.abs(2 * up - area))
      return { code: "direction_imbalance", up, down: area - up, mostExcess: excesses[area] };
  }
  return undefined;
}

/** Laid pieces divide an outline as its border does. */
function listRegions({ cells, neighbours }: Outline, { laidOn }: Given): Outline["cells"][] {
  const parents = Int32Array.from(cells.keys());
  neighbours.forEach((neighbour, side) => {
    const cell = Math.floor(side / 3);
    if (neighbour >= 0 && laidOn[neighbour] === laidOn[cell]) unite(parents, neighbour, cell);
  });
  const roots = Array.from(parents, (_, cell) => findRoot(parents, cell));
  return Array.from(new Set(roots), (root) => cells.filter((_, cell) => roots[cell] === root));
}
