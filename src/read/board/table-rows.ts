import Papa from "papaparse";
import { overLimit } from "../../core/errors.js";
import type { Squares } from "../../core/board/board.js";
import { listed, plural, quote } from "../../notation/words.js";
import type { ReadContext } from "../context.js";
import { lineEnd } from "../text/source.js";
import type { Text } from "../text/text.js";
import { isRule } from "../text/line-kinds.js";
import { dialectOf, endOfCell, forPapaparse, MAX_ROW_LENGTH, tidyCells } from "./csv.js";
import { offerInput } from "./form.js";
import { parseCoordinate, ThousandsGuard } from "./numbers.js";
import { SquareList } from "./square-list.js";

export interface TableLayout {
  separator: string;
  xColumn: number;
  yColumn: number;
  /** The header's cells, if the table has one. */
  names?: string[];
  isMarkdown?: boolean;
}

/** Reads a square from each row. With `layout.names`, the text's first line is the header. */
export function readTable(text: Text, layout: TableLayout, context: ReadContext): Squares {
  const { separator, xColumn, yColumn, names, isMarkdown } = layout;
  const squares = new SquareList(context);
  const guard = new ThousandsGuard();
  if (names !== undefined) checkHeader(text, names, layout, context);

  let rowCount = 0;
  let rowStart = 0;
  const content = forPapaparse(text.content, separator, isMarkdown);
  let row: string[] = [];
  const fault = (column: number, detail: string): Error =>
    text.fault(offsetOfCell(content, rowStart, row, column, separator), detail);
  const checkRowLength = (end: number): void => {
    if (Math.min(end, text.content.length) - rowStart <= MAX_ROW_LENGTH) return;
    const cause = `A table's row holds at most ${MAX_ROW_LENGTH} characters. Check its quotes.`;
    throw text.fault(rowStart, overLimit("characters", MAX_ROW_LENGTH, cause), "too_large");
  };
  const coordinate = (cells: string[], column: number): number => {
    const cell = cells.at(column) ?? "";
    const value = cell === "" ? `This row has no ${column === xColumn ? "x" : "y"}.` : parseCoordinate(cell);
    if (typeof value === "string") throw fault(column, value);
    return value;
  };
  const checkRowShape = (cells: string[]): void => {
    if (names === undefined) {
      const third = cells.findIndex((cell, i) => cell !== "" && i !== xColumn && i !== yColumn);
      if (third === -1) return;
      throw fault(
        third,
        "A table with no header has two columns, and this is a third. Name the columns in an x,y header.",
      );
    }
    // Between spaces, a short row gives no sign of which cell it lacks.
    const length = cells.findLastIndex((cell) => cell !== "") + 1;
    if (length === names.length || (length < names.length && separator !== " ")) return;
    const detail = `This row has ${plural(length, "cell")}, and the header has ${names.length}.`;
    throw fault(0, `${detail} Name every column, a row index too, and quote a cell that holds the separator.`);
  };
  const readRow = (cells: string[]): void => {
    if (cells.every((cell) => cell === "")) return;
    if (names !== undefined && (++rowCount === 1 || isHorizontalRule(cells.join(""), rowCount, separator))) return;
    checkRowShape(cells);
    squares.add(coordinate(cells, xColumn), coordinate(cells, yColumn));
    const thousands = names === undefined ? guard.check(cells[xColumn], cells[yColumn]) : undefined;
    if (thousands !== undefined) throw fault(xColumn, thousands);
  };

  let chunkEnd = 0;
  // The types of papaparse leave out that a string can be parsed in chunks.
  const inChunks: object = {
    chunkSize: MAX_ROW_LENGTH,
    chunk: () => {
      chunkEnd += MAX_ROW_LENGTH;
      checkRowLength(chunkEnd);
    },
  };
  Papa.parse<string[]>(content, {
    ...dialectOf(separator, isMarkdown),
    ...inChunks,
    // Its fast mode is the slower one, when the rows are taken one by one.
    fastMode: false,
    step: ({ data, errors, meta }) => {
      row = data;
      checkRowLength(meta.cursor - Number(content[meta.cursor - 1] === "\n"));
      if (errors.length > 0)
        throw fault(0, "A quoted cell in this row does not end where it should. Check its quotes.");
      if (data.some((cell) => cell.includes("\n")))
        checkMultilineCell(text, rowStart, meta.cursor, tidyCells(data, separator), layout);
      if (data.some((cell) => cell !== "")) readRow(tidyCells(data, separator));
      rowStart = meta.cursor;
    },
  });
  const read = squares.finish();
  if (names === undefined) checkPandasHeader(text, read);
  return read;
}

