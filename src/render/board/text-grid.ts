import type { Pair } from "../../../schemas/common.js";
import type { Board } from "../../core/board/board.js";
import { formatFile, formatSquare } from "../../notation/squares.js";
import type { CellLabel } from "../labels.js";
import { isLettered } from "./chessboard.js";

const MAX_NAMED = 24;

/** Puts labels in the rows of a board's bounding box, from the top down. A later label replaces an earlier one. */
export function toRows(board: Board, blank: string, ...layers: CellLabel[][]): string[][] {
  const { width, height } = board.summarize();
  const rows = Array.from({ length: height }, () => new Array<string>(width).fill(blank));
  for (const layer of layers) for (const [[x, y], text] of layer) rows[y - board.top][x - board.left] = String(text);
  return board.yAxis === "up" ? rows.reverse() : rows;
}

/** Draws those rows as lines of text, with the board's axes. */
export function drawTextGrid(board: Board, ...layers: CellLabel[][]): string[] {
  const { width, height, yAxis } = board.summarize();
  const files = Array.from({ length: width }, (_, x) => (isLettered(board) ? formatFile : String)(board.left + x));
  const rows = toRows(board, "", ...layers);
  let widest = 0;
  for (const row of [files, ...rows]) for (const word of row) widest = Math.max(widest, word.length);
  const rankWidth = Math.max(String(board.top).length, String(board.top + height - 1).length);
  const formatRow = (head: string, text: string[]): string =>
    (head.padStart(rankWidth + 2) + text.map((word) => word.padStart(widest + 1)).join("")).trimEnd();
  const ranks = rows.map((row, i) => formatRow(`${board.top + (yAxis === "up" ? height - 1 - i : i)} |`, row));
  return [...ranks, formatRow("+", ["-".repeat((widest + 1) * width)]), formatRow("", files)];
}

/** Lists squares as `a1 b3 c5`. A long list is cut short, and says how many more there are. */
export function nameSquares(squares: readonly Pair[], board: Board): string {
  const names = squares.slice(0, MAX_NAMED).map((square) => formatSquare(square, isLettered(board)));
  return names.join(" ") + (squares.length > MAX_NAMED ? ` and ${squares.length - MAX_NAMED} more` : "");
}
