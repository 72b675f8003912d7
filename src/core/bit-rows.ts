import type { Pair, Position } from "../../schemas/common.js";
import { lowestBit } from "./bits.js";

/**
 * A drawing with one kind of mark, at a bit to a character. Each row starts a new word and takes only as many words as
 * its own length needs, so a ragged drawing costs what its text costs.
 */
export interface BitRows {
  words: Int32Array;
  /** Row y is `words[rowStarts[y]]` up to `words[rowStarts[y + 1]]`. */
  rowStarts: Int32Array;
  markCount: number;
  /** Where the top-left character stands in the text as it was sent. */
  origin: Position;
  /** Where empty stretches were left out: the caller's x for each column, and y for each row. */
  axes?: [Int32Array, Int32Array];
}

/** The caller's own [x, y], from 1, for a column and a row from 0. */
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

/** Where a column and a row, from 0, stand in the text as it was sent. */
export function positionOf(rows: BitRows, x: number, y: number): Position {
  const [column, line] = cellAt(rows, x, y);
  return { line: rows.origin.line + line - 1, column: rows.origin.column + column - 1 };
}
