import { BoardBody } from "../../schemas/common.js";
import {
  CompoundAnswer,
  CompoundOptions,
  LeaperAnswer,
  LeaperOptions,
  ReachAnswer,
  ReachOptions,
} from "../../schemas/leaper.js";
import { checkCellCount, checkIncluded } from "../core/errors.js";
import type { Board } from "../core/leaper/board/board.js";
import { type ReachQuestion, solveCompound, solveLeaper, solveReach } from "../core/leaper/service.js";
import { type DecodedBoard, readBoard } from "../read/board/board.js";
import { readLeaps, readSquare } from "../read/options/piece.js";
import { spellLeaper } from "../render/chessboard.js";
import { compoundPicture, compoundText, leaperPicture, leaperText } from "../render/leaper.js";
import { reachPicture, reachText, reachVerdict } from "../render/reach.js";
import { LIGHT_CELLS, MAX_CELLS, MAX_COMPOUND_SQUARES } from "./limits.js";
import type { Filled, Operation } from "./operation.js";

const body = { kind: "board", schema: BoardBody } as const;

function drawable(board: Board): Board {
  checkIncluded(board.size, MAX_CELLS);
  return board;
}

/** The cells of a board drawn in text, blank ones included. */
function areaOf(board: Board): number {
  const { width, height } = board.summarize();
  return width * height;
}

export const leaper: Operation<DecodedBoard, Filled<LeaperOptions, "limit">, Board, LeaperAnswer> = {
  name: "leaper",
  path: "/leaper",
  summary: "Find the (m,n)-leapers that can reach every square of a board",
  body,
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
  read: (sent, { input }, reading) => readBoard(sent, input, reading),
  solve: (board, { limit, include }) => solveLeaper(board, limit, { cells: include === "cells", maxCells: MAX_CELLS }),
  adviseOnTimeout: ({ limit }) => (limit > 1 ? `A limit lower than ${limit} ends the search sooner.` : undefined),
  text: leaperText,
  picture: (answer, board) => leaperPicture(answer, drawable(board)),
  verdict: (answer) => {
    const line = leaperText(answer)[0];
    if (answer.leaper === null) {
      return { yes: false, line, hint: "No one leap covers the board. `gridwalk compound` finds the fewest that do." };
    }
    return { yes: true, line };
  },
};

export const reach: Operation<DecodedBoard, ReachOptions, ReachQuestion, ReachAnswer> = {
  name: "reach",
  path: "/leaper/reach",
  summary: "Show where one piece can go on a board, and in how many moves",
  body,
  options: ReachOptions,
  answer: ReachAnswer,
  example: { options: { leap: "knight" }, json: { board: "3/3/3" }, text: "3/3/3\n" },
  read: (sent, { leap, from, to, input }, reading) => {
    const leaps = leap.flatMap(readLeaps);
    const board = readBoard(sent, input, reading);
    return {
      board,
      leaps,
      from: from === undefined ? undefined : readSquare(from, "from", board.form),
      to: to === undefined ? undefined : readSquare(to, "to", board.form),
    };
  },
  isHeavy: ({ board, leaps }, _options, format) =>
    board.size * leaps.length > 10 * LIGHT_CELLS || (format === "text" && areaOf(board) > 10 * LIGHT_CELLS),
  solve: (question, { include = [] }) =>
    solveReach(question, {
      cells: include.includes("cells"),
      distances: include.includes("distances"),
      maxCells: MAX_CELLS,
    }),
  text: (answer, { board }) => {
    checkCellCount(areaOf(board), MAX_CELLS, "A board drawn in text, with its blanks,", "Ask for JSON or SVG.");
    return reachText(answer, board);
  },
  picture: (answer, { board }) => reachPicture(answer, drawable(board)),
  verdict: (answer) => ({
    yes: answer.path === undefined ? answer.covers : answer.path !== null,
    line: reachVerdict(answer),
  }),
};

export const compound: Operation<DecodedBoard, CompoundOptions, Board, CompoundAnswer> = {
  name: "compound",
  path: "/leaper/compound",
  summary: "Find the fewest leaps that together cover a board",
  body,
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
  read: (sent, { input }, reading) => readBoard(sent, input, reading),
  isHeavy: (board) => board.size > 10,
  solve: (board, { include }) =>
    solveCompound(board, MAX_COMPOUND_SQUARES, { cells: include === "cells", maxCells: MAX_CELLS }),
  text: compoundText,
  picture: compoundPicture,
  verdict: ({ leaps }) => ({ yes: true, line: leaps.map(spellLeaper).join(" + ") }),
};
