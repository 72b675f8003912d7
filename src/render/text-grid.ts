import type { Pair } from "../../schemas/common.js";
import type { Board } from "../core/leaper/board/board.js";
import { spellFile, spellSquare } from "../notation/squares.js";
import { isLettered } from "./chessboard.js";

const MOST_NAMED = 24;

/** A board in text, the right way up and with its axes, and a word on each square. */
export function drawTextGrid(board: Board, cells: Iterable<readonly [Pair, string]>): string[] {
  const { width, height, yAxis } = board.summarize();
  const files = Array.from({ length: width }, (_, x) => (isLettered(board) ? spellFile : String)(board.left + x));
  const grid = Array.from({ length: height }, () => new Array<string>(width).fill(""));
  let widest = Math.max(files[0].length, files[width - 1].length);
  for (const [[x, y], word] of cells) {
    grid[y - board.top][x - board.left] = word;
    widest = Math.max(widest, word.length);
  }
  const rankWidth = Math.max(String(board.top).length, String(board.top + height - 1).length);
  const spellRow = (head: string, words: string[]): string =>
    (head.padStart(rankWidth + 2) + words.map((word) => word.padStart(widest + 1)).join("")).trimEnd();
  const rows = grid.map((words, y) => spellRow(`${board.top + y} |`, words));
  return [
    ...(yAxis === "up" ? rows.reverse() : rows),
    spellRow("+", ["-".repeat((widest + 1) * width)]),
    spellRow("", files),
  ];
}

/** `a1 b3 c5`, and how many more where there are many. */
export function nameSquares(squares: readonly Pair[], board: Board): string {
  const names = squares.slice(0, MOST_NAMED).map((square) => spellSquare(square, isLettered(board)));
  return names.join(" ") + (squares.length > MOST_NAMED ? ` and ${squares.length - MOST_NAMED} more` : "");
}
