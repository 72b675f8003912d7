import { CompareAnswer, CompareOptions } from "../../schemas/leaper.js";
import { TooManyCells } from "../core/errors.js";
import { solveCompare } from "../core/leaper/service.js";
import { readBoard } from "../read/board/board.js";
import { boardBody } from "../read/body.js";
import { namePiece, readPiece } from "../read/options/piece.js";
import { comparePicture, compareText, compareVerdict } from "../render/compare.js";
import { checkBoardSize, checkDrawable, MAX_CELLS, MAX_COMPARED_SQUARES } from "./limits.js";
import { defineOperation } from "./operation.js";
import { PIECES_NOTE } from "./pieces-note.js";

/** Squares times leaps: a few pieces on a chessboard. */
const MOST_LIGHT_WORK = 1000;

export const compare = defineOperation({
  name: "compare",
  path: "/leaper/compare",
  summary: "Set pieces side by side on a board: their regions, mobility and diameter",
  notes: PIECES_NOTE,
  body: boardBody,
  options: CompareOptions,
  answer: CompareAnswer,
  example: { options: { piece: "wizard" }, json: { board: "4/4/4/4" }, text: "4/4/4/4\n" },
  read: (body, options, reading) => {
    const pieces = options.piece.map((value) => readPiece([value], "piece"));
    return {
      pieces: pieces.map((piece) => ({ piece, name: namePiece(piece) })),
      board: readBoard(body, options, reading),
    };
  },
  isLight: ({ board, pieces }) =>
    board.size <= 100 && board.size * pieces.flatMap(({ piece }) => piece).length <= MOST_LIGHT_WORK,
  solve: ({ board, pieces }, { include }, { view }) => {
    checkBoardSize(board.size, MAX_COMPARED_SQUARES, "A comparison");
    checkDrawable(board.size * pieces.length, view);
    const { solution, mobilities } = solveCompare(board, pieces, { cells: include === "cells", maxCells: MAX_CELLS });
    return { solution, scene: { board, mobilities } };
  },
  advise: (refusal) => {
    if (refusal instanceof TooManyCells)
      return "Each piece has a board of its own in the picture, so fewer pieces may fit.";
    return refusal.code === "timeout" ? "Fewer pieces take less time." : undefined;
  },
  text: compareText,
  picture: comparePicture,
  verdict: (answer) => ({ yes: true, line: compareVerdict(answer) }),
});
