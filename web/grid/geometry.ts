import type { Pair } from "../../schemas/common.js";
import { cornersOf, type Grid, squares, triangles } from "../../src/core/shapes/grid.js";
import { pointsUp } from "../../src/notation/triangles.js";
import type { Bounds } from "./cells.js";

export type Box = [left: number, top: number, width: number, height: number];

/** Maps cells to SVG points and back. Points are relative to a nearby cell, so that huge coordinates stay exact. */
export interface GridGeometry {
  grid: Grid;
  /** This is 1 if y grows down the screen, and -1 if it grows upwards as ranks do in chess. */
  down: 1 | -1;
  /** Returns the point in the middle of a cell's bounding box, or at a corner that `cornersOf` gives. */
  at: (coordinates: Pair) => Pair;
  centre: (cell: Pair) => Pair;
  /** Returns the cell's outline as SVG path data. */
  outline: (cell: Pair) => string;
  cellAt: (point: Pair) => Pair;
  /** Returns the SVG viewBox that shows these cells and any labels beside them. */
  boxOf: (bounds: Bounds) => Box;
}

export const SIDE = 40;
const HALF = SIDE / 2;
const HEIGHT = SIDE * triangles.rowHeight;
const PADDING = 3;

export function squareGeometry([originX, originY]: Pair, down: 1 | -1): GridGeometry {
  const at = ([x, y]: Pair): Pair => [(x - originX) * SIDE, (y - originY) * down * SIDE];
  return {
    grid: squares,
    down,
    at,
    centre: at,
    outline: (cell) => `M${at(cell).join(" ")}m${-HALF} ${-HALF}h${SIDE}v${SIDE}h${-SIDE}z`,
    cellAt: ([across, below]) => [originX + Math.round(across / SIDE), originY + Math.round(below / SIDE) * down],
    boxOf: ({ minX, maxX, minY, maxY }) => {
      const [left, top] = at([minX, down === 1 ? minY : maxY]);
      const gutter = 6 + 6 * Math.max(String(minY).length, String(maxY).length);
      const [width, height] = [(maxX - minX + 1) * SIDE, (maxY - minY + 1) * SIDE];
      return [left - HALF - gutter, top - HALF - PADDING, width + gutter + PADDING, height + HALF + PADDING];
    },
  };
}

/** The triangle at [1,1] points up, as it does in a star map. */
export function triangleGeometry([originX, originY]: Pair): GridGeometry {
  const at = ([x, y]: Pair): Pair => [(x - originX) * HALF, Number(((y - 0.5 - originY) * HEIGHT).toFixed(2))];
  return {
    grid: triangles,
    down: 1,
    at,
    centre: ([x, y]) => at([x, y + (pointsUp([x, y]) ? 1 : -1) / 6]),
    outline: (cell) => `M${cornersOf(triangles, cell).flatMap(at).join(" ")}z`,
    cellAt: ([across, below]) => {
      // The point lies between the vertical axes of two neighbours, so the edge that they share decides between them.
      const [column, row] = [across / HALF + originX, below / HEIGHT + originY];
      const [x, y] = [Math.floor(column), Math.floor(row) + 1];
      return [column - x < (pointsUp([x, y]) ? row - y + 1 : y - row) ? x : x + 1, y];
    },
    boxOf: ({ minX, maxX, minY, maxY }) => {
      const [left, top] = at([minX - 1, minY - 0.5]);
      const [right, bottom] = at([maxX + 1, maxY + 0.5]);
      return [left - PADDING, top - PADDING, right - left + 2 * PADDING, bottom - top + 2 * PADDING];
    },
  };
}
