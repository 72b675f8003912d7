import type { Pair } from "../../../schemas/common.js";
import { ReachAnswer, ReachOptions } from "../../../schemas/leaper.js";
import { checkCellCount } from "../../core/errors.js";
import { listLeaps } from "../../core/piece/directions.js";
import { solveReach } from "../../core/leaper/service.js";
import type { PieceQuestion } from "../../core/piece/question.js";
import { readBoard } from "../../read/board/board.js";
import { boardBody } from "../../read/body.js";
import { readPiece } from "../../read/options/piece.js";
import { readSquare } from "../../read/options/square.js";
import { reachPicture, reachText, reachVerdict } from "../../render/leaper/reach.js";
import { describeBoard } from "../describe-board.js";
import { checkShowable, LIGHT_REACH_WORK, MAX_CELLS } from "../limits.js";
import { defineOperation } from "../operation.js";
import { PIECES_NOTE } from "../pieces-note.js";

export const reach = defineOperation({
  name: "reach",
  path: "/leaper/reach",
  summary: "Show where one piece can go on a board, and in how many moves",
  notes: PIECES_NOTE,
  body: boardBody,
  options: ReachOptions,
  answer: ReachAnswer,
  example: { options: { leap: "knight" }, json: { board: "3/3/3" }, text: "3/3/3\n" },
  read: (body, options, context) => {
    const named = readPiece(options.leap, "leap", options.captures, context.warnings);
    const board = readBoard(body, options, context);
    const [from, to] = [readSquare(options.from, "from", board), readSquare(options.to, "to", board)];
    return Object.assign(named, { board, from, to });
  },
  isLight: ({ board, piece }, _options, medium) =>
    board.size * piece.length <= LIGHT_REACH_WORK && (medium !== "text" || board.area <= LIGHT_REACH_WORK),
  solve: (question, { include = [] }, { medium }) => {
    const { board } = question;
    const listsRegions = include.includes("regions");
    if (listsRegions) checkCellCount(board.size, MAX_CELLS);
    checkShowable({ cellCount: board.size, area: board.area }, medium);
    const summary = describeBoard(board, include);
    const moves = include.includes("moves") ? listMoves(question) : undefined;
    const listing = { distances: include.includes("distances"), maxCells: MAX_CELLS };
    const { solution, reach } = solveReach(question, listing);
    const { regions, dead } = listsRegions || medium !== "none" ? reach.list() : { regions: [], dead: [] };
    return {
      solution: Object.assign(solution, { board: summary }, listsRegions && { regions }, moves && { moves }),
      scene: Object.assign(question, { traversal: reach.traversal, regions, dead }),
    };
  },
  text: reachText,
  picture: reachPicture,
  verdict: (answer) => ({
    yes: answer.path === undefined ? answer.covers : answer.path !== null,
    line: reachVerdict(answer),
  }),
});

function listMoves({ board, piece }: PieceQuestion): Pair[][] {
  const moves: Pair[][] = [];
  for (const move of listLeaps(board, piece)) checkCellCount(moves.push(move), MAX_CELLS);
  return moves;
}
