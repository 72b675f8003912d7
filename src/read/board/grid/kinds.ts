// Tells from its first lines whether a text is a diagram, and of which kind.
import type { Text } from "../../text/text.js";
import { CALL } from "../brackets.js";
import type { Preview, TitleRule } from "../form.js";
import { findTwoColumns } from "../forms/table.js";
import { looksNumeric, parseCoordinate } from "../numbers.js";
import type { Border } from "./border.js";
import { splitCells } from "./cells.js";
import { layoutOfDigits } from "./layout.js";

/** A matrix is in brackets, digits are 1 and 0, and a ruled grid has bars or labels. The rest are in # or in other signs. */
export type Kind = "matrix" | "digits" | "ruled" | "hashes" | "signs";

export const titleRules: Record<Kind, TitleRule> = {
  matrix: "numbers",
  digits: "numbers",
  ruled: "words",
  hashes: "hashes",
  signs: "signs",
};

const FIRST_ROW = /^\s*(?:[([{]\s*){2,3}([^()[\]{}]*)/;
const CALL_OPENING = new RegExp(`${CALL.source}\\(`);
/** Text that has digits or words is taken for a drawing only if it has no more signs than this. */
const FEW_SIGNS = 5;

export function classify(preview: Preview, { bars, labels }: Border): Kind | undefined {
  const { rows, first, input, marks } = preview;
  const isTable =
    input === undefined && marks === undefined && /^\W*\d[\d.]*\W+\d/.test(first.sample) && findTwoColumns(rows);
  // Two columns of numbers are a table of squares, even with bars, or with letters above them.
  if ((labels && /[,;\t]/.test(first.sample)) || ((labels ?? bars) && !isTable)) return "ruled";
  if (isMatrix(preview)) return "matrix";
  if (marks !== undefined) return "signs";
  const hasSigns = isInSigns(preview);
  // A grid that the caller calls a diagram may be of any size.
  if (!hasSigns && (input === "diagram" ? /^[\s"]*[01]/.test(first.sample) : isInDigits(rows))) return "digits";
  if (isInHashes(rows)) return "hashes";
  return hasSigns ? "signs" : undefined;
}

function isMatrix({ rows, marks }: Preview): boolean {
  const row = FIRST_ROW.exec(rows.content.slice(0, 1000).replace(CALL_OPENING, ""))?.[1] ?? "";
  const cells = (row.replace("...", "").match(/[^\s,]+/g) ?? []).slice(0, 100).map(parseCoordinate);
  if (marks !== undefined) return cells.length >= 2 && cells.every((cell) => typeof cell === "number");
  return cells.length >= 3 && cells.every((cell) => cell === 0 || cell === 1);
}

/** Whether the text has several lines, and starts with three or more cells, each 1, 0 or empty. */
function isInDigits(text: Text): boolean {
  const [first, ...others] = text.filledLines(2);
  if (others.length === 0) return false;
  const cells: string[] = [];
  const row = text.slice(first.start, first.start + first.sample.length);
  splitCells(row, layoutOfDigits(first.sample), {}).forEach((cell) => cells.push(cell));
  if (first.sample.length < first.end - first.start) cells.pop();
  const filled = cells.filter((cell) => cell !== "");
  // With two cells filled it may be a table beside an empty column, and only the other rows can tell.
  if (filled.length < 3) return cells.length >= 3 && !/[^01,;\s]|[01]{2}/.test(text.content);
  return filled.map(parseCoordinate).every((value) => value === 0 || value === 1);
}

function isInHashes(text: Text): boolean {
  const row = text.content.slice(0, text.lineEnd(0)).trimStart().slice(0, 1000);
  return /^(?:#(?!\p{L}{3}|N\/A)|\.(?!\d))/u.test(row) || /^[^\d#]*#[ .]*#/.test(row);
}

/** Whether the rows have signs that cannot be words or numbers. */
function isInSigns({ lines, first }: Preview): boolean {
  const rows = lines.filter(({ start }) => start >= first.start).map(({ sample }) => sample);
  const all = rows.join("\n");
  const signs = new Set(all.match(/[^\s,;"]/gu));
  if (signs.size === 0 || /^\s*[([{]/.test(all)) return false;
  if (!/\d/.test(all)) return first.role === "row" || (rows.length > 1 && signs.size <= FEW_SIGNS);
  if (rows.length < 2 || signs.size > FEW_SIGNS || rows[0].replace(/[\s,;"]/g, "").length < 3) return false;

  const tokens = rows.map((row) => row.match(/[^\s,;|"]+/g) ?? []);
  const hasLong = tokens.flat().some(({ length }) => length > 1);
  const isNumeric = tokens.flat().every(looksNumeric);
  if (/[,;\t|]/.test(all)) return !hasLong && !isNumeric;
  return !isNumeric || (/^[01\s]*$/.test(all) && hasLong && tokens.some(({ length }) => length !== tokens[0].length));
}
