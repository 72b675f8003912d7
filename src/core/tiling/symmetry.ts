// Uses the symmetries of an outline, each of which is given as a permutation of the matrix's items.
import type { Budget } from "../budget.js";
import { COSTS } from "./costs.js";
import { cellsOf, itemsOf, type Matrix, MatrixBuilder } from "./matrix.js";

export type Permutation = Uint16Array;

function compareSets(a: Uint16Array, b: Uint16Array): number {
  const at = a.findIndex((item, i) => item !== b[i]);
  return at === -1 ? 0 : a[at] - b[at];
}

/**
 * Takes a piece that every solution uses once, and keeps only one of its options from each orbit, weighted by the size
 * of the orbit. The weighted count is unchanged, and every solution has an image among those that remain.
 */
export function breakSymmetry(matrix: Matrix, group: readonly Permutation[], budget: Budget): Matrix {
  const { cellCount, isPrimary, weights, items } = matrix;
  const counts = new Int32Array(isPrimary.length);
  if (group.length > 1) items.forEach((item) => counts[item]++);
  const fixed = Array.from(isPrimary.keys()).filter(
    (item) => item >= cellCount && isPrimary[item] === 1 && group.every((images) => images[item] === item),
  );
  if (group.length === 1 || fixed.length === 0) return matrix;
  // An option that is itself symmetric saves less, and the piece with the most options tends to have fewest of those.
  const piece = fixed.reduce((best, item) => (counts[item] > counts[best] ? item : best));

  const builder = new MatrixBuilder();
  for (let option = 0; option < weights.length; option++) {
    const used = itemsOf(matrix, option);
    if (!used.includes(piece)) {
      builder.add(used);
      continue;
    }
    const own = used.toSorted();
    const orders = group.map((images) => compareSets(own.map((item) => images[item]).sort(), own));
    if (orders.every((order) => order >= 0))
      builder.add(own, group.length / orders.filter((order) => order === 0).length);
  }
  budget.spend(COSTS.symmetry.breakingPerEntry * items.length);
  return builder.finish(matrix);
}

/** Builds the matrix of the solutions that a symmetry fixes. Each option is an orbit of options that do not clash. */
export function matrixFixedBy(matrix: Matrix, images: Permutation, budget: Budget): Matrix | undefined {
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
    let isValid = true;
    // Each pass checks one option of the orbit and appends its image, until the image is the first option again.
    for (let at = 0, isBack = false; isValid && !isBack;) {
      isBack = true;
      for (const end = at + size; at < end; at++) {
        const image = images[orbit[at]];
        // So that an orbit is added only once, it is added from the option that has its least cell.
        isValid &&= orbit[at] >= least && ++uses[orbit[at]] <= capacities[orbit[at]];
        isBack &&= image >= cellCount || owners[image] === option;
        orbit.push(image);
      }
    }
    orbit.length -= size;
    for (const item of orbit) uses[item] = 0;
    if (isValid) builder.add(Uint16Array.from(orbit).sort());
    budget.spend(COSTS.symmetry.perOrbit + COSTS.symmetry.perOrbitEntry * orbit.length);
    if (budget.isSpent) return undefined;
  }
  return builder.finish(matrix);
}

/** Two solutions have the same key exactly when a symmetry turns one into the other. */
export function canonicalKey(matrix: Matrix, options: Int32Array, group: readonly Permutation[]): string {
  const pieces = Array.from(options, (option) => ({
    cells: cellsOf(matrix, option),
    last: itemsOf(matrix, option).at(-1) ?? 0,
  }));
  const labels = new Uint16Array(matrix.cellCount);
  const keys = group.map((images) => {
    for (const { cells, last } of pieces) {
      // Shapes tell pieces apart, except that a gap in a tray and a piece of one cell differ only in their items.
      const label =
        cells.length === 1
          ? images[last]
          : cells.reduce((least, cell) => Math.min(least, images[cell]), matrix.cellCount);
      for (const cell of cells) labels[images[cell]] = label;
    }
    return String.fromCharCode(...labels);
  });
  return keys.sort()[0];
}
