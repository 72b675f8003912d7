import { MendAnswer, MendOptions } from "../../../schemas/leaper.js";
import { badOption } from "../../core/errors.js";
import { findMending } from "../../core/leaper/service.js";
import { nameRide } from "../../core/piece/names.js";
import { findUnopposed } from "../../core/piece/piece.js";
import { readBoard } from "../../read/board/board.js";
import { boardBody } from "../../read/body.js";
import { readPiece } from "../../read/options/piece.js";
import { mendPicture, mendText, mendVerdict } from "../../render/leaper/mend.js";
import { describeBoard } from "../describe-board.js";
import { checkLimit, MAX_MENDED_PLACES } from "../limits.js";
import { defineOperation } from "../operation.js";
import { PIECES_NOTE } from "../pieces-note.js";

export const mend = defineOperation({
  name: "mend",
  path: "/leaper/mend",
  summary: "Find the fewest squares to add so that a piece covers a board",
  notes: `${PIECES_NOTE} To mend a board, a piece may not be lame, and each of its directions needs its opposite.`,
  body: boardBody,
  options: MendOptions,
  answer: MendAnswer,
  example: { options: { leap: "wazir" }, json: { board: "2*2/2*2" }, text: "2*2/2*2\n" },
  read: (body, options, context) => {
    const { piece, name } = readPiece(options.leap, "leap", options.captures, context.warnings);
    if (piece.some(({ lame }) => lame))
      throw badOption("leap", `A board cannot be mended for a lame piece, and ${name} is one.`);
    const unopposed = findUnopposed(piece);
    if (unopposed !== undefined) {
      const fact = `${name} goes [${unopposed.join()}], as [right, forward], and never back`;
      throw badOption("leap", `To mend a board, each direction needs its opposite, but ${fact}.`);
    }
    return { piece, name, board: readBoard(body, options, context) };
  },
  solve: ({ piece, name, board }, { effort, include }, { warnings, onProgress, machine }) => {
    const cause = `A board to mend has at most ${MAX_MENDED_PLACES} places in its bounding rectangle, and this one has ${board.area}.`;
    checkLimit(board.area, "cells", MAX_MENDED_PLACES, cause);
    const summary = describeBoard(board, include);
    const mending = findMending(board, piece, { effort, onProgress, machine });
    const { added, regionCount } = mending;
    const found = mending.added === null ? undefined : mending;
    const effortNeeded = found?.effortNeeded;
    const unproved = "The added squares are not proved the fewest";
    if (effortNeeded === Infinity)
      warnings.add(
        "memory_spent",
        `${unproved}, since so many regions would take more memory than GRIDWALK_SEARCH_MEMORY_BYTES allows. More effort will not help.`,
      );
    else if (effortNeeded !== undefined)
      warnings.add("effort_spent", `${unproved}. Finding the fewest takes effort=${effortNeeded}.`);
    const solution = {
      added,
      minimal: found !== undefined && effortNeeded === undefined,
      ...(summary.fen !== undefined && { fen: (found && describeBoard(found.mended, ["fen"]).fen) ?? null }),
      regionCount,
      name,
      leaps: piece.map(nameRide),
      board: summary,
    };
    return { solution, scene: { board, mending } };
  },
  text: mendText,
  picture: mendPicture,
  verdict: (answer) => ({ yes: answer.added !== null, line: mendVerdict(answer) }),
});
