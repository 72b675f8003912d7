import type { TextForm } from "../../../schemas/leaper.js";
import type { Squares } from "../../core/leaper/board/board.js";
import type { Reading } from "../reading.js";
import type { Line, Text } from "../text/text.js";

export interface BoardOptions {
  input?: TextForm;
  marks?: string;
}

/** A line near the top of a text, by what it could be in any form. */
export interface PageLine extends Line {
  /**
   * - `padding`: a rule such as `-----`, or separators alone.
   * - `names`: letters that name columns, such as `i,j`.
   * - `words`: a title, or a mistyped row.
   * - `fen`, `row`: no title.
   */
  role: "padding" | "names" | "words" | "fen" | "row";
}

/** A text that is about to be read as a board. */
export interface Page extends BoardOptions {
  text: Text;
  /** Its first lines that are not blank. */
  lines: PageLine[];
  /** The first line that can only be a row. Where all have words, it is the likeliest. */
  first: PageLine;
  /** The text from that line on. */
  rows: Text;
  /** A line of two numbers just above `first`, which gives a diagram's size. */
  sizeLine?: Line;
}

export interface Extent {
  /** Trailing blanks may or may not have been counted, so there can be several. */
  widths: number[];
  height: number;
}

/** One way to write a board as text. */
export interface Form {
  name: TextForm;
  /** The line at which this form begins, if the page is in it. */
  find(page: Page): Line | undefined;
  /** Whether a line above that one is a title, and no mistyped row. Without this, all that stands above is a title. */
  isTitle?(line: PageLine, page: Page): boolean;
  /** Reads the text below the title. A diagram also says how large it is drawn, if the page has a size line. */
  read(text: Text, page: Page, reading: Reading): Squares & { extent?: Extent };
}
