// Draws outlines with many holes or narrow arms, by joining the 24 heptiamonds. So each has a tiling.
import type { Pair } from "../schemas/common.js";
import { Budget } from "../src/core/budget.js";
import { byReadingOrder } from "../src/core/board/board.js";
import { triangles } from "../src/core/shapes/grid.js";
import { Outline } from "../src/core/tiling/outline.js";
import { listFamilies } from "../src/core/tiling/pieces.js";
import { placePieces } from "../src/core/tiling/placements.js";
import { type Random, seededRandom } from "../src/core/random.js";
import { readNamedKinds } from "../src/read/options/tiles.js";
import { rectangle } from "./inputs.js";

const SIDE = 80;

/** Gives a triangle's row in each of the grid's three directions, counted from the middle of the drawing. */
function rowsOf([x, y]: Pair): number[] {
  const [across, down] = [x - SIDE / 2, y - SIDE / 2];
  return [down, Math.floor((across + down) / 2), Math.floor((down - across) / 2)];
}

/** Picks a hexagonal ring or a lattice of holes, and says how far out each triangle is. Holes are infinitely far. */
function pickPattern(random: Random): (cell: Pair) => number {
  const radiusOf = (cell: Pair): number => Math.max(...rowsOf(cell).map((row) => Math.abs(row + 0.5)));
  const inner = 2 + random(5);
  if (random(3) === 0) return (cell) => (radiusOf(cell) < inner ? Infinity : radiusOf(cell));
  const [hole, period] = [
    [1, 3],
    [2, 4],
    [2, 5],
    [3, 5],
  ][random(4)];
  const [first, second] = [random(period), random(period)];
  const isHole = ([a, b]: number[]): boolean =>
    (a + first + SIDE) % period < hole && (b + second + SIDE) % period < hole;
  return (cell) => (isHole(rowsOf(cell)) ? Infinity : radiusOf(cell));
}

export function thinOutline(seed: number): string[] {
  const random = seededRandom(seed);
  for (;;) {
    const distanceOf = pickPattern(random);
    const nearest = rectangle(SIDE, SIDE)
      .map((cell) => ({ cell, distance: distanceOf(cell) }))
      .filter(({ distance }) => distance < Infinity)
      .sort((a, b) => a.distance - b.distance);
    const area = nearest.slice(0, 260).map(({ cell }) => cell);
    const cells = joinPieces(area.sort(byReadingOrder), distanceOf, random);
    if (cells === undefined) continue;
    // Moving by an even number of rows and columns keeps the triangles' directions.
    const [left, top] = [0, 1].map((axis) => (Math.min(...cells.map((cell) => cell[axis])) - 1) & ~1);
    const rows: string[] = [];
    for (const [x, y] of cells) rows[y - top - 1] = `${(rows[y - top - 1] ?? "").padEnd(x - left - 1)}*`;
    return Array.from(rows, (row: string | undefined) => row ?? "");
  }
}

/** Lays the pieces one by one, each time the one that touches the others most and lies farthest in. */
function joinPieces(cells: Pair[], distanceOf: (cell: Pair) => number, random: Random): Pair[] | undefined {
  const { matrix } = placePieces(
    new Outline(triangles, cells),
    listFamilies(readNamedKinds("heptiamonds")),
    false,
    new Budget(Infinity),
  );
  const { neighbours, starts, items } = matrix;
  const distances = cells.map(distanceOf);
  const isUsed = new Uint8Array(matrix.capacities.length);
  let options = Array.from(matrix.weights.keys());
  for (let count = 0; count < 24; count++) {
    let best: { option: number; score: number } | undefined;
    for (const option of options) {
      let [touching, score] = [0, random(100) / 100];
      // An option's last item is its piece.
      for (let i = starts[option]; i < starts[option + 1] - 1; i++) {
        score -= distances[items[i]] / 3;
        for (let side = 3 * items[i]; side < 3 * items[i] + 3; side++) {
          if (neighbours[side] < 0) score += 0.5;
          else touching += isUsed[neighbours[side]];
        }
      }
      score += touching;
      if ((touching > 0 || count === 0) && score > (best?.score ?? -Infinity)) best = { option, score };
    }
    if (best === undefined) return undefined;
    for (const item of items.subarray(starts[best.option], starts[best.option + 1])) isUsed[item] = 1;
    options = options.filter((option) =>
      items.subarray(starts[option], starts[option + 1]).every((item) => isUsed[item] === 0),
    );
  }
  return cells.filter((_, cell) => isUsed[cell] === 1);
}
