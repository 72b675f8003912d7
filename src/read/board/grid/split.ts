// Splits lines into a grid of cells. Every grid in text goes through here, and a matrix or JSON becomes the same Grid.
import { tabFault } from "../../map/drawing.js";
import type { Text } from "../../text/text.js";
import { endOfCell, MAX_ROW_LENGTH, parseRow } from "../csv.js";
import { BARS, type Border, forEachRow } from "./border.js";

/**
 * This says where one cell of a row ends and the next begins.
 *
 * - `characters`: each character is a cell, as in a drawing.
 * - `sheet`: a comma, a semicolon or a tab separates the cells, as in CSV.
 * - `bars`: bars separate the cells.
 * - `words`: spaces separate the cells, so none is empty.
 * - `columns`: the cells are lined up in columns, where a gap is no cell at all.
 * - `matrix`: each row is a list, in brackets or in JSON.
 */
export type Layout = "characters" | "sheet" | "bars" | "words" | "columns" | "matrix";

/** Rows of cells. They are visited in reading order and never stored, since there can be many millions. */
export interface Grid {
  layout: Layout;
  /** This is set where labels give the coordinates, and says which way y grows. */
  labelledAxis?: "up" | "down";
  /** The title is a row of the same sheet, so empty rows at the top may only set it apart. */
  isUnderTitle?: boolean;
  /** A cell comes without its padding or quotes. x and y are its coordinates, and `place` is for `fault`. */
  forEach(visit: (cell: string, x: number, y: number, place: number) => void): void;
  fault: Text["fault"];
}

/** Splits a row that starts at `column` of its line. It emits each cell with its offset in the row, and its index. */
export type RowSplitter = (row: string, emit: Emit, column: number, start: number) => void;
type Emit = (cell: string, offset: number, index: number) => void;

export function splitCells(text: Text, layout: Layout, border: Border, splitRow: RowSplitter): Grid {
  const { xs, ys } = border.labels ?? { xs: { first: 1, step: 1 }, ys: { first: 1, step: 1 } };
  return {
    layout,
    labelledAxis: border.labels && (ys.step < 0 ? "up" : "down"),
    forEach(visit) {
      let y = ys.first - ys.step;
      let rowStart = 0;
      const emit: Emit = (cell, offset, index) => {
        visit(cell, xs.first + index * xs.step, y, rowStart + offset);
      };
      forEachRow(text, border, (row, start, column) => {
        y += ys.step;
        rowStart = start;
        splitRow(row, emit, column, start);
      });
    },
    fault: text.fault.bind(text),
  };
}

/** Columns of one width. The first is at `left`, which counts characters from 1. */
interface Columns {
  left: number;
  width: number;
}

/** With `columns`, the signs stand only in those, and the spaces between them are no cells. */
export function byCharacter(text: Text, columns?: Columns): RowSplitter {
  // A sign takes in what combines with it, such as the selector that follows an emoji.
  const wholeSign = /\P{M}\p{M}*|\p{M}+/uy;
  return (row, emit, _column, start) => {
    for (let at = 0, end, index = 0, tab = -1; at < row.length; at = end) {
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
      if (tab !== -1 && sign !== "") throw tabFault(text, start + tab);
      index++;
      if (columns === undefined) emit(sign, at, index - 1);
      else if (sign !== "") emit(sign, at, (index - columns.left) / columns.width);
    }
  };
}

/** The separator `|` stands for any bar. A blank line has no cells, unless it is a row of tabs. */
export function bySeparator(separator: string): RowSplitter {
  return (line, emit) => {
    const row = separator === "|" ? line.replace(BARS, "|") : line;
    if (separator !== "|" && !row.includes(separator) && row.trim() === "") return;
    const isQuoted = separator !== "|" && row.includes('"') && row.length <= MAX_ROW_LENGTH;
    const parsed = isQuoted ? parseRow(row, separator) : undefined;
    for (let at = 0, end, index = 0; at <= row.length; at = end + 1, index++) {
      end = parsed ? endOfCell(row, at, parsed[index], separator) : at;
      while (end < row.length && row[end] !== separator) end++;
      emit((parsed?.[index] ?? row.slice(at, end)).trim(), at, index);
    }
  };
}

/** With `columns`, a word's index is that of the column in which it ends. */
export function byWord(columns?: Columns): RowSplitter {
  return (row, emit, column) => {
    for (let at = 0, index = 0; at < row.length; at++) {
      const start = at;
      while (at < row.length && row[at] !== " " && row[at] !== "\t") at++;
      if (at > start)
        emit(row.slice(start, at), start, columns ? (column + at - columns.left) / columns.width : index++);
    }
  };
}

/** Each cell ends where the label of its column does. */
export function byLabel(ends: readonly number[]): RowSplitter {
  const isSpaced = ends[1] - ends[0] > 1;
  return (row, emit, column) => {
    const plain = row.replace(BARS, " ").trimEnd();
    for (let index = 0, start = 0, end; start < plain.length; index++, start = end) {
      end = Math.max(start, (ends.at(index) ?? Infinity) - column);
      // pandas lets a value stand a little to the right of its label.
      while (isSpaced && end < plain.length && plain[end] !== " ") end++;
      const cell = plain.slice(start, end);
      emit(cell.trim(), start + Math.max(0, cell.search(/\S/)), index);
    }
  };
}
