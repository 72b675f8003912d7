import { CompareAnswer, CompareOptions } from "../../../schemas/leaper.js";
import type { Remedy } from "../../core/errors.js";
import { solveCompare } from "../../core/leaper/service.js";
import { readBoard } from "../../read/board/board.js";
import { boardBody } from "../../read/body.js";
import { readPiece } from "../../read/options/piece.js";
import { comparePicture, compareText, compareVerdict } from "../../render/leaper/compare.js";
import { describeBoard } from "../describe-board.js";
import { checkBoardSize, checkShowable, lightCellsOf, MAX_COMPARED_SQUARES } from "../limits.js";
import { defineOperation } from "../operation.js";
import { PIECES_NOTE } from "../pieces-note.js";

/** A comparison is light up to this many squares times leaps, which is a few pieces on a chessboard. */
const MAX_LIGHT_WORK = 500;
const MAX_LIGHT_SQUARES = 100;

export const compare = defineOperation({
  name: "compare",
  path: "/leaper/compare",
  summary: "Set pieces side by side on a board: their regions, mobility and diameter",
  notes: PIECES_NOTE,
  body: boardBody,
  options: CompareOptions,
  answer: CompareAnswer,
  example: { options: { piece: "wizard" }, json: { board: "4/4/4/4" }, text: "4/4/4/4\n" },
  read: (body, options, context) => {
    const pieces = options.piece.map((value) => readPiece([value], "piece", options.captures, context.warnings));
    return { pieces, board: readBoard(body, options, context) };
  },
  isLight: ({ board, pieces }, _options, medium) =>
    board.size <= MAX_LIGHT_SQUARES &&
    board.size * pieces.length <= lightCellsOf(medium) &&
    board.size * pieces.flatMap(({ piece }) => piece).length <= MAX_LIGHT_WORK,
  solve: ({ board, pieces }, { include }, { medium }) => {
    checkBoardSize(board.size, MAX_COMPARED_SQUARES, "A comparison");
    const fewer = (most: number): Remedy => [`Or name at most ${most} pieces with `, { option: "piece" }, "."];
    checkShowable({ cellCount: board.size, repeats: { count: pieces.length, fewer } }, medium);
    const summary = describeBoard(board, include);
    const { solution, mobilities } = solveCompare(board, pieces);
    return { solution: Object.assign(solution, { board: summary }), scene: { board, mobilities } };
  },
  advise: ({ code }, { piece }) =>
    code === "timeout" && piece.length > 1 ? [["Name fewer pieces with ", { option: "piece" }, "."]] : [],
  text: compareText,
  picture: comparePicture,
  verdict: (answer) => ({ yes: true, line: compareVerdict(answer) }),
});
