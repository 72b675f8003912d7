// Reads an outline or a piece, of triangles or of squares.
import type { Static } from "typebox";
import type { BoardValue, Pair } from "../../../schemas/common.js";
import { cellAt, listMarks, positionOf } from "../../core/bit-rows.js";
import { byReadingOrder } from "../../core/board/board.js";
import { GridwalkError, overLimit } from "../../core/errors.js";
import type { Grid } from "../../core/shapes/grid.js";
import type { ProblemCode } from "../../../schemas/problem.js";
import { readBoard } from "../board/board.js";
import type { ReadContext } from "../context.js";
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
  fault: (cell: Pair, code: ProblemCode, cause: string) => GridwalkError;
}

const MAX_LINES_LOOKED_AT = 2000;
const NO_ROW = /^[\s.`~]*$/;

function linesOf(value: ShapeInput): readonly string[] {
  if (value instanceof Text) return value.content.split("\n", MAX_LINES_LOOKED_AT);
  if (typeof value === "string") return value.split(/\r\n?|\n/, MAX_LINES_LOOKED_AT);
  return typeof value[0] === "string"
    ? (value.slice(0, MAX_LINES_LOOKED_AT) as string[]).map((row) => row.trimEnd())
    : [];
}

/** A row of a drawing has only signs, blanks and dots. Digits alone, with blanks between them, are more likely coordinates. */
function isRow(line: string): boolean {
  return /[#*?]/.test(line) ? !/[^#*?1-9. \t]/.test(line) : /^[. ]*[1-9][1-9.]*$/.test(line.trimEnd());
}

/** A rule of # may stand above a star map, so this compares the rows that have each sign. */
function isDrawnInHashes(lines: readonly string[]): boolean {
  const [hashes, stars] = ["#", "*"].map((sign) => lines.filter((line) => isRow(line) && line.includes(sign)).length);
  return (
    hashes > 0 && (hashes > stars || lines.some((line) => isRow(line) && line.includes("#") && line.includes("*")))
  );
}

/** Says whether a text is a size, FEN or a drawing in #, none of which can be triangles. */
export function looksSquare(value: ShapeInput): boolean {
  const lines = linesOf(value).filter((line) => !NO_ROW.test(line));
  return /^\s*(?:\d+ *[xX×] *\d+\s*$|[\w*]+\/[\w*]+)/.test(lines.at(-1) ?? "") || isDrawnInHashes(lines);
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
  // Below any title, a drawing has nothing but rows. Any other text, and any other JSON, is a board.
  const lines = linesOf(value).filter((line) => !NO_ROW.test(line));
  const first = lines.findIndex(isRow);
  const hasSigns = first !== -1 && lines.slice(first).every((line) => isRow(line) || /^[1-9. ]+$/.test(line));
  if (!hasSigns) return readAsBoard(value, pointer, checkCount, context);
  const kind = { others: drawn.others, name: "a drawing of squares", marks: isDrawnInHashes(lines) ? "#" : "*" };
  return withoutSpacing(readDrawing(value, pointer, kind, checkCount, context), lines.slice(first), context);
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
    return source?.fault(position, code, cause) ?? new GridwalkError(code, cause, position);
  };
  // Every sign of the drawing is one of the cells, and they are in the same order.
  return { cells, signs: rows?.content.match(/[*#?1-9]/g) ?? [], convert: (cell) => cell, fault };
}

/** People put a space between squares to make them look square. Otherwise no two squares of a row would touch. */
function withoutSpacing(shape: ReadShape, rows: readonly string[], { warnings }: ReadContext): ReadShape {
  const parity = shape.cells[0][0] % 2;
  const isSpaced = rows.some((row) => /\S \S/.test(row)) && !rows.some((row) => /\S\S/.test(row));
  if (!isSpaced || shape.cells.some(([x]) => x % 2 !== parity)) return shape;
  warnings.add(
    "spaced_diagram",
    "Every other column is blank, so those were taken as spacing. To keep them, draw them as dots.",
  );
  return {
    ...shape,
    cells: shape.cells.map(([x, y]) => [(x + parity) / 2, y]),
    fault: ([x, y], ...rest) => shape.fault([2 * x - parity, y], ...rest),
  };
}

function readAsBoard(
  value: ShapeInput,
  pointer: string,
  checkCount: (count: number) => void,
  context: ReadContext,
): ReadShape {
  const board = readBoard(
    value instanceof Text ? { kind: "text", text: value } : { kind: "json", value },
    {},
    context,
    pointer,
  );
  checkCount(board.size);
  const sum = 2 * board.top + board.summarize().height - 1;
  const convert = ([x, y]: Pair): Pair => [x, board.yAxis === "up" ? sum - y : y];
  const cells = board.list().map(convert).sort(byReadingOrder);
  const place = pointer === "" ? undefined : { pointer };
  return { cells, signs: [], convert, fault: (_cell, code, cause) => new GridwalkError(code, cause, place) };
}
