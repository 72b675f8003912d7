// Reads an outline or a piece, of triangles or of squares.
import type { Static } from "typebox";
import type { BoardValue, Pair } from "../../../schemas/common.js";
import { cellAt, listMarks, positionOf } from "../../core/bit-rows.js";
import { type Board, byReadingOrder } from "../../core/board/board.js";
import { GridwalkError, overLimit } from "../../core/errors.js";
import { gcd } from "../../core/gcd.js";
import type { Grid } from "../../core/shapes/grid.js";
import type { ProblemCode } from "../../../schemas/problem.js";
import { readBoard } from "../board/board.js";
import type { boardBody, Content } from "../body.js";
import type { ReadContext } from "../context.js";
import { hasWord } from "../text/line-kinds.js";
import { Text } from "../text/text.js";
import { type DrawingKind, outline, starMap } from "./drawing.js";
import { readStarMapValue } from "./map.js";

export type ShapeInput = Text | Static<typeof BoardValue>;

export interface ReadShape {
  /** These are in reading order, and y grows downward. */
  cells: Pair[];
  /** If the shape was drawn, these are the signs of its cells. */
  signs: string[];
  /** Converts a cell between these coordinates and the caller's, either way. They differ where a board counts ranks upward. */
  convert: (cell: Pair) => Pair;
  yAxis: "up" | "down";
  fault: (cell: Pair, code: ProblemCode, cause: string) => GridwalkError;
}

