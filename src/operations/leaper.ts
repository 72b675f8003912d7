import { LeaperAnswer, LeaperOptions } from "../../schemas/leaper.js";
import { solveLeaper } from "../core/leaper/service.js";
import { readBoard } from "../read/board/board.js";
import { boardBody } from "../read/body.js";
import { leaperPicture, leaperText } from "../render/leaper.js";
import { describeBoard } from "./describe-board.js";
import { checkShowable } from "./limits.js";
import { defineOperation } from "./operation.js";

export const leaper = defineOperation({
  name: "leaper",
  path: "/leaper",
  summary: "Find the (m,n)-leapers that can reach every square of a board",
  body: boardBody,
  options: LeaperOptions,
  answer: LeaperAnswer,
  example: {
    json: [
      [1, 1],
      [2, 3],
      [4, 4],
      [5, 2],
    ],
    text: "a1 b3 d4 e2\n",
  },
  read: (body, options, context) => readBoard(body, options, context),
  isLight: () => true,
  solve: (board, { limit, include }, { medium }) => {
    checkShowable({ cellCount: board.size }, medium);
    const summary = describeBoard(board, include);
    // Adding fields to a spread copy is slow in V8: it would take a tenth of the time of a small request.
    return { solution: Object.assign(solveLeaper(board, limit), { board: summary }), scene: board };
  },
  // With the usual limit, the time went on leaps that fail, and a lower one would not help.
  advise: ({ code }, { limit }) =>
    code === "timeout" && limit > LeaperOptions.properties.limit.default
      ? [["A lower ", { option: "limit" }, " ends the search sooner, if that many leapers cover the board."]]
      : [],
  text: leaperText,
  picture: leaperPicture,
  verdict: (answer) => {
    const line = leaperText(answer)[0];
    if (answer.leaper !== null) return { yes: true, line };
    return { yes: false, line, hint: "No one leap covers the board. `gridwalk compound` finds the fewest that do." };
  },
});
