// The matrix of a tiling: an option for each way to lay a piece in the outline.
import type { Pair } from "../../../../schemas/common.js";
import type { Budget } from "../../budget.js";
import type { Shape } from "../shapes/shape.js";
import { type Matrix, MatrixBuilder } from "./matrix.js";
import { type Outline, pointsUp, sidesOf } from "./outline.js";
import { copiesOf, type Family, type Kind, totalOf } from "./pieces.js";

export interface Placements {
  matrix: Matrix;
  /** By item: the stock that a reflection turns it into. */
  mirrors: Uint16Array;
  /** The kinds that fit nowhere. */
  misfits: Kind[];
}

/** With `usesAll`, the pieces have as many triangles as the outline. */
export function placePieces(
  outline: Outline,
  families: readonly Family[],
  usesAll: boolean,
  budget: Budget,
): Placements {
  const cellCount = outline.cells.length;
  const capacities = new Array<number>(cellCount).fill(1);
  const required = capacities.slice();
  const mirrors = Array.from(capacities.keys());
  const builder = new MatrixBuilder();
  const misfits: Kind[] = [];

  for (const family of families) {
    /** No stock is needed for more copies than could ever fit. */
    const addStock = (capacity: number, isExact: boolean): number[] => {
      if (capacity === 0 || (capacity + 1) * family.size > cellCount) return [];
      required.push(Number(usesAll && isExact && capacity === 1));
      mirrors.push(capacities.length);
      return [capacities.push(capacity) - 1];
    };
    const free = copiesOf(family);
    const total = totalOf(family);
    const both = free > 0 ? addStock(total, true) : [];
    const limits = family.hands.map((_, hand) => free + copiesOf(family, hand));
    const own = limits.map((limit) => (limit < total || free === 0 ? addStock(limit, free === 0) : []));
    if (own.flat().length === 2) [mirrors[own[0][0]], mirrors[own[1][0]]] = [own[1][0], own[0][0]];

    const fits = family.hands.map((shapes, hand) => {
      const counts = (limits[hand] > 0 ? shapes : []).map((shape) =>
        layShape(shape, [...both, ...own[hand]], outline, builder, budget),
      );
      return counts.some((count) => count > 0);
    });
    for (const { kind, hand } of family.kinds)
      if (!(hand === undefined ? fits.includes(true) : fits[hand])) misfits.push(kind);
  }
  const items = {
    cellCount,
    capacities: Int32Array.from(capacities),
    required: Uint8Array.from(required),
    neighbours: outline.neighbours,
    orders: outline.listOrders(),
  };
  return { matrix: builder.finish(items), mirrors: Uint16Array.from(mirrors), misfits };
}

/** Adds each place where the shape fits as it is drawn, by walking its edges from each cell. Returns how many. */
function layShape(
  shape: Shape,
  stocks: number[],
  { up, down, neighbours }: Outline,
  builder: MatrixBuilder,
  budget: Budget,
): number {
  const unmet = new Set(shape.subarray(1));
  const met: Pair[] = [[shape[0] & 0xffff, shape[0] >> 16]];
  /** For each triangle after the first: the earlier one that it is beside, and on which side. */
  const walk: { from: number; side: number }[] = [];
  for (let from = 0; from < met.length; from++) {
    sidesOf(met[from]).forEach(([x, y], side) => {
      if (x < 0 || !unmet.delete((y << 16) | x)) return;
      met.push([x, y]);
      walk.push({ from, side });
    });
  }
  const option = new Int16Array(met.length + stocks.length);
  option.set(stocks, met.length);
  let count = 0;
  for (const number of pointsUp(met[0]) ? up : down) {
    option[0] = number;
    let i = 0;
    while (i < walk.length && (option[i + 1] = neighbours[3 * option[walk[i].from] + walk[i].side]) >= 0) i++;
    budget.spend(4 * i + 8);
    if (i < walk.length) continue;
    builder.add(option);
    count++;
  }
  return count;
}