const MAX_LINES_LOOKED_AT = 2000;
/** Signs that are further apart than this many columns are not spaced, but lie in separate regions. */
const MAX_SPACING = 3;
const HOW_TO_DRAW = "In a drawing, write # for each square and a dot for none, with no labels or border.";
/** A row of a spreadsheet has three or more cells, each of one sign or empty. */
const SHEET_ROW = /^[^,;\t]?(?:[,;\t][^,;\t]?){2,}$/;
const NO_ROW = /^[\s.`~]*$/;

/** Returns the first lines that have any sign. JSON that is not text has none. */
function linesOf(value: ShapeInput): string[] {
  const text = value instanceof Text ? value.content : value;
  const lines: unknown[] =
    typeof text === "string" ? text.split(/\r\n?|\n/, MAX_LINES_LOOKED_AT) : text.slice(0, MAX_LINES_LOOKED_AT);
  return lines.flatMap((line) => (typeof line === "string" && !NO_ROW.test(line) ? line.trimEnd() : []));
}

/** A row of a drawing has only signs, blanks and dots. Digits alone, with blanks between them, are more likely coordinates. */
function isRow(line: string): boolean {
  return /[#*?]/.test(line) ? !/[^#*?1-9. \t]/.test(line) : /^[. ]*[1-9][1-9.]*$/.test(line);
}

/** Says whether a text is a size, FEN, a diagram in # or a sheet with no * or laid piece, none of which can be triangles. */
export function looksSquare(value: ShapeInput): boolean {
  const lines = linesOf(value);
  if (lines.some((line) => isRow(line) && line.includes("*"))) return false;
  const isSizeOrFen = /^\s*(?:\d+ *[xX×] *\d+\s*$|(?=\S*\w)[\w*]+\/[\w*]+)/.test(lines.at(-1) ?? "");
  const rows = lines.filter((line) => !hasWord(line));
  const isSheet = rows.some((row) => SHEET_ROW.test(row)) && !rows.some((row) => /[*2-9]/.test(row));
  return isSizeOrFen || isSheet || rows.some((row) => row.includes("#"));
}

/** Below any title, a drawing has nothing but rows. Tabs between its signs make it a table. */
function isDrawing(lines: readonly string[]): boolean {
  const first = lines.findIndex(isRow);
  const isPlain = (line: string): boolean => (isRow(line) || /^[1-9. ]+$/.test(line)) && !/\S\t+\S/.test(line);
  return first !== -1 && lines.slice(first).every(isPlain) && !hasLabels(lines);
}

/** Says whether the digits number the rows or the columns, or give the size, and so are no laid pieces. */
function hasLabels(lines: readonly string[]): boolean {
  const rows = lines.filter((line) => isRow(line) && /[#*?]/.test(line));
  const labels = rows.map((row) => /^ *(\d) \D+$|^\D+ (\d) *$/.exec(row)?.slice(1).join(""));
  if (rows.length > 1 && !labels.includes(undefined) && new Set(labels).size === rows.length) return true;
  const [above = "", ...more] = lines.filter((line) => /\d/.test(line) && !hasWord(line)).map((line) => line.trim());
  if (more.length > 0 || rows.length === 0) return false;
  const isSize = /^\d+ *[xX× ] *\d+$/.test(above) && above.split(/\D+/).includes(String(rows.length));
  return isSize || /^1 +2 +3(?: +\d)*$/.test(above);
}

/** `what` begins the message for a shape of over `maxCells` cells. Only "An outline" may have ? and digits. */
export function readShape(
  value: ShapeInput,
  pointer: string,
  { grid, what, maxCells }: { grid: Grid; what: "An outline" | "A piece"; maxCells: number },
  context: ReadContext,
): ReadShape {
  const checkCount = (count: number): void => {
    if (count <= maxCells) return;
    const cause = `${what} has at most ${maxCells} ${grid.name}s, and this one has ${count}.`;
    throw new GridwalkError("too_large", overLimit(`${grid.name}s`, maxCells, cause));
  };
  const drawn = what === "An outline" ? outline : starMap;
  if (grid.hasDirections) return readDrawing(value, pointer, drawn, checkCount, context);
  const lines = linesOf(value);
  if (!isDrawing(lines)) {
    if (lines.some((line) => SHEET_ROW.test(line) && line.includes("?"))) throw optionalInSheet(value, pointer);
    return readAsBoard(value, pointer, checkCount, context);
  }
  const rows = lines.slice(lines.findIndex(isRow));
  const marks = /[#*]/.exec(rows.join(""))?.[0] ?? "#";
  const kind = { others: drawn.others, name: `a drawing in ${marks}`, marks };
  return withoutSpacing(readDrawing(value, pointer, kind, checkCount, context), rows, context);
}

/** A board's reader would take a ? for a square like any other, which must be covered. */
function optionalInSheet(value: ShapeInput, pointer: string): GridwalkError {
  const why = {
    cause: "A ? marks a square that may stay empty only in a drawing, and not in a spreadsheet.",
    remedies: [[HOW_TO_DRAW]],
  };
  if (value instanceof Text) return value.fault(value.content.search(/\?[,;\t]|(?<=[,;\t])\?/), why);
  return new GridwalkError("invalid_board", why, { pointer });
}

function readDrawing(
  value: ShapeInput,
  pointer: string,
  kind: DrawingKind,
  checkCount: (count: number) => void,
  { warnings }: ReadContext,
): ReadShape {
  const { map, rows, source } = readStarMapValue(value as Text | string | string[] | Pair[], pointer, warnings, kind);
  checkCount(map.markCount);
  const marks = listMarks(map);
  const cells = marks.map(([x, y]) => cellAt(map, x, y));
  const fault: ReadShape["fault"] = (cell, code, cause) => {
    const position = positionOf(map, ...marks[cells.findIndex((other) => String(other) === String(cell))]);
    return source?.fault(position, cause, code) ?? new GridwalkError(code, cause, position);
  };
  // Every sign of the drawing is one of the cells, and they are in the same order.
  return { cells, signs: rows?.content.match(/[*#?1-9]/g) ?? [], convert: (cell) => cell, yAxis: "down", fault };
}

/** People put spaces between squares to make them look square. Otherwise no two squares of a row would touch. */
function withoutSpacing(shape: ReadShape, rows: readonly string[], { warnings }: ReadContext): ReadShape {
  const columns = rows.flatMap((row) => Array.from(row.matchAll(/\S/g), ({ index }) => index));
  const step = columns.reduce((step, column) => gcd(step, Math.abs(column - columns[0])), 0);
  if (step < 2 || step > MAX_SPACING || !rows.some((row) => /\S {1,2}\S/.test(row))) return shape;
  const blanks = step === 2 ? "Every other column is" : "Two of every three columns are";
  warnings.add("spaced_diagram", `${blanks} blank, so those were taken as spacing. To keep them, draw them as dots.`);
  const shift = (step - (shape.cells[0][0] % step)) % step;
  return {
    ...shape,
    cells: shape.cells.map(([x, y]) => [(x + shift) / step, y]),
    fault: ([x, y], ...rest) => shape.fault([step * x - shift, y], ...rest),
  };
}

function readAsBoard(
  value: ShapeInput,
  pointer: string,
  checkCount: (count: number) => void,
  context: ReadContext,
): ReadShape {
  const body: Content<typeof boardBody> =
    value instanceof Text ? { kind: "text", text: value } : { kind: "json", value };
  let board: Board;
  try {
    board = readBoard(body, {}, context, pointer);
  } catch (error) {
    if (!(error instanceof GridwalkError) || error.option === undefined) throw error;
    // The remedy is one of a board's options, which a tiling does not have.
    throw GridwalkError.from({ ...error.refusal, remedies: [[HOW_TO_DRAW]] });
  }
  checkCount(board.size);
  const sum = 2 * board.top + board.summarize().height - 1;
  const convert = ([x, y]: Pair): Pair => [x, board.yAxis === "up" ? sum - y : y];
  const cells = board.list().map(convert).sort(byReadingOrder);
  const place = pointer === "" ? undefined : { pointer };
  return {
    cells,
    signs: [],
    convert,
    yAxis: board.yAxis,
    fault: (_cell, code, cause) => new GridwalkError(code, cause, place),
  };
}
