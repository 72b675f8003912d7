// A table whose header names an x and a y column.
import type { Text } from "../../text/text.js";
import { hasWord, isRule, MAX_TITLE_LINES } from "../../text/line-kinds.js";
import type { Form } from "../form.js";
import { SEPARATORS, splitRow } from "../table-cells.js";
import { readTable, type TableLayout } from "../table-rows.js";

const MAX_HEADER_LENGTH = 100_000;

export const headerTable: Form = {
  name: "table",
  match({ text, lines }) {
    for (const top of lines) {
      const layout = layoutAt(text, top.start);
      if (layout) return { top, titleRule: "any", read: (table, context) => readTable(table, layout, context) };
      // Only words and empty cells may stand above the header.
      if (top.role !== "padding" && !hasWord(top.sample)) break;
    }
    return undefined;
  },
};

/** The layout that a header at this offset gives, if there is one. */
function layoutAt(text: Text, start: number): TableLayout | undefined {
  const end = endOfRecord(text, start);
  // numpy writes its header as a comment.
  const header = text.content.slice(start, Math.min(end, start + MAX_HEADER_LENGTH)).replace(/^# *(?=[a-z])/i, "");
  if (!/\bx\b/i.test(header) || !/\by\b/i.test(header)) return undefined;
  const below = text.filledLine(end)?.sample;
  for (const separator of SEPARATORS) {
    const isMarkdown = separator === "|" && (header.trimStart().startsWith("|") || isRule(below ?? ""));
    const names = splitRow(header, separator, isMarkdown);
    const [xColumn, yColumn] = ["x", "y"].map((axis) => names.findIndex((name) => name.toLowerCase() === axis));
    if (xColumn === -1 || yColumn === -1) continue;
    // "Squares by x and y" is a title: under a header, rows have as many words.
    if (separator === " " && names.length > 2 && below !== undefined && splitRow(below, " ").length < names.length)
      break;
    // Above pairs in brackets, "x, y" is a title too.
    if (names.length === 2 && xColumn === 0 && below?.trimStart().startsWith("(")) break;
    return { separator, xColumn, yColumn, names, isMarkdown };
  }
  return undefined;
}

/** A line break inside a quoted cell does not end the header. */
function endOfRecord(text: Text, start: number): number {
  const head = text.content.slice(start, start + MAX_HEADER_LENGTH);
  if (head.trimStart().startsWith("|")) return text.lineEnd(start);
  for (const { 0: part, index } of head.matchAll(/(?<=^|[,;\t| ])"(?:[^"]|"")*"(?=[,;\t| \n]|$)|\n/g)) {
    if (part === "\n") return start + index;
    if (part.split("\n").length > MAX_TITLE_LINES) break;
  }
  return head.length < MAX_HEADER_LENGTH ? text.content.length : text.lineEnd(start);
}
