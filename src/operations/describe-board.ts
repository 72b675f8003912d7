import type { BoardSummary } from "../../schemas/leaper.js";
import { checkCellCount } from "../core/errors.js";
import type { Board } from "../core/board/board.js";
import { formatFen } from "../notation/fen.js";
import { toRows } from "../render/board/text-grid.js";
import { labelAll } from "../render/labels.js";
import { MAX_CELLS } from "./limits.js";

/** Makes an answer's `board`. It refuses what is too large to include, so operations call it before they solve. */
export function describeBoard(board: Board, include: readonly string[] = []): BoardSummary {
  const summary = board.summarize();
  if (include.includes("cells")) {
    checkCellCount(board.size, MAX_CELLS);
    summary.squares = board.list();
    if (board.clues) summary.clues = board.listClues();
  }
  if (include.includes("fen")) {
    checkCellCount(board.area, MAX_CELLS);
    summary.fen = formatFen(toRows(board, ".", labelAll(board.list(), "#")).map((row) => row.join("")));
  }
  return summary;
}
