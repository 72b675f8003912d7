import Papa from "papaparse";
import type { Line, Text } from "../text/text.js";
import { hasWord, isRule, MOST_TITLE_LINES } from "../text/title.js";

/** From the separator least likely to occur inside a cell to the likeliest. */
const SEPARATORS = ["\t", ";", "|", ",", " "];

export interface TableLayout {
  separator: string;
  xColumn: number;
  yColumn: number;
  /** The header's cells, if the table has one. */
  names?: string[];
}

export function withoutQuotes(cell: string): string {
  return cell.length > 1 && cell.startsWith('"') && cell.endsWith('"') ? cell.slice(1, -1) : cell;
}

/** A row's cells without their padding. Between spaces there is no such thing as an empty cell. */
export function tidyCells(cells: string[], separator: string): string[] {
  const trimmed = cells.map((cell) => withoutQuotes(cell.trim()));
  return separator === " " ? trimmed.filter((_, i) => cells[i] !== "") : trimmed;
}

function splitRow(row: string, separator: string): string[] {
  return tidyCells(Papa.parse<string[]>(row, { delimiter: separator, newline: "\n" }).data.at(0) ?? [], separator);
}

export function isEmptyRow(row: string): boolean {
  return /^[\s,;|"]*$/.test(row);
}

/** The header that names an x and a y column, if only words and empty cells stand above it. */
export function findHeader(text: Text): { line: Line; layout: TableLayout } | undefined {
  for (const line of text.filledLines(MOST_TITLE_LINES)) {
    const layout = headerLayout(text, line);
    if (layout !== undefined) return { line, layout };
    if (!hasWord(line.sample) && !isEmptyRow(line.sample) && !isRule(line.sample)) break;
  }
  return undefined;
}

function headerLayout(text: Text, line: Line): TableLayout | undefined {
  // numpy writes its header as a comment.
  const header = text.content.slice(line.start, Math.min(line.end, line.start + 100_000)).replace(/^# *(?=[a-z])/i, "");
  if (!/\bx\b/i.test(header) || !/\by\b/i.test(header)) return undefined;
  for (const separator of SEPARATORS) {
    const names = splitRow(header, separator);
    const [xColumn, yColumn] = ["x", "y"].map((axis) => names.findIndex((name) => name.toLowerCase() === axis));
    if (xColumn === -1 || yColumn === -1) continue;
    // "Squares by x and y" is a title: under a header, rows have as many words.
    const below = text.filledLine(line.end)?.sample;
    if (separator === " " && names.length > 2 && below !== undefined && splitRow(below, " ").length < names.length)
      break;
    // So is "x, y" above pairs in brackets.
    if (names.length === 2 && xColumn === 0 && below?.trimStart().startsWith("(")) break;
    return { separator, xColumn, yColumn, names };
  }
  return undefined;
}

/**
 * The layout of a table with no header, if its first row has exactly two cells. It is `certain` where a tab or `;`
 * parts them, since commas within those cells are then decimals or thousands, and reading them as pairs would be wrong.
 */
export function findTwoColumns(text: Text): (TableLayout & { certain: boolean }) | undefined {
  const rows = Array.from(text.filledLines(MOST_TITLE_LINES), ({ sample }) => sample).filter((row) => !isEmptyRow(row));
  if (rows.length === 0) return undefined;
  const unpadded = rows[0].trim().replace(/,\t/g, ",");
  const separator = SEPARATORS.find((candidate) => unpadded.includes(candidate)) ?? ",";
  const cells = splitRow(rows[0], separator);
  const filled = cells.filter((cell) => cell !== "");
  const xColumn = cells.indexOf(filled[0]);
  if (filled.length !== 2 || cells[xColumn + 1] === "") return undefined;
  const certain = separator === "\t" || (separator === ";" && rows.length > 1);
  if (!certain && filled.some((cell) => /[\s,()[\]{}]/.test(cell))) return undefined;
  return { separator, xColumn, yColumn: xColumn + 1, certain };
}
