// Writes an outline as the rows that tile reads: its grid's sign for a cell, ? for one that may stay empty, and digits for laid pieces.
import type { Pair } from "../../schemas/common.js";
import { type Grid, neighboursOf } from "../core/shapes/grid.js";

export interface Outline {
  grid: Grid;
  cells: readonly Pair[];
  optional?: readonly Pair[];
  laid?: readonly (readonly Pair[])[];
}

const DIGITS = "123456789";

/** The rows start at the cell `corner`, and end with their last cell. A digit hides a ? under it. */
export function writeOutline(outline: Outline, [left, top]: Pair, blank: string): string[] {
  const { grid, cells, optional = [], laid = [] } = outline;
  const rows = Array.from({ length: Math.max(...cells.map(([, y]) => y)) - top + 1 }, (): string[] => []);
  const write = (some: readonly Pair[], sign: string): void => {
    for (const [x, y] of some) rows[y - top][x - left] = sign;
  };
  write(cells, grid.sign);
  write(optional, "?");
  chooseDigits(outline).forEach((digit, piece) => {
    write(laid[piece], digit);
  });
  // A dot keeps an empty row from being lost.
  return rows.map((row) => Array.from(row, (sign?: string) => sign ?? blank).join("") || ".");
}

/**
 * Gives the laid pieces digits in turn, such that no two which touch have the same. A planar map always has a piece with
 * at most five neighbours, so the pieces can be put in an order in which each has a digit left.
 */
function chooseDigits({ grid, laid = [] }: Outline): string[] {
  const pieceAt = new Map(laid.flatMap((cells, piece) => cells.map((cell) => [String(cell), piece] as const)));
  const touching = laid.map((cells) => [
    ...new Set(cells.flatMap((cell) => neighboursOf(grid, cell).flatMap((other) => pieceAt.get(String(other)) ?? []))),
  ]);
  const waiting = new Set(laid.keys());
  const order: number[] = [];
  while (waiting.size > 0) {
    const last =
      [...waiting].findLast((piece) => touching[piece].filter((other) => waiting.has(other)).length < DIGITS.length) ??
      0;
    waiting.delete(last);
    order.unshift(last);
  }
  const digits = new Array<string>(laid.length);
  for (const piece of order) {
    const inTurn = Array.from(DIGITS.slice(piece % DIGITS.length) + DIGITS);
    [digits[piece]] = inTurn.filter((digit) => touching[piece].every((other) => digits[other] !== digit));
  }
  return digits;
}
