// Where pieces made of triangles meet, and colours that tell them apart.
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

/** Greedy colouring in smallest-last order. The graph is planar, so no piece has more than five neighbours coloured before it. */
export function colourApart(pieces: Pieces, colourCount: number): number[] {
  const neighbours = pieces.map(() => new Set<number>());
  for (const { piece, other } of listBorders(pieces)) if (other !== undefined) neighbours[piece].add(other);
  const counts = neighbours.map(({ size }) => size);
  const order = neighbours.map(() => {
    const piece = counts.reduce((best, count, other) => (count < counts[best] ? other : best), 0);
    counts[piece] = Infinity;
    for (const other of neighbours[piece]) counts[other]--;
    return piece;
  });
  const colourOf: number[] = [];
  order.reverse().forEach((piece, turn) => {
    const taken = Array.from(neighbours[piece], (other) => colourOf[other]);
    let colour = turn % colourCount;
    while (taken.includes(colour)) colour = (colour + 1) % colourCount;
    colourOf[piece] = colour;
  });
  return colourOf;
}
