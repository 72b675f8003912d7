import Papa from "papaparse";

/** The CSV library splits a row into an array of cells, so its length is capped. */
export const MAX_ROW_LENGTH = 1_000_000;

/** From the separator least likely to occur inside a cell to the likeliest. */
export const SEPARATORS = ["\t", ";", "|", ",", " "];

/** Markdown has no quoting, so there a ditto mark is a cell like any other. No text holds a CR by now. */
export function dialectOf(
  separator: string,
  isMarkdown = false,
): { delimiter: string; newline: "\n"; quoteChar: string } {
  return { delimiter: separator, newline: "\n", quoteChar: isMarkdown ? "\r" : '"' };
}

/** Markdown's escaped bar separates no cells. Every offset stays as it was. */
export function withoutEscapes(content: string, isMarkdown = false): string {
  return isMarkdown ? content.replaceAll("\\|", "\\/") : content;
}

export function withoutQuotes(cell: string): string {
  return cell.length > 1 && cell.startsWith('"') && cell.endsWith('"') ? cell.slice(1, -1) : cell;
}

/** A row's cells without their padding. Between spaces there is no such thing as an empty cell. */
export function tidyCells(cells: string[], separator: string): string[] {
  const trimmed = cells.map((cell) => withoutQuotes(cell.trim()));
  return separator === " " ? trimmed.filter((_, i) => cells[i] !== "") : trimmed;
}

export function splitRow(row: string, separator: string, isMarkdown = false): string[] {
  const { data } = Papa.parse<string[]>(withoutEscapes(row, isMarkdown), dialectOf(separator, isMarkdown));
  return tidyCells(data.at(0) ?? [], separator);
}
