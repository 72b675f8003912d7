import type { Pair } from "../../schemas/common.js";
import { cornersOf, pointsUp, TRIANGLE_HEIGHT } from "../../src/notation/triangles.js";
import type { Frame } from "./cells.js";

/** Where a frame's cells lie in a picture. Points count from the frame's corner, so huge coordinates stay exact. */
export interface Lattice {
  frame: Frame;
  /** The step in y that goes down the screen. */
  down: 1 | -1;
  viewBox: [left: number, top: number, width: number, height: number];
  centre: (cell: Pair) => Pair;
  /** As part of a path. */
  outline: (cell: Pair) => string;
  /** It may lie outside the frame. */
  cellAt: (point: Pair) => Pair;
}

export const SIDE = 40;
const PADDING = 3;

/** `gutter` is the room for labels on the left. There is a line for them below too. */
export function squareLattice(frame: Frame, down: 1 | -1, gutter: number): Lattice {
  const { minX, maxX, minY, maxY } = frame;
  const topY = down === 1 ? minY : maxY;
  const centre = ([x, y]: Pair): Pair => [(x - minX + 0.5) * SIDE, ((y - topY) * down + 0.5) * SIDE];
  return {
    frame,
    down,
    viewBox: [-gutter, -PADDING, (maxX - minX + 1) * SIDE + gutter + PADDING, (maxY - minY + 1.5) * SIDE + PADDING],
    centre,
    outline: (cell) => `M${centre(cell).join(" ")}m${-SIDE / 2} ${-SIDE / 2}h${SIDE}v${SIDE}h${-SIDE}z`,
    cellAt: ([across, below]) => [minX + Math.floor(across / SIDE), topY + Math.floor(below / SIDE) * down],
  };
}

const HALF = SIDE / 2;
const HEIGHT = SIDE * TRIANGLE_HEIGHT;

/** From [1,1], which points up, as in a star map. */
export function triangleLattice(maxX: number, maxY: number): Lattice {
  return {
    frame: { minX: 1, maxX, minY: 1, maxY },
    down: 1,
    viewBox: [-PADDING, -PADDING, (maxX + 1) * HALF + 2 * PADDING, maxY * HEIGHT + 2 * PADDING],
    centre: ([x, y]) => [x * HALF, (y - (pointsUp([x, y]) ? 1 : 2) / 3) * HEIGHT],
    outline: (cell) => {
      const [apex, , right] = cornersOf(cell).map(([x, y]) => `${x * HALF} ${(y * HEIGHT).toFixed(2)}`);
      return `M${apex}L${right}h${-SIDE}z`;
    },
    cellAt: ([across, below]) => {
      // The point lies between the axes of two neighbours, on one side of the edge that they share.
      const x = Math.floor(across / HALF);
      const y = Math.floor(below / HEIGHT) + 1;
      const depth = below / HEIGHT - (y - 1);
      return [across / HALF - x < (pointsUp([x, y]) ? depth : 1 - depth) ? x : x + 1, y];
    },
  };
}
