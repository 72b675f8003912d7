// Describes the two grids. A cell is [x, y], with x counting to the right and y downward, and nothing else knows its shape.
import type { Pair } from "../../../schemas/common.js";

type Matrix = [number, number, number, number];

export interface Grid {
  /** This is what a cell is called. */
  name: "triangle" | "square";
  /** A map has this sign for a cell. */
  sign: string;
  /** The distances between the centres of neighbouring columns and rows, as fractions of a cell's side. */
  columnWidth: number;
  rowHeight: number;
  /** For each colour of cell, these are the offsets of its corners from the middle of its bounding box, clockwise. */
  corners: readonly [Pair[], Pair[]];
  /** For each colour, these are the offsets of the cells beyond its sides. Side i runs from corner i to the next. */
  neighbours: readonly [Pair[], Pair[]];
  /** The two colours point different ways, so a shape can only be moved to cells of the same colours. */
  hasDirections: boolean;
  /** A cell's centroid is (x, perRow × y + offsets[colour]), in units that make it whole. */
  centroids: { perRow: number; offsets: Pair };
  /** These are the doubled matrices that map centroids to centroids: the rotations, from the identity on, and then their reflections. */
  images: Matrix[];
}

/** Cells that share a side differ in colour, as on a chessboard. A triangle of colour 0 points up. */
export function colourOf([x, y]: Pair): number {
  return (x + y) & 1;
}

function listSymmetries([p, q, r, s]: Matrix, turnCount: number): Matrix[] {
  const turns: Matrix[] = [[2, 0, 0, 2]];
  while (turns.length < turnCount) {
    const [a, b, c, d] = turns[turns.length - 1];
    turns.push([(p * a + q * c) / 2, (p * b + q * d) / 2, (r * a + s * c) / 2, (r * b + s * d) / 2]);
  }
  return [...turns, ...turns.map(([a, b, c, d]): Matrix => [-a, -b, c, d])];
}

// prettier-ignore
export const triangles: Grid = {
  name: "triangle",
  sign: "*",
  columnWidth: 0.5,
  rowHeight: Math.sqrt(3) / 2,
  corners: [[[-1, 0.5], [0, -0.5], [1, 0.5]], [[1, -0.5], [0, 0.5], [-1, -0.5]]],
  neighbours: [[[-1, 0], [1, 0], [0, 1]], [[1, 0], [-1, 0], [0, -1]]],
  hasDirections: true,
  centroids: { perRow: 3, offsets: [2, 1] },
  images: listSymmetries([1, -1, 3, 1], 6),
};

// prettier-ignore
const square: Record<"corners" | "neighbours", Pair[]> = {
  corners: [[-0.5, 0.5], [-0.5, -0.5], [0.5, -0.5], [0.5, 0.5]],
  neighbours: [[-1, 0], [0, -1], [1, 0], [0, 1]],
};

export const squares: Grid = {
  name: "square",
  sign: "#",
  columnWidth: 1,
  rowHeight: 1,
  corners: [square.corners, square.corners],
  neighbours: [square.neighbours, square.neighbours],
  hasDirections: false,
  centroids: { perRow: 1, offsets: [0, 0] },
  images: listSymmetries([0, -2, 2, 0], 4),
};

export const grids = { triangle: triangles, square: squares };

export function rotationCountOf({ images }: Grid): number {
  return images.length / 2;
}

export function cornersOf(grid: Grid, cell: Pair): Pair[] {
  return grid.corners[colourOf(cell)].map(([dx, dy]) => [cell[0] + dx, cell[1] + dy]);
}

export function neighboursOf(grid: Grid, cell: Pair): Pair[] {
  return grid.neighbours[colourOf(cell)].map(([dx, dy]) => [cell[0] + dx, cell[1] + dy]);
}

/** Splits cells into the groups that are joined by their sides. Each group starts with its first cell. */
export function listGroups(grid: Grid, cells: readonly Pair[]): Pair[][] {
  const unreached = new Set(cells.map(String));
  return cells.flatMap((first) => {
    if (!unreached.delete(String(first))) return [];
    const group = [first];
    for (const cell of group)
      group.push(...neighboursOf(grid, cell).filter((other) => unreached.delete(String(other))));
    return [group];
  });
}
