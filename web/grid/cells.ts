import type { Pair } from "../../schemas/common.js";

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

export function keyOf([x, y]: readonly number[]): string {
  return `${x},${y}`;
}

export function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

export function boundsOf(cells: readonly Pair[]): Bounds {
  const bounds = { minX: Infinity, maxX: -Infinity, minY: Infinity, maxY: -Infinity };
  for (const [x, y] of cells) {
    bounds.minX = Math.min(bounds.minX, x);
    bounds.maxX = Math.max(bounds.maxX, x);
    bounds.minY = Math.min(bounds.minY, y);
    bounds.maxY = Math.max(bounds.maxY, y);
  }
  return bounds;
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
