import { CompoundAnswer, CompoundOptions } from "../../../schemas/leaper.js";
import { solveCompound } from "../../core/leaper/service.js";
import { formatLeaper } from "../../notation/pieces.js";
import { readBoard } from "../../read/board/board.js";
import { boardBody } from "../../read/body.js";
import { compoundPicture, compoundText } from "../../render/leaper/leaper.js";
import { describeBoard } from "../describe-board.js";
import { checkBoardSize, MAX_COMPOUND_SQUARES } from "../limits.js";
import { defineOperation } from "../operation.js";

const MAX_LIGHT_SQUARES = 10;

export const compound = defineOperation({
  name: "compound",
  path: "/leaper/compound",
  summary: "Find the fewest leaps that together cover a board",
  body: boardBody,
  options: CompoundOptions,
  answer: CompoundAnswer,
  example: {
    json: [
      [1, 1],
      [2, 2],
      [3, 2],
    ],
    text: "a1 b2 c2\n",
  },
  read: (body, options, context) => readBoard(body, options, context),
  isLight: (board) => board.size <= MAX_LIGHT_SQUARES,
  solve: (board, { include }, { onProgress }) => {
    checkBoardSize(board.size, MAX_COMPOUND_SQUARES, "The search for a compound");
    const summary = describeBoard(board, include);
    return { solution: Object.assign(solveCompound(board, onProgress), { board: summary }), scene: board };
  },
  text: compoundText,
  picture: compoundPicture,
  verdict: ({ leaps }) => ({ yes: true, line: leaps.map(formatLeaper).join(" + ") }),
});
