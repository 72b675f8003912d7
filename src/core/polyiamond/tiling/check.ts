import type { Pair } from "../../../../schemas/common.js";
import type { Tiling } from "../../../../schemas/polyiamond.js";
import { compareShapes, ShapeImages } from "../shapes/shape.js";
import type { Family } from "./pieces.js";

/**
 * Names each piece of a tiling after an unused copy of its shape. That also checks the tiling, from its triangles alone
 * and with none of the code that found it. An error here is a bug in the solver.
 */
export function nameAndCheck(pieces: Pair[][], outline: readonly Pair[], families: readonly Family[]): Tiling {
  const uncovered = new Set(outline.map(String));
  const usedCounts = new Map<object, number>();
  const tiling = pieces.map((cells) => {
    const [left, top] = cells[0];
    const shape = ShapeImages.of(cells.map(([x, y]) => [x - left + ((left + top) % 2), y - top])).draw(0);
    const isShape = (shapes: Int32Array[]): boolean => shapes.some((other) => compareShapes(other, shape) === 0);
    const family = families.find(({ size, chiralities }) => size === cells.length && chiralities.some(isShape));
    const unused = family?.kinds.filter((member) => (usedCounts.get(member) ?? 0) < member.kind.copies) ?? [];
    // A copy that cannot be turned over goes first, since one that can may be needed for the other chirality.
    const member =
      unused.find(({ chirality }) => chirality === family?.chiralities.findIndex(isShape)) ??
      unused.find(({ chirality }) => chirality === undefined);
    if (member === undefined || !cells.every((cell) => uncovered.delete(String(cell))))
      throw new Error("The tiling that was found is not one");
    usedCounts.set(member, (usedCounts.get(member) ?? 0) + 1);
    return { name: member.kind.name, cells };
  });
  if (uncovered.size > 0) throw new Error("The tiling that was found leaves a gap");
  return tiling;
}
