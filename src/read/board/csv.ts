// How papaparse is set to read a table or a sheet. It does all the quoting.
import Papa from "papaparse";

/** papaparse splits a row into an array of cells, so its length is capped. */
export const MAX_ROW_LENGTH = 1_000_000;

/** These run from the separator least likely to occur inside a cell to the likeliest. */
export const SEPARATORS = ["\t", ";", "|", ",", " "];

/** Markdown has no quoting, so there a ditto mark is a cell like any other. No text holds a CR by now. */
export function dialectOf(separator: string, isMarkdown = false): Papa.ParseConfig<string[]> {
  return { delimiter: separator, newline: "\n", quoteChar: isMarkdown ? "\r" : '"' };
}

/**
 * Rewrites what papaparse would misread, and keeps every offset. It takes a quote only at the very start of a cell, and
 * spaces after one only before a line break. Markdown's escaped bar separates no cells.
 */
export function forPapaparse(content: string, separator: string, isMarkdown = false): string {
  if (isMarkdown) return content.replaceAll("\\|", "\\/");
  if (separator === " " || !content.includes('"')) return content;
  const paddedQuote = new RegExp(`(?<=^|[${separator}])( +)("+)`, "gm");
  return `${content.includes(' "') ? content.replace(paddedQuote, "$2$1") : content}\n`;
}

/** Returns a row's cells without their padding. Between spaces there is no such thing as an empty cell. */
export function tidyCells(cells: string[], separator: string): string[] {
  return (separator === " " ? cells.filter((cell) => cell !== "") : cells).map((cell) => cell.trim());
}

/** Returns the cells of the first row of a text, with their padding. A quote that is never closed is a sign like any other. */
export function parseRow(text: string, separator: string, isMarkdown = false): string[] {
  const config = { ...dialectOf(separator, isMarkdown), preview: 1 };
  const { data, errors } = Papa.parse<string[]>(forPapaparse(text, separator, isMarkdown), config);
  return errors.length > 0 ? text.split("\n", 1)[0].split(separator) : (data.at(0) ?? []);
}

/** Returns the offset of the separator after a parsed cell that starts at `start`, or else the text's length. */
export function endOfCell(text: string, start: number, cell: string, separator: string): number {
  let end = start - 1;
  for (let count = cell.split(separator).length; count > 0 && end < text.length; count--) {
    const next = text.indexOf(separator, end + 1);
    end = next === -1 ? text.length : next;
  }
  return end;
}
