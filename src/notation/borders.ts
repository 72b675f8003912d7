// Where pieces made of triangles meet, and their colours.
import type { Pair } from "../../schemas/common.js";
import { cornersOf, pointsUp } from "./triangles.js";

export type Pieces = readonly { cells: readonly Pair[] }[];

/** For each triangle, which of its sides (left, right, base) border another piece or the outside, and which piece. */
export function* listBorders(
  pieces: Pieces,
): Generator<{ piece: number; cell: Pair; side: number; other: number | undefined }> {
  const pieceAt = new Map(pieces.flatMap(({ cells }, piece) => cells.map((cell) => [String(cell), piece] as const)));
  for (const [piece, { cells }] of pieces.entries()) {
    for (const cell of cells) {
      const [x, y] = cell;
      for (const [side, beyond] of [
        `${x - 1},${y}`,
        `${x + 1},${y}`,
        `${x},${y + (pointsUp(cell) ? 1 : -1)}`,
      ].entries()) {
        const other = pieceAt.get(beyond);
        if (other !== piece) yield { piece, cell, side, other };
      }
    }
  }
}

/** The corners at the ends of a side. */
export function endsOf(cell: Pair, side: number): Pair[] {
  const [apex, left, right] = cornersOf(cell);
  return [side === 2 ? left : apex, side === 0 ? left : right];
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
