import type { Clue, Pair } from "../../schemas/common.js";

/** A text to write in a cell, of a picture or of a grid in text. */
export type CellLabel = readonly [cell: Pair, text: string | number];

export function labelAll(cells: readonly Pair[], text: string): CellLabel[] {
  return cells.map((cell) => [cell, text]);
}

export function labelClues(clues: readonly Clue[], prefix = ""): CellLabel[] {
  return clues.map(([x, y, number]) => [[x, y], `${prefix}${number}`]);
}

/** Numbers the squares of a tour from 1. */
export function labelInOrder(squares: readonly Pair[]): CellLabel[] {
  return squares.map((square, i) => [square, i + 1]);
}
