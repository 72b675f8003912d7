import type { BoardSummary, TextForm } from "../../../schemas/leaper.js";
import type { Squares } from "../../core/board/board.js";
import type { Explanation, Remedy } from "../../core/errors.js";
import type { ReadContext } from "../context.js";
import type { Line, Text } from "../text/text.js";
import type { Clues } from "./clues.js";

export interface BoardOptions {
  input?: TextForm;
  marks?: string;
  spaced?: boolean;
  /** This is set by the operations that use a board's numbers, which take more grids as numbered. */
  usesClues?: boolean;
}

/** A line near the top of a text, with a guess at its role that does not depend on the form. */
export interface PreviewLine extends Line {
  /**
   * - `padding`: a rule such as `-----`, or separators alone.
   * - `names`: letters that name columns, such as `i,j`.
   * - `words`: a title, or a mistyped row.
   * - `fen`, `row`: part of the board.
   */
  role: "padding" | "names" | "words" | "fen" | "row";
}

/** A text with its first lines classified, from which the forms decide whether it is theirs. */
export interface Preview extends BoardOptions {
  text: Text;
  /** Its first lines that are not blank. */
  lines: PreviewLine[];
  /** The first line that can only be a row. Where all have words, it is the likeliest. */
  first: PreviewLine;
  /** The text from that line on. */
  rows: Text;
}

/**
 * Names the rule in src/read/title.ts that tells a title from a mistyped row. Under "any" every line is a title, and under
 * "words" each that has a word. The others are named after what stands below: a list of numbers, algebraic squares, a
 * grid of numbers, a drawing in #, or a drawing in other signs.
 */
export type TitleRule = "any" | "words" | "numbers" | "squares" | "cells" | "hashes" | "signs";

export interface ReadSquares extends Squares {
  /** This is set for a diagram whose labels gave its coordinates, and says which way its y grows. */
  labelledAxis?: "up" | "down";
  clues?: Clues;
}

export interface FoundSquares extends ReadSquares {
  form: BoardSummary["form"];
}

/** A way to write a board that was recognised in a text. */
export interface Match {
  form: TextForm;
  /** The form begins at this line, and anything above should be a title. */
  top: Line;
  titleRule: TitleRule;
  /** Reads the text below the title. */
  read: (text: Text, context: ReadContext) => ReadSquares;
}

/** Explains a fault that goes away if the text is a diagram, and the caller says which of its signs are squares. */
export function offerMarks(cause: string): Explanation {
  return { cause, remedies: [["For a diagram, set ", { option: "marks" }, " to the signs that are squares."]] };
}

/** Offers to name the form, as in: If it is a row, use input=numbered. */
export function offerInput(condition: string, form: TextForm): Remedy {
  return [`${condition}, use `, { option: "input", value: form }, "."];
}
