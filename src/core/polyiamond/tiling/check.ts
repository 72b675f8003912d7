import type { Pair } from "../../../../schemas/common.js";
import type { Tiling } from "../../../../schemas/polyiamond.js";
import { compareShapes, ShapeImages } from "../shapes/shape.js";
import type { Family } from "./pieces.js";

/**
 * Gives each piece of a tiling its name, by finding a copy of its shape that is still unused. That checks the tiling by its
 * triangles alone, with none of what found it. A fault is our own.
 */
export function nameAndCheck(pieces: Pair[][], outline: readonly Pair[], families: readonly Family[]): Tiling {
  const uncovered = new Set(outline.map(String));
  const usedCounts = new Map<object, number>();
  const tiling = pieces.map((cells) => {
    const [left, top] = cells[0];
    const shape = ShapeImages.of(cells.map(([x, y]) => [x - left + ((left + top) % 2), y - top])).draw(0);
    const isShape = (shapes: Int32Array[]): boolean => shapes.some((other) => compareShapes(other, shape) === 0);
    const family = families.find(({ size, hands }) => size === cells.length && hands.some(isShape));
    const unused = family?.kinds.filter((held) => (usedCounts.get(held) ?? 0) < held.kind.copies) ?? [];
    // A copy that is held to this hand goes first, since a free one may be needed for the other.
    const held =
      unused.find(({ hand }) => hand === family?.hands.findIndex(isShape)) ??
      unused.find(({ hand }) => hand === undefined);
    if (held === undefined || !cells.every((cell) => uncovered.delete(String(cell))))
      throw new Error("The tiling that was found is not one");
    usedCounts.set(held, (usedCounts.get(held) ?? 0) + 1);
    return { name: held.kind.name, cells };
  });
  if (uncovered.size > 0) throw new Error("The tiling that was found leaves a gap");
  return tiling;
}
