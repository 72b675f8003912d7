import { LeaperAnswer, LeaperOptions } from "../../../schemas/leaper.js";
import { solveLeaper } from "../../core/leaper/service.js";
import { readBoard } from "../../read/board/board.js";
import { boardBody } from "../../read/body.js";
import { leaperPicture, leaperText } from "../../render/leaper/leaper.js";
import { describeBoard } from "../describe-board.js";
import { checkShowable } from "../limits.js";
import { defineOperation } from "../operation.js";

/** Each leaper that is listed costs a flood fill, and a board has no more candidates than squares. */
const MAX_LIGHT_LEAPERS = 100;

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
  isLight: (board, { limit }) => Math.min(board.size, limit) <= MAX_LIGHT_LEAPERS,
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
  warnOfText: ({ leapers, limitReached }, { limit }) =>
    limitReached && limit === undefined
      ? {
          code: "limit_reached",
          detail: `The list stops at ${leapers.length} leapers. Set a higher limit for any others.`,
        }
      : undefined,
  picture: leaperPicture,
  verdict: (answer) => {
    const line = leaperText(answer)[0];
    if (answer.leaper !== null) return { yes: true, line };
    return { yes: false, line, hint: "No one leap covers the board. `gridwalk compound` finds the fewest that do." };
  },
});
