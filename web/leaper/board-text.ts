import type { Pair } from "../../schemas/common.js";
import type { BoardSummary } from "../../schemas/leaper.js";
import { isChessForm, LAST_FILE, spellSquare } from "../../src/notation/squares.js";
import { boundsOf, drawnLimits, drawRows, type Frame, keyOf } from "../grid/cells.js";
import { asText } from "../words.js";

export type Form = BoardSummary["form"];

const FAR = 1e9;

/** The squares that a form is written for. */
export function limitsOf(form: Form): Frame {
  if (form === "diagram" || form === "fen") return drawnLimits;
  if (form === "algebraic") return { minX: 1, maxX: LAST_FILE, minY: 0, maxY: FAR };
  return { minX: -FAR, maxX: FAR, minY: -FAR, maxY: FAR };
}

/** As the text box has it. Numbers go in brackets there, to keep the pairs apart. */
export function writeSquare(square: Pair, form: Form): string {
  return isChessForm(form) ? spellSquare(square, true) : `(${spellSquare(square, false)})`;
}

/** Text that the service reads as these squares in this form, so an edit keeps the coordinates and the way up. */
export function writeBoard(unordered: readonly Pair[], form: Form): string {
  if (unordered.length === 0) return "";
  const squares = unordered.toSorted((a, b) => a[1] - b[1] || a[0] - b[0]);
  const byRow = (spell: (square: Pair) => string, separator: string): string[] =>
    [...new Set(squares.map(([, y]) => y))].map((y) =>
      squares
        .filter((square) => square[1] === y)
        .map(spell)
        .join(separator),
    );
  switch (form) {
    case "diagram":
      return asText(drawRows(squares, "#"));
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
  const rows = drawRows(squares, "#");
  // FEN is known by its slash, so a single rank gets an empty one above it.
  if (rows.length === 1) rows.push(".".repeat(boundsOf(squares).maxX));
  return rows
    .reverse()
    .join("/")
    .replace(/#+/g, (run) => String(run.length))
    .replaceAll(".", "*");
}
