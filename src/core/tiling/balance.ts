// The colouring argument. Cells have two colours, as on a chessboard: for triangles, those are their two directions.
// A piece covers more of one colour than of the other by a fixed excess, and only its place decides which colour that is.
// The pieces' excesses must add up to the outline's.
import { colourOf } from "../shapes/grid.js";
import { cellsOfShape } from "../shapes/shape.js";
import type { Outline } from "./outline.js";
import { type Family, totalOf } from "./pieces.js";

function excessOf({ chiralities }: Family): number {
  return Math.abs(cellsOfShape(chiralities[0][0]).reduce((sum, cell) => sum + 1 - 2 * colourOf(cell), 0));
}

/**
 * Solves a knapsack problem. Bit k of entry n says whether some of the pieces can cover n cells, of which k have the
 * first colour. So an entry is 0 if no pieces add up to its area.
 */
export function listColourCounts(families: readonly Family[], mostCells: number): bigint[] {
  const counts = new Array<bigint>(mostCells + 1).fill(0n).fill(1n, 0, 1);
  for (const family of families) {
    const { size } = family;
    const [fewer, more] = [-1, 1].map((sign) => BigInt((size + sign * excessOf(family)) / 2));
    const addTo = (area: number): void => {
      const before = counts[area - size];
      if (before !== 0n) counts[area] |= (before << fewer) | (before << more);
    };
    // Going up adds any number of copies in one pass, and going down adds one.
    if (totalOf(family) * size >= mostCells) for (let area = size; area <= mostCells; area++) addTo(area);
    else
      for (let copy = 0; copy < totalOf(family); copy++) for (let area = mostCells; area >= size; area--) addTo(area);
  }
  return counts;
}

/**
 * Where every piece is needed, the sum can rule out one sign for a piece, and so half of its placements: the one gap
 * that the hexiamonds leave in 73 triangles can point only one way. This returns the excesses that are ruled out.
 */
export function listImpossibleExcesses({ signs }: Outline, families: readonly Family[]): number[] {
  const excesses = families.flatMap((family) => new Array<number>(totalOf(family)).fill(excessOf(family)));
  // Start with every excess negative. The pieces that are turned must then have excesses that add up to this.
  const turned = (signs.reduce((a, b) => a + b, 0) + excesses.reduce((a, b) => a + b)) / 2;
  return [...new Set(excesses)].flatMap((excess) => {
    // Bit i says whether some of the other pieces have excesses that add up to i.
    const sums = excesses
      .toSpliced(excesses.indexOf(excess), 1)
      .reduce((bits, other) => bits | (bits << BigInt(other)), 1n);
    const isSum = (sum: number): boolean => sum >= 0 && ((sums >> BigInt(sum)) & 1n) === 1n;
    const [canBePositive, canBeNegative] = [isSum(turned - excess), isSum(turned)];
    return canBePositive === canBeNegative ? [] : [canBePositive ? -excess : excess];
  });
}
