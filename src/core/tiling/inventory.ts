import type { Pair } from "../../../schemas/common.js";
import type { Tiling } from "../../../schemas/tiling.js";
import { cellsOfShape, compareShapes, listImages } from "../shapes/shape.js";
import { areaOf, copiesOf, type Family, type PieceKind } from "./pieces.js";

type Member = Family["kinds"][number];

/** Hands out the copies of the pieces, by their shapes. */
export class Inventory {
  private readonly usedCounts = new Map<Member, number>();

  constructor(private readonly families: readonly Family[]) {}

  /** Takes a copy that has this shape, or says why there is none. */
  take(cells: readonly Pair[]): Omit<Tiling[number], "cells"> | "none" | "none left" {
    const [left, top] = cells[0];
    // Cells this far apart are not joined, and might not fit in a shape's 16-bit coordinates.
    if (cells.some(([x, y]) => Math.abs(x - left) + Math.abs(y - top) >= cells.length)) return "none";
    const [shape] = listImages(this.families[0].grid, cells, 1);
    const isShape = (shapes: Int32Array[]): boolean => shapes.some((other) => compareShapes(other, shape) === 0);
    const family = this.families.find(({ size, chiralities }) => size === cells.length && chiralities.some(isShape));
    if (family === undefined) return "none";
    const chirality = family.chiralities.findIndex(isShape);
    // A copy that cannot be turned over goes first, since one that can may be needed for the other chirality.
    const members = [chirality, undefined].flatMap((wanted) =>
      family.kinds.filter((member) => member.chirality === wanted),
    );
    const member = members.find((member) => (this.usedCounts.get(member) ?? 0) < member.kind.copies);
    if (member === undefined) return members.length === 0 ? "none" : "none left";
    this.usedCounts.set(member, (this.usedCounts.get(member) ?? 0) + 1);
    return { name: member.kind.name, kind: numberKind(this.families, family, member) };
  }

  /** Lists the copies that have not been taken. Each shape is turned so that it has the fewest rows. */
  listLeft(): (PieceKind & { kind: number })[] {
    return this.families.flatMap((family) =>
      family.kinds.flatMap((member) => {
        const copies = member.kind.copies - (this.usedCounts.get(member) ?? 0);
        const cells = cellsOfShape(family.chiralities[member.chirality ?? 0][0]);
        const kind = numberKind(this.families, family, member);
        return copies > 0 ? [{ ...member.kind, cells, copies, flips: member.chirality === undefined, kind }] : [];
      }),
    );
  }
}

/**
 * Names each piece of a tiling after an unused copy of its shape. That also checks the tiling, from its cells alone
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

/** Numbers the shapes from 1. A shape and its mirror image have two numbers only if no copy may be turned over. */
function numberKind(families: readonly Family[], family: Family, member: Member): number {
  const handsOf = (other: Family): (number | undefined)[] =>
    copiesOf(other) > 0 ? [undefined] : [...new Set(other.kinds.map(({ chirality }) => chirality))];
  const before = families.slice(0, families.indexOf(family)).flatMap(handsOf).length;
  return before + 1 + Math.max(0, handsOf(family).indexOf(member.chirality));
}
