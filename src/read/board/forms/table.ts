// A table of two columns with no header.
import { isEmptyRow } from "../../text/line-kinds.js";
import { parseRow, SEPARATORS, tidyCells } from "../csv.js";
import type { Match, Preview } from "../form.js";
import { readTable } from "../table-rows.js";

/** For each separator, a pattern that finds a row that is separated in another way. Such a text is pairs, and no table. */
const MIXED: Record<string, RegExp | undefined> = {
  ",": /;|[\d.][ \t]+[-+−\d]/,
  " ": /[,;]|[\d.]\t+[-+−\d]/,
};

/** Tells a table from other lists of numbers, unless `input` asks for one. */
export function matchTable({ rows, lines, first, input }: Preview): Match | undefined {
  const unpadded = first.sample.trim().replace(/,\t/g, ",");
  const separator = SEPARATORS.find((candidate) => unpadded.includes(candidate)) ?? ",";
  const cells = tidyCells(parseRow(first.sample, separator), separator);
  const filled = cells.filter((cell) => cell !== "");
  // Where a tab or ; separates the cells, commas within them are decimals or thousands, and reading pairs would be wrong.
  const hasRows = lines.some(({ start, sample }) => start > first.start && !isEmptyRow(sample));
  const isCertain = separator === "\t" || (separator === ";" && hasRows);
  const mayBePairs = filled.some((cell) => /[\s,()[\]{}]/.test(cell)) || MIXED[separator]?.test(rows.content);
  const isTable = filled.length === 2 && !/^\s*[[{]/.test(first.sample) && (isCertain || !mayBePairs);
  if (input === undefined && !isTable) return undefined;
  const xColumn = Math.max(0, cells.indexOf(filled[0]));
  const layout = { separator, xColumn, yColumn: xColumn + 1 };
  return { form: "table", top: first, titleRule: "numbers", read: (text, context) => readTable(text, layout, context) };
}
