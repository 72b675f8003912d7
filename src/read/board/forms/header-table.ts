// A table whose header names an x and a y column, or is the one that pandas gives two columns and their index.
import type { Text } from "../../text/text.js";
import { hasWord, isRule } from "../../text/line-kinds.js";
import type { Match, Preview } from "../form.js";
import { parseRow, SEPARATORS, tidyCells } from "../csv.js";
import { readTable, type TableLayout } from "../table-rows.js";

const MAX_HEADER_LENGTH = 100_000;

export function matchHeaderTable({ text, lines }: Preview): Match | undefined {
  for (const top of lines) {
    const layout = layoutAt(text, top.start);
    if (layout)
      return { form: "table", top, titleRule: "any", read: (table, context) => readTable(table, layout, context) };
    // Only words and empty cells may stand above the header.
    if (top.role !== "padding" && !hasWord(top.sample)) break;
  }
  return undefined;
}

/** The layout that a header at this offset gives, if there is one. */
function layoutAt(text: Text, start: number): TableLayout | undefined {
  // numpy writes its header as a comment. A line break inside a quoted cell does not end the header.
  const head = text.content.slice(start, start + MAX_HEADER_LENGTH).replace(/^# *(?=[a-z])/i, "");
  const [header] = head.split("\n", 1);
  const indexed = /^(?:"")?([,;\t])"?0"?\1"?1"?[ \t]*\n\s*"?0"?\1/.exec(head);
  if (indexed) return { separator: indexed[1], xColumn: 1, yColumn: 2, names: ["", "0", "1"] };
  if (!header.includes('"') && !(/\bx\b/i.test(header) && /\by\b/i.test(header))) return undefined;
  const below = text.filledLine(text.lineEnd(start))?.sample;
  for (const separator of SEPARATORS) {
    const isMarkdown = separator === "|" && (header.trimStart().startsWith("|") || isRule(below ?? ""));
    const names = tidyCells(parseRow(head, separator, isMarkdown), separator);
    const [xColumn, yColumn] = ["x", "y"].map((axis) => names.findIndex((name) => name.toLowerCase() === axis));
    if (xColumn === -1 || yColumn === -1) continue;
    // "Squares by x and y" is a title: under a header, rows have as many words.
    const wordCount = below === undefined ? Infinity : tidyCells(parseRow(below, " "), " ").length;
    if (separator === " " && names.length > 2 && wordCount < names.length) break;
    // Above pairs in brackets, "x, y" is a title too.
    if (names.length === 2 && xColumn === 0 && below?.trimStart().startsWith("(")) break;
    return { separator, xColumn, yColumn, names, isMarkdown };
  }
  return undefined;
}