/** pandas calls two unnamed columns 0 and 1. Among coordinates that count from 1, that is no likely square. */
function checkPandasHeader(text: Text, { xs, ys }: Squares): void {
  if (xs.length < 2 || xs[0] !== 0 || ys[0] !== 1 || xs.some((x, i) => i > 0 && (x < 1 || ys[i] < 1))) return;
  throw text.fault(0, {
    cause:
      "This line may be the square 0,1, or a header as pandas writes it. If it is a header, write x,y in its place.",
    remedies: [offerInput("If it is a square", "pairs")],
  });
}

/** A record over several lines is refused if one of them would read as another row, as between two ditto marks. */
function checkMultilineCell(text: Text, start: number, end: number, cells: string[], layout: TableLayout): void {
  const squareOf = (row: string[]): string | undefined => {
    const pair = [layout.xColumn, layout.yColumn].map((column) => parseCoordinate(row.at(column) ?? ""));
    return pair.every((value) => typeof value === "number") ? pair.join() : undefined;
  };
  const lines = text.content.slice(start, end).split("\n");
  const squares = lines.map((line) => squareOf(tidyCells(line.split(layout.separator), layout.separator)));
  const lost = squares.find((square) => square !== undefined && square !== squareOf(cells));
  if (lost === undefined) return;
  const detail = `A quote opens a cell that runs on over the row of ${lost}, which would be lost.`;
  throw text.fault(text.content.indexOf('"', start), `${detail} Remove it, or if it is a ditto mark, write the value.`);
}

/** Markdown and SQL shells rule lines anywhere, and PowerShell under the header. In CSV, a dash is a missing value. */
function isHorizontalRule(row: string, rowNumber: number, separator: string): boolean {
  if (separator === "|") return isRule(row) && (rowNumber === 2 || row.includes("---"));
  return rowNumber === 2 && (separator === " " || row.includes("---")) && isRule(row);
}

function checkHeader(text: Text, names: string[], { xColumn, yColumn }: TableLayout, context: ReadContext): void {
  const others = names.filter((name, column) => name !== "" && column !== xColumn && column !== yColumn);
  const repeated = others.find((name) => /^[xy]$/i.test(name));
  if (repeated !== undefined) {
    throw text.fault(0, `The header names two columns ${quote(repeated)}. Keep one.`);
  }
  if (others.length === 0) return;
  const shown = [...others.slice(0, 5).map(quote), ...(others.length > 5 ? [`${others.length - 5} more`] : [])];
  context.warnings.add("columns_ignored", `Only the x and y columns were read, and not ${listed(shown, "or")}.`);
}

/** Returns where a cell of the parsed `row` at `rowStart` begins, or the line's end if it has no such cell. */
function offsetOfCell(content: string, rowStart: number, row: string[], column: number, separator: string): number {
  let at = rowStart;
  let passed = 0;
  for (const cell of row) {
    if (separator !== " " || cell !== "") {
      if (passed === column) return at + Math.max(0, content.slice(at, at + cell.length).search(/[^ ]/));
      passed++;
    }
    at = endOfCell(content, at, cell, separator) + 1;
  }
  return lineEnd(content, rowStart);
}
