// Splits lines into a grid of cells. Every diagram in text goes through here, and a matrix or JSON becomes the same Grid.
import Papa from "papaparse";
import type { ProblemCode } from "../../../../schemas/problem.js";
import type { Explanation, GridwalkError } from "../../../core/errors.js";
import { tabFault } from "../../map/drawing.js";
import type { Text } from "../../text/text.js";
import { dialectOf, MAX_ROW_LENGTH, withoutQuotes } from "../table-cells.js";
import { BARS, type Border, forEachRow } from "./border.js";

/** A cell comes without its padding or quotes. x and y are its coordinates, and `place` is for `Grid.fault`. */
export type CellVisitor = (cell: string, x: number, y: number, place: number) => void;

/** Rows of cells. They are visited in reading order and never stored, since there can be many millions. */
export interface Grid {
  forEach(visit: CellVisitor): void;
  fault(place: number, code: ProblemCode, why: string | Explanation): GridwalkError;
}

/** Says where one cell of a row ends and the next begins. */
export type Layout =
  /** Cells are separated as in CSV. Between spaces there are no empty cells, and `|` stands for any bar. */
  | { separator: string }
  /** Cells are in columns of one width, and start at their left. */
  | { indent: number; width: number }
  /** Each cell ends where the label of its column does. */
  | "labels"
  /** Each character is a cell. */
  | "characters";

/** A row's splitter calls this with each cell and its offset in the row. */
type Emit = (cell: string, offset: number) => void;

export function splitCells(text: Text, layout: Layout, border: Border): Grid {
  const { xs, ys, ends = [] } = border.labels ?? { xs: { first: 1, step: 1 }, ys: { first: 1, step: 1 } };
  const forEach = (visit: CellVisitor): void => {
    let x = 0;
    let y = ys.first - ys.step;
    let rowStart = 0;
    const emit: Emit = (cell, offset) => {
      x += xs.step;
      visit(cell, x, y, rowStart + offset);
    };
    forEachRow(text, border, (row, start, column) => {
      [x, y, rowStart] = [xs.first - xs.step, y + ys.step, start];
      if (layout === "characters") splitCharacters(row, emit, (tab) => tabFault(text, start + tab));
      else if (layout === "labels") splitUnderLabels(row, ends, column, emit);
      else if ("separator" in layout) splitAtSeparator(row, layout.separator, emit);
      else splitEvenColumns(row, layout, emit);
    });
  };
  return { forEach, fault: (place, code, why) => text.fault(place, code, why) };
}

function splitCharacters(row: string, emit: Emit, refuseTab: (offset: number) => Error): void {
  // A sign takes in what combines with it, such as the selector that follows an emoji.
  const wholeSign = /\P{M}\p{M}*|\p{M}+/uy;
  for (let at = 0, end, tab = -1; at < row.length; at = end) {
    let sign = row[at];
    end = at + 1;
    if (sign === "\t") {
      if (tab === -1) tab = at;
      continue;
    }
    if (sign > "~" || (end < row.length && row.charCodeAt(end) > 0x7e)) {
      wholeSign.lastIndex = at;
      wholeSign.test(row);
      sign = String.fromCodePoint(row.codePointAt(at) ?? 0).trim();
      end = wholeSign.lastIndex;
    }
    if (sign === " ") sign = "";
    if (tab !== -1 && sign !== "") throw refuseTab(tab);
    emit(sign, at);
  }
}

function splitAtSeparator(line: string, separator: string, emit: Emit): void {
  const row = separator === "|" ? line.replace(BARS, "|") : line;
  const quoted = row.includes('"') && /[,;\t]/.test(separator) ? parseQuoted(row, separator) : undefined;
  for (let at = 0, end, i = 0; row !== "" && at <= row.length; at = end + 1) {
    let cell = quoted?.[i++];
    // A quoted cell is longer as it is written, by its own two quotes and by each quote that is doubled.
    end = row.indexOf(
      separator,
      cell !== undefined && row[at] === '"' ? at + cell.length + cell.split('"').length : at,
    );
    if (end === -1) end = row.length;
    cell ??= row.slice(at, end);
    if (separator !== " " || end > at) emit(withoutQuotes(cell.trim()), at);
  }
}

/** Returns the cells of a row in which quotes hide a separator or a quote. Elsewhere, splitting at every separator is right. */
function parseQuoted(row: string, separator: string): string[] | undefined {
  const hides = new RegExp(`(?:^|${separator})"[^"${separator}]*(?:${separator}|"")`);
  if (row.length > MAX_ROW_LENGTH || !hides.test(row)) return undefined;
  const { data, errors } = Papa.parse<string[]>(row, dialectOf(separator));
  // A quote that is never closed is a sign like any other.
  return errors.length === 0 ? data[0] : undefined;
}

/** The row starts at `column` of its line, and its labels end at `ends`. */
function splitUnderLabels(row: string, ends: readonly number[], column: number, emit: Emit): void {
  const plain = row.replace(BARS, " ").trimEnd();
  const isSpaced = ends[1] - ends[0] > 1;
  for (let i = 0, start = 0, end; start < plain.length; i++, start = end) {
    end = Math.max(start, (ends.at(i) ?? Infinity) - column);
    // pandas lets a value stand a little to the right of its label.
    while (isSpaced && end < plain.length && plain[end] !== " ") end++;
    const cell = plain.slice(start, end);
    emit(cell.trim(), start + Math.max(0, cell.search(/\S/)));
  }
}

/** A cell that is out of line keeps its leading space or shows as an empty one, so that it is refused. */
function splitEvenColumns(row: string, { indent, width }: { indent: number; width: number }, emit: Emit): void {
  const { length } = row.trimEnd();
  if (row.search(/[^ ]/) < indent && length > 0) emit("", 0);
  for (let at = indent; at < length; at += width) emit(withoutQuotes(row.slice(at, at + width).trimEnd()), at);
}
