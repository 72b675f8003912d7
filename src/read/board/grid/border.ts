// Finds what stands around and between the cells of a grid without being part of it: rules, bars and the labels of its rows.
import { parseFile } from "../../../notation/squares.js";
import { isEmptyRow, signsOf } from "../../text/line-kinds.js";
import type { Line, Text } from "../../text/text.js";

export const BARS = /[|│┃║]/g;
const OUTER_BARS = { left: /^\s*[|│┃║] ?/, right: / ?[|│┃║]\s*$/ };
const NOT_A_BAR = /[^\s|│┃║]/;
/** A number or a letter at the start of a row, and any separator or bar after it. */
const ROW_LABEL = /^([\s|│┃║]*"?(-?\d{1,9}(?!\d)|[a-z]{1,2}(?![a-z]))"?)(?: *[,;\t|│┃║])?/i;
/** Stockfish puts a row's number after its last bar instead. */
const RIGHT_LABEL = /^(\s*[|│┃║])(.*[|│┃║]) {0,3}(\d{1,9})\s*$/;

/** Coordinates that go up or down by one. */
export interface Sequence {
  first: number;
  step: number;
}

export interface Labels {
  xs: Sequence;
  ys: Sequence;
  /** The offset within its line at which each column's label ends. */
  ends: number[];
}

export interface Border {
  /** Says whether a line is a rule. Without this every line is a row, as in a drawing. */
  isRule?: (line: string) => boolean;
  /** Bars separate the cells, or stand only at the ends of each row, or have gaps as the walls of a maze do. */
  bars?: "cells" | "frame" | "walls";
  /** Every row starts with a bar. */
  isFramed?: boolean;
  /** The lines between two rules are one row. */
  hasTallRows?: boolean;
  labels?: Labels;
}

/** A rule has two dashes, `=` or box-drawing strokes side by side, and no mark but a dash. `| --- |` is a row in a frame. */
export function looksLikeRule(line: string, marks = ""): boolean {
  return (
    /^[-=+|:\s\u2500-\u257f]+$|^\s*_{3,}\s*$/.test(line) &&
    /[-=_─━═]{2}|\|:?-:?\|/.test(line) &&
    !/^\s*\| [^|]* \|\s*$/.test(line) &&
    !signsOf(marks).some((mark) => !" -".includes(mark) && line.includes(mark))
  );
}

/** Returns a test of the rules in a grid that starts with these lines. Dashes, `=` and `_` can be its cells too. */
export function findRules(lines: readonly string[], marks?: string): (line: string) => boolean {
  const filled = lines.filter((line) => /[\p{L}\d]/u.test(line));
  const cells = new Set(filled.flatMap((line) => line.match(/-+(?!\d)|_+|=+/g) ?? []));
  const hasBars = lines.some((line) => line.search(BARS) !== -1);
  const hasEmptyCells = filled.some((line) => /\| +\|/.test(line));
  return (line) => {
    if (!/^[-_=|│\s]+$/.test(line)) return looksLikeRule(line, marks);
    const runs = line.match(/-+|_+|=+/g) ?? [];
    if (runs.every((run) => cells.has(run)) || (!hasBars && runs.length > 1)) return false;
    // Underscores draw the floors of boxes, as in |___|___|.
    return looksLikeRule(hasEmptyCells ? line.replaceAll("_", "-") : line, marks);
  };
}

/** A label's value counts `a` as 1. */
export function valueOfLabel(label: string): number {
  return /^-?\d{1,9}$/.test(label) ? Number(label) : /^(?:[a-z]{1,2}|[A-Z]{1,2})$/.test(label) ? parseFile(label) : NaN;
}

interface LabelledRow {
  value: number;
  /** The label ends at this offset, and the row begins at `start`, after any bar or separator. */
  end: number;
  start: number;
  row: string;
}

/** Splits a line into its label and its row. A repeat of the label, past the last of the `columns`, is dropped. */
export function splitRowLabel(line: string, columns?: Labels): LabelledRow {
  const right = RIGHT_LABEL.exec(line);
  if (right) return { value: Number(right[3]), end: 0, start: right[1].length, row: right[2] };
  const [whole, before, label] = ROW_LABEL.exec(line) ?? ["", "", ""];
  const repeatAt = line.trimEnd().length - label.length;
  const isRepeated =
    repeatAt > (columns?.ends.at(-1) ?? Infinity) && line.startsWith(label, repeatAt) && !/[,;\t]/.test(line);
  const row = line.slice(whole.length, isRepeated ? repeatAt : undefined);
  return { value: valueOfLabel(label), end: before.length, start: whole.length, row };
}

