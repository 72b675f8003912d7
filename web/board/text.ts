import type { Clue, Pair } from "../../schemas/common.js";
import type { BoardSummary } from "../../schemas/leaper.js";
import { formatFen } from "../../src/notation/fen.js";
import { LAST_FILE, formatSquare } from "../../src/notation/squares.js";
import { boundsOf, writeRows, keyOf } from "../grid/cells.js";
import { asText } from "../words.js";
import { type GridSpec, squareSpec } from "../grid/viewport.js";

/** The page can write a board in these forms. */
export type WritableForm = Exclude<BoardSummary["form"], "size" | "numbered">;

export interface BoardModel {
  squares: readonly Pair[];
  clues: readonly Clue[];
  form: WritableForm;
  /** This is true if the text was written from the grid, so that its signs are not ambiguous. */
  isDrawn?: boolean;
}

/** Returns the form in which the page edits a board, which keeps the coordinates and direction that it was read with. */
export function formOf({ form, yAxis, squares = [] }: BoardSummary): WritableForm {
  if (form !== "diagram" && form !== "numbered") return form === "size" ? "fen" : form;
  const startsAtOne = squares.every(([x, y]) => x >= 1 && y >= 1);
  return !startsAtOne ? "table" : yAxis === "up" ? "fen" : "diagram";
}

/** Chess notation names files by letters, and counts ranks upward. */
export function isChessForm(form: WritableForm): boolean {
  return form === "fen" || form === "algebraic";
}

const FAR = 1e9;
const anywhere: GridSpec = { ...squareSpec, limits: { minX: -FAR, maxX: FAR, minY: -FAR, maxY: FAR } };

/** Each form is drawn on a grid of the squares that it can name. */
export const gridSpecs: Record<WritableForm, GridSpec> = {
  diagram: squareSpec,
  fen: { ...squareSpec, down: -1 },
  algebraic: { ...squareSpec, down: -1, limits: { minX: 1, maxX: LAST_FILE, minY: 0, maxY: FAR } },
  table: anywhere,
  pairs: anywhere,
  json: anywhere,
};

/** Writes a square as the text box does. Numeric coordinates go in brackets, to keep the pairs apart. */
export function writeSquare(square: Pair, form: WritableForm): string {
  return isChessForm(form) ? formatSquare(square, true) : `(${formatSquare(square, false)})`;
}

/** Says whether the service can read a board and its clues from a grid of numbers. */
export function fitsNumberedGrid(squares: readonly Pair[], clues: readonly Clue[]): boolean {
  const { maxX, maxY } = boundsOf(squares);
  const isRecognised = clues.length < squares.length || clues.some(([, , number]) => number > 3);
  return maxX >= 3 && maxY >= 2 && isRecognised;
}

/** Writes a board with the numbers on it: a diagram as a grid of them, and any other form as JSON, which keeps its coordinates. */
export function writeNumbered(squares: readonly Pair[], form: WritableForm, clues: readonly Clue[]): string {
  const board = writeBoard(squares, form);
  if (clues.length === 0) return board;
  if (form !== "diagram" || !fitsNumberedGrid(squares, clues))
    return `{"board": ${form === "json" ? board.trim() : JSON.stringify(board.trim())},\n "clues": ${JSON.stringify(clues)}}\n`;
  const numbers = new Map(clues.map((clue) => [keyOf(clue), String(clue[2])]));
  const pad = (cell: string): string => cell.padStart(String(squares.length).length);
  return asText(writeRows(squares, (square) => pad(numbers.get(keyOf(square)) ?? "_"), pad("*"), " "));
}

/** Writes the squares in the given form, so that an edit keeps the board's coordinates and orientation. */
export function writeBoard(unordered: readonly Pair[], form: WritableForm): string {
  if (unordered.length === 0) return "";
  const squares = unordered.toSorted((a, b) => a[1] - b[1] || a[0] - b[0]);
  const byRow = (write: (square: Pair) => string, separator: string): string[] =>
    [...new Set(squares.map(([, y]) => y))].map((y) =>
      squares
        .filter((square) => square[1] === y)
        .map(write)
        .join(separator),
    );
  switch (form) {
    case "diagram":
      return asText(writeRows(squares, () => "#"));
    case "fen":
      return asText([writeFen(squares)]);
    case "table":
      return asText(["x,y", ...squares.map(keyOf)]);
    case "json":
      return `[${byRow((square) => `[${keyOf(square)}]`, ",").join(",\n ")}]\n`;
    case "algebraic":
    case "pairs":
      return asText(byRow((square) => writeSquare(square, form), " "));
  }
}

function writeFen(squares: readonly Pair[]): string {
  const rows = writeRows(squares, () => "#");
  // The service recognises FEN by its slash, so a single rank gets an empty one above it.
  if (rows.length === 1) rows.push(".".repeat(boundsOf(squares).maxX));
  return formatFen(rows.reverse());
}

/** These find a FEN's ranks and the fields after them: after a label, or else at the end of a text or of a string in JSON. */
const LABELLED_FEN = /(?:\bs?|start)fen[ \t":=]+(?=\S*[\d/])([\w*+~/-]+)([^"\n]*)/i;
const LAST_FEN = /(?:^|[\s":=])([\w*+~-]+\/[\w*+~/-]+)([^"\n]*)(?:"|[\s`]*$)/;

/** Names what a FEN holds besides its squares, which are all that the page writes. */
export function listFenExtras(text: string): string[] {
  const [, ranks = "", fields = ""] = LABELLED_FEN.exec(text) ?? LAST_FEN.exec(text) ?? [];
  return [...(/[a-z]/i.test(ranks) ? ["pieces"] : []), ...(fields.trim() ? ["fields after the ranks"] : [])];
}
