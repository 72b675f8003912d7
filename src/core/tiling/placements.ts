// Builds the exact cover problem of a tiling, with an option for each placement of a piece in the outline.
import type { Pair } from "../../../schemas/common.js";
import type { Budget } from "../budget.js";
import { colourOf, neighboursOf } from "../shapes/grid.js";
import type { Shape } from "../shapes/shape.js";
import { listImpossibleExcesses } from "./balance.js";
import { COSTS } from "./costs.js";
import { Given } from "./given.js";
import { type Matrix, MatrixBuilder } from "./matrix.js";
import type { Outline } from "./outline.js";
import { copiesOf, type Family, type PieceKind, totalOf } from "./pieces.js";

interface Placements {
  matrix: Matrix;
  /** The piece item that a reflection turns each piece item into. */
  mirrors: Uint16Array;
  /** The kinds that fit nowhere. */
  misfits: PieceKind[];
  /** For each cell, this is 1 if some piece fits over it, even in a way that the balance of colours rules out. */
  canBeCovered: Uint8Array;
  /** The piece item of a tray's gaps, if it has any. */
  gapItem?: number;
}

/** `usesAll` says that the pieces have as many cells as the outline, so that every one is needed. */
export function placePieces(
  outline: Outline,
  families: readonly Family[],
  usesAll: boolean,
  budget: Budget,
  given = new Given(outline.cells),
): Placements {
  const cellCount = outline.cells.length;
  const capacities = new Array<number>(cellCount).fill(1);
  const isPrimary = capacities.slice();
  const mirrors = Array.from(capacities.keys());
  const builder = new MatrixBuilder();
  const misfits: PieceKind[] = [];
  const canBeCovered = new Uint8Array(cellCount);
  const singles: number[][] = [];
  const impossible = usesAll ? listImpossibleExcesses(outline, families) : [];
  let gapItem: number | undefined;

  for (const family of families) {
    /** Adds a piece item and returns it in a list, which is empty if no more copies than this could fit anyway. */
    const addItem = (capacity: number, isExact: boolean): number[] => {
      if (capacity === 0 || (capacity + 1) * family.size > cellCount) return [];
      isPrimary.push(Number(usesAll && isExact && capacity === 1));
      mirrors.push(capacities.length);
      capacities.push(capacity);
      return [capacities.length - 1];
    };
    // One item limits the copies of both chiralities together, and each chirality has its own if that is tighter.
    const free = copiesOf(family);
    const total = totalOf(family);
    const both = free > 0 ? addItem(total, true) : [];
    const limits = family.chiralities.map((_, chirality) => free + copiesOf(family, chirality));
    const own = limits.map((limit) => (limit < total || free === 0 ? addItem(limit, free === 0) : []));
    if (own.flat().length === 2) [mirrors[own[0][0]], mirrors[own[1][0]]] = [own[1][0], own[0][0]];
    if (family.size === 1) singles.push(both);
    if (family.isGap) [gapItem] = both;

    const add = (option: Int16Array): boolean => {
      if (!given.allows(family, option)) return false;
      let excess = 0;
      for (let i = 0; i < family.size; i++) {
        canBeCovered[option[i]] = 1;
        excess += outline.signs[option[i]];
      }
      if (!impossible.includes(excess)) builder.add(option);
      return true;
    };
    const fits = family.chiralities.map((shapes, chirality) =>
      shapes.filter(
        (shape) => limits[chirality] > 0 && placeShape(shape, [...both, ...own[chirality]], outline, add, budget),
      ),
    );
    for (const { kind, chirality } of family.kinds)
      if ((chirality === undefined ? fits.flat() : fits[chirality]).length === 0) misfits.push(kind);
  }
  const items = {
    cellCount,
    capacities: Int32Array.from(capacities),
    isPrimary: Uint8Array.from(isPrimary),
    sideCount: outline.sideCount,
    neighbours: outline.neighbours,
    signs: outline.signs,
    orders: outline.listOrders(),
    singles,
    leastSize: Math.min(cellCount, ...families.flatMap(({ size }) => (size > 1 ? size : []))),
  };
  return { matrix: builder.finish(items), mirrors: Uint16Array.from(mirrors), misfits, canBeCovered, gapItem };
}

/** Offers `add` an option for each translation of the shape that fits in the outline, and says whether it took one. */
function placeShape(
  shape: Shape,
  pieceItems: number[],
  { grid, sideCount, neighbours, signs }: Outline,
  add: (option: Int16Array) => boolean,
  budget: Budget,
): boolean {
  const unreached = new Set(shape.subarray(1));
  const reached: Pair[] = [[shape[0] & 0xffff, shape[0] >> 16]];
  /** A spanning tree of the shape, which reaches each cell after the first across a side of an earlier one. */
  const tree: { from: number; side: number }[] = [];
  for (let from = 0; from < reached.length; from++) {
    neighboursOf(grid, reached[from]).forEach(([x, y], side) => {
      if (x < 0 || !unreached.delete((y << 16) | x)) return;
      reached.push([x, y]);
      tree.push({ from, side });
    });
  }
  const option = new Int16Array(reached.length + pieceItems.length);
  option.set(pieceItems, reached.length);
  let fits = false;
  const sign = 1 - 2 * colourOf(reached[0]);
  for (let number = 0; number < signs.length; number++) {
    if (grid.hasDirections && signs[number] !== sign) continue;
    option[0] = number;
    let i = 0;
    for (; i < tree.length; i++) {
      option[i + 1] = neighbours[sideCount * option[tree[i].from] + tree[i].side];
      if (option[i + 1] < 0) break;
    }
    budget.spend(COSTS.placements.perTry + COSTS.placements.perCell * i);
    if (i === tree.length && add(option)) fits = true;
  }
  return fits;
}
