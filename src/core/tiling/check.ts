import type { Pair } from "../../../schemas/common.js";
import type { Tiling } from "../../../schemas/tiling.js";
import { Inventory } from "./inventory.js";
import { areaOf } from "./obstacles.js";
import type { Family } from "./pieces.js";

/**
 * Names each piece of a tiling after an unused copy of its shape. That also checks the tiling, from its triangles alone
 * and with none of the code that found it. An error here is a bug in the solver.
 */
export function nameAndCheck(
  pieces: Pair[][],
  outline: readonly Pair[],
  families: readonly Family[],
  optional: readonly Pair[] = [],
): Tiling {
  const uncovered = new Set(outline.map(String));
  const inventory = new Inventory(families);
  const tiling = pieces.map((cells) => {
    const copy = inventory.take(cells);
    if (typeof copy === "string" || !cells.every((cell) => uncovered.delete(String(cell))))
      throw new Error("The tiling that was found is not one");
    return { ...copy, cells };
  });
  if (optional.length > 0 && outline.length - uncovered.size !== areaOf(families))
    throw new Error("The packing that was found leaves a piece out");
  for (const cell of optional) uncovered.delete(String(cell));
  if (uncovered.size > 0) throw new Error("The tiling that was found leaves a gap");
  return tiling;
}
