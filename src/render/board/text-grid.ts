import type { Pair } from "../../../schemas/common.js";
import type { Board } from "../../core/board/board.js";
import { formatFile, formatSquare } from "../../notation/squares.js";
import { isLettered } from "./chessboard.js";

const MAX_NAMED = 24;

/** Draws a board as lines of text, in its own orientation, with its axes and a label on each square. */
export function drawTextGrid(board: Board, cells: Iterable<readonly [Pair, string]>): string[] {
  const { width, height, yAxis } = board.summarize();
  const files = Array.from({ length: width }, (_, x) => (isLettered(board) ? formatFile : String)(board.left + x));
  const grid = Array.from({ length: height }, () => new Array<string>(width).fill(""));
  let widest = Math.max(files[0].length, files[width - 1].length);
  for (const [[x, y], word] of cells) {
    grid[y - board.top][x - board.left] = word;
    widest = Math.max(widest, word.length);
  }
  const rankWidth = Math.max(String(board.top).length, String(board.top + height - 1).length);
  const formatRow = (head: string, text: string[]): string =>
    (head.padStart(rankWidth + 2) + text.map((word) => word.padStart(widest + 1)).join("")).trimEnd();
  const rows = grid.map((text, y) => formatRow(`${board.top + y} |`, text));
  return [
    ...(yAxis === "up" ? rows.reverse() : rows),
    formatRow("+", ["-".repeat((widest + 1) * width)]),
    formatRow("", files),
  ];
}

/** Lists squares as `a1 b3 c5`. A long list is cut short, and says how many more there are. */
export function nameSquares(squares: readonly Pair[], board: Board): string {
  const names = squares.slice(0, MAX_NAMED).map((square) => formatSquare(square, isLettered(board)));
  return names.join(" ") + (squares.length > MAX_NAMED ? ` and ${squares.length - MAX_NAMED} more` : "");
}
