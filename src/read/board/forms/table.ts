// A table of two columns with no header.
import type { Text } from "../../text/text.js";
import { isEmptyRow, MAX_TITLE_LINES } from "../../text/line-kinds.js";
import type { Form } from "../form.js";
import { SEPARATORS, splitRow } from "../table-cells.js";
import { readTable, type TableLayout } from "../table-rows.js";

/** For each separator, a pattern that finds a row that is separated in another way. Such a text is pairs, and no table. */
const MIXED: Record<string, RegExp | undefined> = {
  ",": /;|[\d.][ \t]+[-+−\d]/,
  " ": /[,;]|[\d.]\t+[-+−\d]/,
};

export const table: Form = {
  name: "table",
  match({ rows, first }, isNamed) {
    const found = findTwoColumns(rows);
    if (!isNamed && (found === undefined || first.role === "words")) return undefined;
    const layout = found ?? { separator: /[\t;,]/.exec(first.sample)?.[0] ?? " ", xColumn: 0, yColumn: 1 };
    return { top: first, titleRule: "numbers", read: (text, context) => readTable(text, layout, context) };
  },
};

/** The layout, if the first row has exactly two cells and the others are separated as it is. */
export function findTwoColumns(text: Text): TableLayout | undefined {
  const rows = Array.from(text.filledLines(MAX_TITLE_LINES), ({ sample }) => sample).filter((row) => !isEmptyRow(row));
  if (rows.length === 0 || /^\s*[[{]/.test(rows[0])) return undefined;
  const unpadded = rows[0].trim().replace(/,\t/g, ",");
  const separator = SEPARATORS.find((candidate) => unpadded.includes(candidate)) ?? ",";
  const cells = splitRow(rows[0], separator);
  const filled = cells.filter((cell) => cell !== "");
  const xColumn = cells.indexOf(filled[0]);
  if (filled.length !== 2 || cells[xColumn + 1] === "") return undefined;
  // Where a tab or ; separates the cells, commas within them are decimals or thousands, and reading pairs would be wrong.
  const isCertain = separator === "\t" || (separator === ";" && rows.length > 1);
  const mayBePairs = filled.some((cell) => /[\s,()[\]{}]/.test(cell)) || MIXED[separator]?.test(text.content);
  return isCertain || !mayBePairs ? { separator, xColumn, yColumn: xColumn + 1 } : undefined;
}
