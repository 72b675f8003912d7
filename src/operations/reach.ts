import { ReachAnswer, ReachOptions } from "../../schemas/leaper.js";
import { solveReach } from "../core/leaper/service.js";
import { readBoard } from "../read/board/board.js";
import { boardBody } from "../read/body.js";
import { readLeaps, readSquare } from "../read/options/piece.js";
import { reachPicture, reachText, reachVerdict } from "../render/reach.js";
import { checkDrawable, checkWritable, LIGHT_STEPS, MAX_CELLS } from "./limits.js";
import { defineOperation } from "./operation.js";

export const reach = defineOperation({
  name: "reach",
  path: "/leaper/reach",
  summary: "Show where one piece can go on a board, and in how many moves",
  body: boardBody,
  options: ReachOptions,
  answer: ReachAnswer,
  example: { options: { leap: "knight" }, json: { board: "3/3/3" }, text: "3/3/3\n" },
  read: (body, options, reading) => {
    const { leap, from, to } = options;
    const leaps = leap.flatMap(readLeaps);
    const board = readBoard(body, options, reading);
    return {
      board,
      leaps,
      from: from === undefined ? undefined : readSquare(from, "from", board.form),
      to: to === undefined ? undefined : readSquare(to, "to", board.form),
    };
  },
  isLight: ({ board, leaps }, _options, view) =>
    board.size * leaps.length <= LIGHT_STEPS && (view !== "text" || board.area <= LIGHT_STEPS),
  solve: (question, { include = [] }, { view }) => {
    const { board } = question;
    const listing = { cells: include.includes("cells"), distances: include.includes("distances"), maxCells: MAX_CELLS };
    const { solution, walk } = solveReach(question, listing);
    checkDrawable(board.size, view);
    checkWritable(board.area, view);
    return { solution, scene: { board, walk } };
  },
  text: reachText,
  picture: reachPicture,
  verdict: (answer) => ({
    yes: answer.path === undefined ? answer.covers : answer.path !== null,
    line: reachVerdict(answer),
  }),
});
