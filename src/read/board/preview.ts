import type { Line, Text } from "../text/text.js";
import { hasWord, isEmptyRow, isRule, namesColumns, withDatesAsWords } from "../text/line-kinds.js";
import { CALL } from "./brackets.js";
import type { BoardOptions, Preview, PreviewLine } from "./form.js";
import { startsWithSquare } from "./forms/algebraic.js";
import { looksLikeFen } from "./forms/fen.js";

/** Classifies a text's first lines, once and whatever its form. It returns undefined for a blank text. */
export function previewText(text: Text, options: BoardOptions): Preview | undefined {
  const lines = text.firstLines().map((line) => ({ ...line, role: roleOf(line, text, options.input) }));
  const first =
    lines.find(({ role }) => role === "row" || role === "fen") ??
    (options.marks === undefined ? undefined : lines.at(-1)) ??
    lines.find(({ sample }) => startsWithSquare(sample) || /^\W*\d|#[ .]*#/.test(sample)) ??
    lines.at(0);
  if (first === undefined) return undefined;
  return { ...options, text, lines, first, rows: text.slice(first.start) };
}

export function startingAt(first: PreviewLine, preview: Preview): Preview {
  return { ...preview, first, rows: preview.text.slice(first.start) };
}

/** Returns the lines from the first row on, with the rules and empty rows that stand just above it. */
export function headOf({ lines, first }: Preview): PreviewLine[] {
  return lines.slice(lines.findLastIndex(({ start, role }) => start < first.start && role !== "padding") + 1);
}

function roleOf({ start, end, sample }: Line, text: Text, input: BoardOptions["input"]): PreviewLine["role"] {
  // A row of a wide diagram may be indented past the whole sample.
  if (sample.trim() === "") return "row";
  const isLast = text.filledLine(end) === undefined;
  if (isEmptyRow(sample) || isRule(sample) || /^[\s\u2500-\u257f]+$/.test(sample)) return "padding";
  if (!isLast && namesColumns(sample)) return "names";
  if (looksLikeFen(isLast ? text.content.slice(start, end) : withDatesAsWords(sample), isLast)) return "fen";
  // The two letters of a square such as ab2 are no word.
  const prose = (input ?? "algebraic") === "algebraic" ? sample.replace(/\b[a-z]{2}\d+\b/gi, "") : sample;
  return !CALL.test(sample) && hasWord(prose.replace(/\b(?:None|null)\b/g, "")) ? "words" : "row";
}
