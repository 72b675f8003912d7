// Quick proofs that there is no tiling, which are tried before any search.
import type { Pair } from "../../../schemas/common.js";
import { colourOf, listGroups } from "../shapes/grid.js";
import { listColourCounts } from "./balance.js";
import { type Given, NOT_LAID } from "./given.js";
import type { Outline } from "./outline.js";
import { areaOf, type Family, type PieceKind } from "./pieces.js";

export type Obstacle =
  | { code: "too_few_cells"; available: number; required: number }
  | { code: "too_many_cells"; available: number }
  /** `area` is that of the outline, or of one of its regions. */
  | { code: "sizes_do_not_add_up"; area: number; sizes: number[] }
  /** `counts` are the cells of each colour, and `differences` are all that the pieces can make up, ascending. */
  | { code: "imbalance"; counts: Pair; differences: number[] }
  | { code: "piece_does_not_fit"; kind: PieceKind }
  | { code: "uncovered_cell"; cell: number }
  | { code: "exhausted" };

/** Looks for a proof in the numbers of cells alone, in the whole outline and in each of its regions. */
export function findShortfall(outline: Outline, families: readonly Family[], given: Given): Obstacle | undefined {
  const cellCount = outline.cells.length;
  const pieces = families.filter(({ isGap }) => !isGap);
  const available = areaOf(pieces);
  const required = given.laidOn.filter((piece, cell) => piece !== NOT_LAID || given.isOptional[cell] === 0).length;
  if (available < required) return { code: "too_few_cells", available, required };
  if (available > cellCount && given.isTray) return { code: "too_many_cells", available };

  const colourCounts = listColourCounts(families, cellCount);
  const sizes = [...new Set(pieces.map(({ size }) => size))];
  for (const cells of [outline.cells, ...listRegions(outline, given)]) {
    const area = cells.length;
    if (colourCounts[area] === 0n) return { code: "sizes_do_not_add_up", area, sizes };
    const isPossible = (count: number): boolean => ((colourCounts[area] >> BigInt(count)) & 1n) === 1n;
    const first = cells.filter((cell) => colourOf(cell) === 0).length;
    if (isPossible(first)) continue;
    const differences = Array.from({ length: area + 1 }, (_, count) => (isPossible(count) ? 2 * count - area : -1));
    return { code: "imbalance", counts: [first, area - first], differences: differences.filter((value) => value >= 0) };
  }
  return undefined;
}

/** Laid pieces divide an outline as its border does. */
function listRegions({ grid, cells }: Outline, { laidOn }: Given): Pair[][] {
  return listGroups(
    grid,
    cells.filter((_, cell) => laidOn[cell] === NOT_LAID),
  );
}
