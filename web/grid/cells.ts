import type { Clue, Pair } from "../../schemas/common.js";

/** A bounding box of cells, which includes both ends of each range. */
export interface Bounds {
  minX: number;
  maxX: number;
  minY: number;
  maxY: number;
}

/** A diagram writes out every empty cell from [1,1] on, so the page writes diagrams only within these bounds. */
export const diagramLimits: Bounds = { minX: 1, maxX: 200, minY: 1, maxY: 200 };
/** These tell regions and pieces apart. They are light enough for borders and letters to show on them. */
export const colours = ["#56b4e9", "#4cc4a0", "#e09cc3", "#f3ea70", "#b4a7e0", "#e98a63", "#f0b545"];

export function moved([x, y]: Pair, [across, down]: Pair): Pair {
  return [x + across, y + down];
}

/** Moves some cells, or clues, `by` so much, and keeps those that are then `among` others. */
export function within<Cell extends Pair | Clue>(
  some: readonly Cell[],
  among: readonly Pair[],
  by: Pair = [0, 0],
): Cell[] {
  const keys = new Set(among.map(keyOf));
  return some.map(([x, y, ...rest]) => [...moved([x, y], by), ...rest] as Cell).filter((cell) => keys.has(keyOf(cell)));
}

export function keyOf([x, y]: readonly number[]): string {
  return `${x},${y}`;
}

export function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

export function boundsOf(cells: readonly Pair[]): Bounds {
  const least = (axis: number): number => cells.reduce((min, cell) => Math.min(min, cell[axis]), Infinity);
  const most = (axis: number): number => cells.reduce((max, cell) => Math.max(max, cell[axis]), -Infinity);
  return { minX: least(0), maxX: most(0), minY: least(1), maxY: most(1) };
}

/** Gives a function that renumbers any of these cells so that they count from the top left, as they are pictured. */
export function toTopLeft(cells: readonly Pair[], isYUp: boolean): (cell: readonly number[]) => Pair {
  const { minX, minY, maxY } = boundsOf(cells);
  return ([x, y]) => [x - minX + 1, (isYUp ? maxY - y : y - minY) + 1];
}

export function cellsOf({ minX, maxX, minY, maxY }: Bounds): Pair[] {
  return range(minY, maxY).flatMap((y) => range(minX, maxX).map((x): Pair => [x, y]));
}

export function contains({ minX, maxX, minY, maxY }: Bounds, [x, y]: Pair): boolean {
  return x >= minX && x <= maxX && y >= minY && y <= maxY;
}

/**
 * Writes cells as the rows of a diagram that starts at [1,1]. Empty cells are dots, because the service would drop or
 * warn about a blank first row or an indent, and might take spaces between cells for padding.
 */
export function writeRows(
  cells: readonly Pair[],
  markOf: (cell: Pair) => string,
  blank = ".",
  separator = "",
): string[] {
  const { maxX, maxY } = boundsOf(cells);
  const keys = new Set(cells.map(keyOf));
  return range(1, maxY).map((y) =>
    range(1, maxX)
      .map((x) => (keys.has(keyOf([x, y])) ? markOf([x, y]) : blank))
      .join(separator),
  );
}
