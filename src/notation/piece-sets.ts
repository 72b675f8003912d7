export interface PieceSet {
  name: string;
  /** The triangles in each piece. */
  triangles: number;
  kind: "free" | "one-sided";
  pieceCount: number;
}

const families: [name: string, triangles: number, free: number, oneSided: number][] = [
  ["tetriamonds", 4, 3, 4],
  ["pentiamonds", 5, 4, 6],
  ["hexiamonds", 6, 12, 19],
  ["heptiamonds", 7, 24, 43],
  ["octiamonds", 8, 66, 120],
];

/** The sets that an outline is tiled with. A one-sided set has both hands of a piece, and neither may be turned over. */
export const pieceSets: PieceSet[] = [
  ...families.map(([name, triangles, pieceCount]): PieceSet => ({ name, triangles, kind: "free", pieceCount })),
  ...families.map(([name, triangles, , pieceCount]): PieceSet => ({
    name: `one-sided-${name}`,
    triangles,
    kind: "one-sided",
    pieceCount,
  })),
];