/** Finds a grid's border from its first lines, and returns those that are rows, without their labels. */
export function findBorder(head: readonly Line[], marks = "", labels?: Labels): { border: Border; rows: string[] } {
  const lines = head.map(({ sample }) => sample);
  const isRule = findRules(lines, marks);
  const rules = lines.filter(isRule);
  const rows = lines.filter((line) => !isRule(line)).map((row) => (labels ? splitRowLabel(row, labels).row : row));
  // A line that is longer than its sample has lost its last bars.
  const isWide = head.some(({ start, end, sample }) => end - start > sample.length);
  const barred = rows.map((row) => (labels ? `|${row}` : row)).slice(0, isWide ? 1 : undefined);
  const isFramed = barred.every((row) => OUTER_BARS.left.test(row));
  const hasGaps =
    rules.some((rule) => /[+\u2500-\u257f]\s+\S|\s\s/.test(rule.trim())) ||
    (rules.length > 1 && new Set(barred.map((row) => row.split(BARS).length)).size > 1);
  const bars = hasGaps ? "walls" : findBars(barred, isFramed, marks);

  const hasTallRows = areRowsTall(lines, isRule, bars);
  return { border: { isRule, bars, isFramed: isFramed && bars !== undefined, hasTallRows, labels }, rows };
}

/** Rules divide the lines into bands. A band is one row if each has at most one line that holds anything, or any number. */
function areRowsTall(lines: readonly string[], isRule: (line: string) => boolean, bars: Border["bars"]): boolean {
  const bands: string[][] = [[]];
  for (const line of lines) {
    if (isRule(line)) bands.push([]);
    else bands[bands.length - 1].push(line);
  }
  const filled = bands.filter(({ length }) => length > 0);
  // A Markdown table's one rule sets its first row apart, and divides no others.
  if (filled.length < 2 || (bands.length === 2 && bands[0].length === 1)) return false;
  const hasNumbers = bars === "cells" && filled[0].length > 1 && lines.some((line) => /[1-9]/.test(line));
  return filled.every((band) => band.filter((line) => (hasNumbers ? /\d/ : NOT_A_BAR).test(line)).length <= 1);
}

/** In a drawing a bar may be a sign, so there it needs spaces around it to separate cells. Among numbers it needs none. */
function findBars(rows: readonly string[], isFramed: boolean, marks: string): Border["bars"] {
  const all = rows.join("");
  const cells = rows.map((row) => ` ${row} `.split(BARS));
  const hasClue = all.match(/[1-9]/g)?.some((digit) => !marks.includes(digit)) ?? false;
  const isPadded = (cell: string, i: number, row: string[]): boolean =>
    /^ (?:.* )?$/.test(cell) && (cell.length > 2 || i === 0 || i === row.length - 1);
  const isEven = cells.every(
    (row) => row.length > 1 && (hasClue || (row.length === cells[0].length && row.every(isPadded))),
  );
  if (rows.length === 0 || !isEven || marks.search(BARS) !== -1 || !(NOT_A_BAR.test(all) || marks.includes(" ")))
    return undefined;
  const isClosed = rows.every((row) => OUTER_BARS.right.test(row));
  const hasInnerBars = cells[0].length - Number(isFramed) - Number(isClosed) > 1;
  if (!hasInnerBars) return isFramed && isClosed && !marks.includes(" ") ? "frame" : undefined;
  return cells.flat().every((cell) => !/\S\s+\S/.test(cell)) ? "cells" : undefined;
}

/** Visits each row without its label and outer bars, with its offset in the text and its offset in its line. */
export function forEachRow(
  text: Text,
  { isRule, bars, isFramed, hasTallRows, labels }: Border,
  visit: (row: string, start: number, column: number) => void,
): void {
  let expected = labels?.ys.first ?? 0;
  // This says whether a row has been visited since the last rule.
  let hasRow = false;
  for (let start = 0, end; start < text.content.length; start = end + 1) {
    end = text.lineEnd(start);
    let row = text.content.slice(start, end);
    if (isRule?.(row)) {
      hasRow = false;
      continue;
    }
    if ((labels && isEmptyRow(row)) || (bars && row.trim() === "")) continue;
    if (hasTallRows && !NOT_A_BAR.test(row)) {
      const isLast = isRule?.(text.filledLine(end)?.sample ?? "--");
      if (hasRow || !isLast) continue;
    } else if (hasTallRows && hasRow) {
      const cause = "The lines between two rules are one row, so only one of them may hold anything.";
      throw text.fault(start, `${cause} Empty this line, or put a rule above it.`);
    }
    hasRow = true;
    let column = 0;
    if (labels) {
      const labelled = splitRowLabel(row, labels);
      if (labelled.value !== expected)
        throw text.fault(start, `The rows are labelled in order, so this should be row ${expected}.`);
      expected += labels.ys.step;
      [row, column] = [labelled.row, labelled.start];
    } else if (isFramed) {
      column = OUTER_BARS.left.exec(row)?.[0].length ?? 0;
      if (column === 0) throw text.fault(start, "This row lacks the bar that starts the rows above.");
      row = row.slice(column);
    }
    // An outer bar on the left comes with one on the right. Without that, a last bar stands before an empty cell.
    if (isFramed) row = row.slice(0, -8) + row.slice(-8).replace(OUTER_BARS.right, "");
    visit(row, start + column, column);
  }
}
