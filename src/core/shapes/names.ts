import type { Pair } from "../../../schemas/common.js";
import type { Grid } from "./grid.js";
import { compareShapes, listImages, cellsOfMap } from "./shape.js";

/** Every polyiamond of up to six triangles, by the name that Polyform Puzzler gives it. */
const polyiamonds: Record<string, string[]> = {
  moniamond: ["*"],
  diamond: ["**"],
  triamond: ["***"],
  "I tetriamond": ["****"],
  "C tetriamond": ["***", "  *"],
  "T tetriamond": ["  *", " ***"],
  "I pentiamond": ["*****"],
  "C pentiamond": ["***", "* *"],
  "L pentiamond": ["    *", " ****"],
  "P pentiamond": ["  *", " ****"],
  bar: ["******"],
  crook: ["*****", "*"],
  crown: ["*****", "  *"],
  sphinx: ["    *", " *****"],
  snake: ["    *", " ****", " *"],
  yacht: ["  * *", " ****"],
  chevron: ["    **", " ****"],
  signpost: ["****", "  **"],
  lobster: ["  **", " ****"],
  hook: ["   **", " ****"],
  hexagon: ["***", "***"],
  butterfly: ["  *", " ****", "   *"],
};

/** Every polyomino of up to five squares, by its usual letter. Where two have one shape, the first is its name. */
const polyominoes: Record<string, string[]> = {
  monomino: ["#"],
  domino: ["##"],
  "I-tromino": ["###"],
  "L-tromino": ["#", "##"],
  "V-tromino": ["#", "##"],
  "I-tetromino": ["####"],
  "O-tetromino": ["##", "##"],
  "T-tetromino": ["###", " #"],
  "S-tetromino": [" ##", "##"],
  "Z-tetromino": ["##", " ##"],
  "L-tetromino": ["###", "#"],
  "J-tetromino": ["###", "  #"],
  "F-pentomino": [" ##", "##", " #"],
  "I-pentomino": ["#####"],
  "L-pentomino": ["####", "#"],
  "N-pentomino": ["##", " ###"],
  "P-pentomino": ["##", "##", "#"],
  "T-pentomino": ["###", " #", " #"],
  "U-pentomino": ["# #", "###"],
  "V-pentomino": ["#", "#", "###"],
  "W-pentomino": ["#", "##", " ##"],
  "X-pentomino": [" #", "###", " #"],
  "Y-pentomino": ["  #", "####"],
  "Z-pentomino": ["##", " #", " ##"],
};

export const namedShapes = { triangle: polyiamonds, square: polyominoes };

const MAX_NAMED_CELLS = 6;
const namesByCanonical = new Map<Grid, Map<string, string>>();

/** Returns the name of a piece's shape, if it has one. */
export function nameShape(grid: Grid, cells: readonly Pair[]): string | null {
  const keyOf = (piece: readonly Pair[]): string => String(listImages(grid, piece).sort(compareShapes)[0]);
  const entries = Object.entries(namedShapes[grid.name]);
  const names =
    namesByCanonical.get(grid) ?? new Map(entries.reverse().map(([name, map]) => [keyOf(cellsOfMap(map)), name]));
  namesByCanonical.set(grid, names);
  return cells.length > MAX_NAMED_CELLS ? null : (names.get(keyOf(cells)) ?? null);
}
