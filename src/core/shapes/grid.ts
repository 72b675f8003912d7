// Describes the two grids. A cell is [x, y], with x counting to the right and y downward, and nothing else knows its shape.
import type { Pair } from "../../../schemas/common.js";

export interface Grid {
  /** The distances between the centres of neighbouring columns and rows, as fractions of a cell's side. */
  columnWidth: number;
  rowHeight: number;
  /** For each colour of cell, these are the offsets of its corners from the middle of its bounding box, clockwise. */
  corners: readonly [Pair[], Pair[]];
  /** For each colour, these are the offsets of the cells beyond its sides. Side i runs from corner i to the next. */
  neighbours: readonly [Pair[], Pair[]];
}

/** Cells that share a side differ in colour, as on a chessboard. A triangle of colour 0 points up. */
export function colourOf([x, y]: Pair): number {
  return (x + y) & 1;
}

// prettier-ignore
export const triangles: Grid = {
  columnWidth: 0.5,
  rowHeight: Math.sqrt(3) / 2,
  corners: [[[-1, 0.5], [0, -0.5], [1, 0.5]], [[1, -0.5], [0, 0.5], [-1, -0.5]]],
  neighbours: [[[-1, 0], [1, 0], [0, 1]], [[1, 0], [-1, 0], [0, -1]]],
};

// prettier-ignore
const square: Record<"corners" | "neighbours", Pair[]> = {
  corners: [[-0.5, 0.5], [-0.5, -0.5], [0.5, -0.5], [0.5, 0.5]],
  neighbours: [[-1, 0], [0, -1], [1, 0], [0, 1]],
};

export const squares: Grid = {
  columnWidth: 1,
  rowHeight: 1,
  corners: [square.corners, square.corners],
  neighbours: [square.neighbours, square.neighbours],
};

export function cornersOf(grid: Grid, cell: Pair): Pair[] {
  return grid.corners[colourOf(cell)].map(([dx, dy]) => [cell[0] + dx, cell[1] + dy]);
}

export function neighboursOf(grid: Grid, cell: Pair): Pair[] {
  return grid.neighbours[colourOf(cell)].map(([dx, dy]) => [cell[0] + dx, cell[1] + dy]);
}
