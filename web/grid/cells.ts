import type { Pair } from "../../schemas/common.js";

/** A rectangle of cells, both ends included. */
export interface Frame {
  minX: number;
  maxX: number;
  minY: number;
  maxY: number;
}

/** A drawn text spells out every blank from [1,1], so it is written only this far. */
export const drawnLimits: Frame = { minX: 1, maxX: 200, minY: 1, maxY: 200 };
/** The classes colour-0 and up in drawings.css. */
export const COLOUR_COUNT = 7;

export function moved([x, y]: Pair, [across, down]: Pair): Pair {
  return [x + across, y + down];
}

export function keyOf([x, y]: readonly number[]): string {
  return `${x},${y}`;
}

export function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

export function boundsOf(cells: readonly Pair[]): Frame {
  const frame = { minX: Infinity, maxX: -Infinity, minY: Infinity, maxY: -Infinity };
  for (const [x, y] of cells) {
    frame.minX = Math.min(frame.minX, x);
    frame.maxX = Math.max(frame.maxX, x);
    frame.minY = Math.min(frame.minY, y);
    frame.maxY = Math.max(frame.maxY, y);
  }
  return frame;
}

export function cellsOf({ minX, maxX, minY, maxY }: Frame): Pair[] {
  return range(minY, maxY).flatMap((y) => range(minX, maxX).map((x): Pair => [x, y]));
}

export function contains({ minX, maxX, minY, maxY }: Frame, [x, y]: Pair): boolean {
  return x >= minX && x <= maxX && y >= minY && y <= maxY;
}

/**
 * Rows from [1,1], with a dot for every blank. Dots keep an empty first row and an indent, which as spaces would be
 * dropped or warned of, and a full rectangle never looks like a diagram that is spaced for looks.
 */
export function drawRows(cells: readonly Pair[], mark: string): string[] {
  const { maxX, maxY } = boundsOf(cells);
  const keys = new Set(cells.map(keyOf));
  return range(1, maxY).map((y) =>
    range(1, maxX)
      .map((x) => (keys.has(keyOf([x, y])) ? mark : "."))
      .join(""),
  );
}
