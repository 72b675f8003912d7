import type { Pair } from "../../schemas/common.js";
import { cornersOf, pointsUp, TRIANGLE_HEIGHT } from "../../src/notation/triangles.js";
import type { Frame } from "./cells.js";

export type Box = [left: number, top: number, width: number, height: number];

/** Where cells lie in a picture. Points count from a cell nearby, its origin, so huge coordinates stay exact. */
export interface Lattice {
  /** The step in y that goes down the screen. */
  down: 1 | -1;
  /** The point at these coordinates: a square's middle, or a triangle's corner as `cornersOf` counts them. */
  at: (coordinates: Pair) => Pair;
  centre: (cell: Pair) => Pair;
  /** As part of a path. */
  outline: (cell: Pair) => string;
  cellAt: (point: Pair) => Pair;
  /** What shows these cells, and any labels beside them. */
  boxOf: (frame: Frame) => Box;
}

export const SIDE = 40;
const HALF = SIDE / 2;
const HEIGHT = SIDE * TRIANGLE_HEIGHT;
const PADDING = 3;

export function squareLattice([originX, originY]: Pair, down: 1 | -1): Lattice {
  const at = ([x, y]: Pair): Pair => [(x - originX) * SIDE, (y - originY) * down * SIDE];
  return {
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

/** [1,1] points up, as in a star map. */
export function triangleLattice([originX, originY]: Pair): Lattice {
  const at = ([x, y]: Pair): Pair => [(x - originX) * HALF, Number(((y - originY) * HEIGHT).toFixed(2))];
  return {
    down: 1,
    at,
    centre: ([x, y]) => at([x, y - (pointsUp([x, y]) ? 1 : 2) / 3]),
    outline: (cell) => {
      const [apex, , right] = cornersOf(cell).map((corner) => at(corner).join(" "));
      return `M${apex}L${right}h${-SIDE}z`;
    },
    cellAt: ([across, below]) => {
      // The point lies between the axes of two neighbours, on one side of the edge that they share.
      const [column, row] = [across / HALF + originX, below / HEIGHT + originY];
      const [x, y] = [Math.floor(column), Math.floor(row) + 1];
      return [column - x < (pointsUp([x, y]) ? row - y + 1 : y - row) ? x : x + 1, y];
    },
    boxOf: ({ minX, maxX, minY, maxY }) => {
      const [left, top] = at([minX - 1, minY - 1]);
      const [right, bottom] = at([maxX + 1, maxY]);
      return [left - PADDING, top - PADDING, right - left + 2 * PADDING, bottom - top + 2 * PADDING];
    },
  };
}
