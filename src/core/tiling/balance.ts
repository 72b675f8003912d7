// Uses the balance of triangles that point up and down, where every piece is needed.
import type { Shape } from "../shapes/shape.js";
import type { Outline } from "./outline.js";
import { type Family, totalOf } from "./pieces.js";

/** Says by how many a shape's triangles that point up outnumber the others. A sixth of a turn changes its sign. */
export function excessOf(shape: Shape): number {
  return shape.reduce((sum, triangle) => sum + ((triangle + (triangle >> 16)) % 2 === 0 ? 1 : -1), 0);
}

/**
 * The pieces' excesses must add up to the outline's. That can rule out one sign for a piece, and so half of its placements:
 * the one gap that the hexiamonds leave in 73 triangles can point only one way. This returns the excesses ruled out.
 */
export function listImpossibleExcesses({ upCells, downCells }: Outline, families: readonly Family[]): number[] {
  const excesses = families.flatMap((family) =>
    new Array<number>(totalOf(family)).fill(Math.abs(excessOf(family.chiralities[0][0]))),
  );
  // Start with every excess negative. The pieces that are turned must then have excesses that add up to this.
  const turned = (upCells.length - downCells.length + excesses.reduce((a, b) => a + b)) / 2;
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
