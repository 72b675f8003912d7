// Where pieces meet, and their colours.
import type { Pair } from "../../schemas/common.js";
import { type Grid, neighboursOf } from "../core/shapes/grid.js";

export type Pieces = readonly { cells: readonly Pair[] }[];

/** Lists the sides of cells that border another piece or the outside. The grid numbers a cell's sides. */
export function listBorders(grid: Grid, pieces: Pieces): { cell: Pair; side: number }[] {
  return pieces.flatMap(({ cells }) => {
    const own = new Set(cells.map(String));
    return cells.flatMap((cell) =>
      neighboursOf(grid, cell).flatMap((other, side) => (own.has(String(other)) ? [] : { cell, side })),
    );
  });
}

/**
 * Gives each kind of piece a colour that is light enough for borders and labels to show. Successive hues are the golden
 * angle apart, so that any run of them is well spread, and the lightness has three levels.
 */
export function colourOfKind(kind: number): string {
  const [hue, lightness] = [(65 + 137.5 * kind) / 30, [0.86, 0.68, 0.77][kind % 3]];
  // This is the conversion from HSL that CSS gives, at a saturation of 70%. A PDF has no HSL.
  const channels = [0, 8, 4].map((offset) => {
    const k = (offset + hue) % 12;
    return Math.round(255 * (lightness - 0.7 * (1 - lightness) * Math.max(-1, Math.min(k - 3, 9 - k, 1))));
  });
  return `#${channels.map((channel) => channel.toString(16)).join("")}`;
}
