import type { TextForm } from "../../../schemas/leaper.js";
import type { Squares } from "../../core/leaper/board/board.js";
import type { ReadContext } from "../context.js";
import type { Line, Text } from "../text/text.js";

export interface BoardOptions {
  input?: TextForm;
  marks?: string;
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
  /** A line of two numbers just above `first`, which gives a diagram's size. */
  sizeLine?: Line;
}

export interface Extent {
  /** Trailing blanks may or may not have been counted, so there can be several widths. */
  widths: number[];
  height: number;
}

/** One way to write a board as text. */
export interface Form {
  name: TextForm;
  /** The line at which this form begins, if the text is in it. */
  find(preview: Preview): Line | undefined;
  /** Whether a line above that one is a title, and no mistyped row. Without this, all that stands above is a title. */
  isTitle?(line: PreviewLine, preview: Preview): boolean;
  /** Reads the text below the title. A diagram also says how large it is drawn, if the text has a size line. */
  read(text: Text, preview: Preview, context: ReadContext): Squares & { extent?: Extent };
}
