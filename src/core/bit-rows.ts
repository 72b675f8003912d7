import type { Pair, Position } from "../../schemas/common.js";
import { lowestBit } from "./bits.js";

/**
 * A bitmap of a drawing that has one kind of mark, with one bit for each character. Each row starts a new 32-bit word
 * and takes only the words that it needs, so a ragged drawing takes memory in proportion to its text.
 */
export interface BitRows {
  words: Int32Array;
  /** Row y is `words[rowStarts[y]]` up to `words[rowStarts[y + 1]]`. */
  rowStarts: Int32Array;
  markCount: number;
  /** The position of the top-left character in the text as it was sent. */
  origin: Position;
  /** If empty rows and columns were left out, these give the caller's x for each column and y for each row. */
  axes?: [Int32Array, Int32Array];
}

/** Converts a column and a row, counted from 0, to the caller's [x, y], counted from 1. */
export function cellAt({ axes }: BitRows, x: number, y: number): Pair {
  return axes === undefined ? [x + 1, y + 1] : [axes[0][x], axes[1][y]];
}

/** Visits the marks in reading order, with x and y counted from 0. */
export function forEachMark({ words, rowStarts }: BitRows, visit: (x: number, y: number) => void): void {
  for (let y = 0; y + 1 < rowStarts.length; y++) {
    for (let index = rowStarts[y]; index < rowStarts[y + 1]; index++) {
      const left = (index - rowStarts[y]) * 32;
      for (let word = words[index]; word !== 0; word &= word - 1) visit(left + lowestBit(word), y);
    }
  }
}

export function listMarks(rows: BitRows): Pair[] {
  const marks: Pair[] = [];
  forEachMark(rows, (x, y) => marks.push([x, y]));
  return marks;
}

/** Converts a column and a row, counted from 0, to a position in the text as it was sent. */
export function positionOf(rows: BitRows, x: number, y: number): Position {
  const [column, line] = cellAt(rows, x, y);
  return { line: rows.origin.line + line - 1, column: rows.origin.column + column - 1 };
}
