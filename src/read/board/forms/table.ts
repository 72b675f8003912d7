// A table of two columns with no header.
import { isEmptyRow } from "../../text/line-kinds.js";
import { parseRow, SEPARATORS, tidyCells } from "../csv.js";
import type { Form } from "../form.js";
import { readTable } from "../table-rows.js";
import { isListOfNumbers } from "./pairs.js";

/** For each separator, a pattern that finds a row that is separated in another way. Such a text is pairs, and no table. */
const MIXED: Record<string, RegExp | undefined> = {
  ",": /;|[\d.][ \t]+[-+−\d]/,
  " ": /[,;]|[\d.]\t+[-+−\d]/,
};

export const table: Form = {
  name: "table",
  match(preview, isNamed) {
    const { rows, lines, first } = preview;
    const unpadded = first.sample.trim().replace(/,\t/g, ",");
    const separator = SEPARATORS.find((candidate) => unpadded.includes(candidate)) ?? ",";
    const cells = tidyCells(parseRow(first.sample, separator), separator);
    const filled = cells.filter((cell) => cell !== "");
    // Where a tab or ; separates the cells, commas within them are decimals or thousands, and reading pairs would be wrong.
    const hasRows = lines.some(({ start, sample }) => start > first.start && !isEmptyRow(sample));
    const isCertain = separator === "\t" || (separator === ";" && hasRows);
    const mayBePairs = filled.some((cell) => /[\s,()[\]{}]/.test(cell)) || MIXED[separator]?.test(rows.content);
    const isTable = filled.length === 2 && !/^\s*[[{]/.test(first.sample) && (isCertain || !mayBePairs);
    if (!isNamed && !(isTable && isListOfNumbers(preview))) return undefined;
    const xColumn = Math.max(0, cells.indexOf(filled[0]));
    const layout = { separator, xColumn, yColumn: xColumn + 1 };
    return { top: first, titleRule: "numbers", read: (text, context) => readTable(text, layout, context) };
  },
};
