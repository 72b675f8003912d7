export interface PieceSet {
  name: string;
  grid: "triangle" | "square";
  /** The cells in each piece. */
  size: number;
  kind: "free" | "one-sided";
  pieceCount: number;
}

const families: [name: string, grid: PieceSet["grid"], size: number, free: number, oneSided: number][] = [
  ["tetriamonds", "triangle", 4, 3, 4],
  ["pentiamonds", "triangle", 5, 4, 6],
  ["hexiamonds", "triangle", 6, 12, 19],
  ["heptiamonds", "triangle", 7, 24, 43],
  ["octiamonds", "triangle", 8, 66, 120],
  ["trominoes", "square", 3, 2, 2],
  ["tetrominoes", "square", 4, 5, 7],
  ["pentominoes", "square", 5, 12, 18],
  ["hexominoes", "square", 6, 35, 60],
  ["heptominoes", "square", 7, 108, 196],
];

/** The sets that an outline is tiled with. A one-sided set has both hands of a piece, and neither may be turned over. */
export const pieceSets: PieceSet[] = [
  ...families.map(([name, grid, size, pieceCount]): PieceSet => ({ name, grid, size, kind: "free", pieceCount })),
  ...families.map(([name, grid, size, , pieceCount]): PieceSet => ({
    name: `one-sided-${name}`,
    grid,
    size,
    kind: "one-sided",
    pieceCount,
  })),
];
