// What an outline's symmetries do to its matrix. Here a symmetry is a permutation of the items.
import type { Budget } from "../../budget.js";
import { cellsOf, type Matrix, MatrixBuilder } from "./matrix.js";

export type Permutation = Uint16Array;

function compareSets(a: Uint16Array, b: Uint16Array): number {
  const at = a.findIndex((item, i) => item !== b[i]);
  return at === -1 ? 0 : a[at] - b[at];
}

/**
 * Holds a piece that every cover uses once to one option of each orbit, weighted by the orbit's size. The count is the
 * same, and every cover has an image among those that are left.
 */
export function holdOnePiece(matrix: Matrix, group: readonly Permutation[], budget: Budget): Matrix {
  const { cellCount, required, weights, starts, items } = matrix;
  const counts = new Int32Array(required.length);
  if (group.length > 1) for (const item of items) counts[item]++;
  const fixed = Array.from(required.keys()).filter(
    (item) => item >= cellCount && required[item] === 1 && group.every((images) => images[item] === item),
  );
  if (group.length === 1 || fixed.length === 0) return matrix;
  // The piece with the most options has the fewest that a symmetry leaves in place, which save nothing.
  const held = fixed.reduce((best, item) => (counts[item] > counts[best] ? item : best));

  const builder = new MatrixBuilder();
  for (let option = 0; option < weights.length; option++) {
    const [first, last] = [starts[option], starts[option + 1]];
    let at = first;
    while (at < last && items[at] !== held) at++;
    if (at === last) {
      builder.add(items, 1, first, last);
      continue;
    }
    const own = items.slice(first, last).sort();
    const orders = group.map((images) => compareSets(own.map((item) => images[item]).sort(), own));
    if (orders.every((order) => order >= 0))
      builder.add(own, group.length / orders.filter((order) => order === 0).length);
  }
  budget.spend(4 * items.length);
  return builder.finish(matrix);
}

/** The matrix whose covers are those that a symmetry leaves as they are. Its options are whole orbits of options. */
export function fixedBy(matrix: Matrix, images: Permutation, budget: Budget, limit: number): Matrix | undefined {
  const { cellCount, capacities, weights, starts, items } = matrix;
  const builder = new MatrixBuilder();
  const uses = new Int32Array(capacities.length);
  const owners = new Int32Array(cellCount).fill(-1);
  const orbit: number[] = [];
  for (let option = 0; option < weights.length; option++) {
    const size = starts[option + 1] - starts[option];
    let least = cellCount;
    orbit.length = 0;
    for (let i = starts[option]; i < starts[option + 1]; i++) {
      orbit.push(items[i]);
      least = Math.min(least, items[i]);
      if (items[i] < cellCount) owners[items[i]] = option;
    }
    let holds = true;
    // Each pass takes one option of the orbit and adds the next, until that is the first again.
    for (let at = 0, isBack = false; holds && !isBack;) {
      isBack = true;
      for (const end = at + size; at < end; at++) {
        const image = images[orbit[at]];
        // Of an orbit's options, the one with the least cell stands for it.
        holds &&= orbit[at] >= least && ++uses[orbit[at]] <= capacities[orbit[at]];
        isBack &&= image >= cellCount || owners[image] === option;
        orbit.push(image);
      }
    }
    orbit.length -= size;
    for (const item of orbit) uses[item] = 0;
    if (holds) builder.add(Uint16Array.from(orbit).sort());
    budget.spend(20 + 10 * orbit.length);
    if (budget.spent > limit) return undefined;
  }
  return builder.finish(matrix);
}

/** The same for two covers exactly when a symmetry turns one into the other. */
export function keyOfCover(matrix: Matrix, options: Int32Array, group: readonly Permutation[]): string {
  const pieces = Array.from(options, (option) => cellsOf(matrix, option));
  const leaders = new Uint16Array(matrix.cellCount);
  const keys = group.map((images) => {
    for (const cells of pieces) {
      const leader = cells.reduce((least, cell) => Math.min(least, images[cell]), matrix.cellCount);
      for (const cell of cells) leaders[images[cell]] = leader;
    }
    return String.fromCharCode(...leaders);
  });
  return keys.sort()[0];
}
