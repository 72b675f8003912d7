// What stands around and between the cells of a grid without being part of it: rules, bars and the labels of its rows.
import { parseFile } from "../../../notation/squares.js";
import { areSeparated, isEmptyRow, signsOf } from "../../text/line-kinds.js";
import type { Text } from "../../text/text.js";
import type { Preview } from "../form.js";

export const BARS = /[|│┃║]/g;
const OUTER_BARS = { left: /^\s*[|│┃║] ?/, right: / ?[|│┃║]\s*$/ };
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
  marks?: string;
  /** Without this, a line such as `----` is a row of places with no square. */
  skipsRules?: boolean;
  /** Bars separate the cells, or stand only at the ends of each row. */
  bars?: "cells" | "frame";
  /** Every row starts with a bar. */
  isFramed?: boolean;
  labels?: Labels;
}

/** A rule has two dashes, `=` or box-drawing strokes side by side, and no mark. `| --- |` is a row in a frame. */
export function isGridRule(line: string, marks = ""): boolean {
  return (
    /^[-=+|:\s\u2500-\u257f]+$/.test(line) &&
    /[-=─━═]{2}/.test(line) &&
    !/^\s*\| [^|]* \|\s*$/.test(line) &&
    !signsOf(marks).some((mark) => mark !== " " && line.includes(mark))
  );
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

/** Finds from a grid's first lines whether it has bars or rules that are no cells. */
export function findBorder({ lines, first, marks }: Preview, labels?: Labels): Border {
  const samples = lines.filter(({ start }) => start >= first.start).map(({ sample }) => sample);
  const rules = samples.filter((line) => isGridRule(line, marks));
  const rows = samples
    .filter((line) => !rules.includes(line))
    .map((row) => (labels ? `|${splitRowLabel(row, labels).row}` : row));
  const isFramed = rows.every((row) => OUTER_BARS.left.test(row));
  // In a maze, the lines between the rows have gaps.
  const isMaze = rules.some((rule) => /[^|\s]\s+[^|\s]|\s\s/.test(rule.trim()));
  const bars = isMaze ? undefined : findBars(rows, isFramed, marks ?? "");
  if (labels || bars) return { marks, skipsRules: true, bars, isFramed, labels };
  const areCells = rules.length > 0 && areSeparated(rows) && rows.join("").search(BARS) === -1;
  return { marks, skipsRules: marks?.includes(" ") === false && areCells };
}

function findBars(rows: readonly string[], isFramed: boolean, marks: string): Border["bars"] {
  const cells = rows.map((row) => ` ${row} `.split(BARS));
  const isPadded = (cell: string, i: number, row: string[]): boolean =>
    /^ (?:.* )?$/.test(cell) && (cell.length > 2 || i === 0 || i === row.length - 1);
  const isEven = cells.every((row) => row.length > 1 && row.length === cells[0].length && row.every(isPadded));
  const hasSign = /[^\s|│┃║]/.test(rows.join(""));
  if (rows.length === 0 || !isEven || marks.search(BARS) !== -1 || !(hasSign || marks.includes(" "))) return undefined;
  const isClosed = rows.every((row) => OUTER_BARS.right.test(row));
  const hasInnerBars = cells[0].length - Number(isFramed) - Number(isClosed) > 1;
  if (!hasInnerBars) return isFramed && isClosed && !marks.includes(" ") ? "frame" : undefined;
  return cells.flat().every((cell) => !/\S\s+\S/.test(cell)) ? "cells" : undefined;
}

/** Visits each row without its label and outer bars, with its offset in the text and its offset in its line. */
export function forEachRow(
  text: Text,
  { marks, skipsRules, bars, isFramed, labels }: Border,
  visit: (row: string, start: number, column: number) => void,
): void {
  let expected = labels?.ys.first ?? 0;
  for (let start = 0, end; start < text.content.length; start = end + 1) {
    end = text.lineEnd(start);
    let row = text.content.slice(start, end);
    let column = 0;
    if (skipsRules && (isGridRule(row, marks) || (labels && isEmptyRow(row)) || (bars && row.trim() === ""))) continue;
    if (labels) {
      const labelled = splitRowLabel(row, labels);
      if (labelled.value !== expected)
        throw text.fault(start, "invalid_board", `The rows are labelled in order, so this should be row ${expected}.`);
      expected += labels.ys.step;
      [row, column] = [labelled.row, labelled.start];
    } else if (isFramed) {
      column = OUTER_BARS.left.exec(row)?.[0].length ?? 0;
      if (column === 0) throw text.fault(start, "invalid_board", "This row lacks the bar that starts the rows above.");
      row = row.slice(column);
    }
    if (bars) row = row.slice(0, -8) + row.slice(-8).replace(OUTER_BARS.right, "");
    visit(row, start + column, column);
  }
}
