import { CluesAnswer, CluesOptions } from "../../../schemas/tours.js";
import { badOption, GridwalkError, overLimit } from "../../core/errors.js";
import type { Board } from "../../core/board/board.js";
import { setPuzzle } from "../../core/tours/service.js";
import { plural } from "../../notation/words.js";
import { boardBody } from "../../read/body.js";
import { cluesPicture, puzzleText, puzzleVerdict } from "../../render/tours/puzzle.js";
import { explainObstacle } from "../../render/tours/reasons.js";
import { describeBoard } from "../describe-board.js";
import { checkShowable, MAX_PUZZLE_SQUARES } from "../limits.js";
import { defineOperation } from "../operation.js";
import { PIECES_NOTE } from "../pieces-note.js";
import { adviseOnEffort, verdictOfSearch, warnOfStop } from "../search.js";
import { readTourQuestion } from "./tour-question.js";

export function checkPuzzleSize({ size }: Board): void {
  if (size <= MAX_PUZZLE_SQUARES) return;
  const cause = `A puzzle to set or to grade has at most ${MAX_PUZZLE_SQUARES} squares, and this board has ${size}.`;
  throw new GridwalkError("too_large", overLimit("squares", MAX_PUZZLE_SQUARES, cause));
}

export const clues = defineOperation({
  name: "clues",
  path: "/leaper/clues",
  summary: "Set a puzzle: pick a tour, and numbers that leave it the only one",
  notes: `${PIECES_NOTE} A rider cannot tour.`,
  body: boardBody,
  options: CluesOptions,
  answer: CluesAnswer,
  example: { options: { leap: "wazir" }, json: { board: "5x5" }, text: "5x5\n" },
  read: (body, options, context) => readTourQuestion(body, options, context, checkPuzzleSize),
  solve: (
    question,
    { seed, level, atLeast, symmetric, effort, include },
    { medium, warnings, onProgress, machine },
  ) => {
    const { board } = question;
    if (atLeast > Math.max(2, board.size))
      throw badOption("atLeast", `The board has only ${plural(board.size, "square")} to put clues on.`);
    checkShowable({ cellCount: board.size, area: board.area }, medium);
    const summary = describeBoard(board, include);
    const { solution, obstacle, stopReason } = setPuzzle(question, {
      seed,
      level,
      atLeast,
      symmetric,
      effort,
      onProgress,
      machine,
    });
    warnOfStop(
      stopReason,
      `before ${solution.exists ? "every clue was tested" : "a tour was found or ruled out"}`,
      warnings,
    );
    if (solution.grade !== null && solution.grade !== level) {
      const why = stopReason
        ? "within the effort"
        : `on this board${atLeast > 2 && !solution.minimal ? " with so many clues" : ""}`;
      warnings.add(
        "level_not_reached",
        `The puzzle is ${solution.grade}, since none of the level ${level} was found ${why}.`,
      );
    }
    const reason = obstacle ? explainObstacle(obstacle, question) : null;
    return { solution: Object.assign(solution, { reason, board: summary }), scene: question };
  },
  advise: adviseOnEffort,
  text: puzzleText,
  picture: cluesPicture,
  verdict: (answer) => verdictOfSearch(answer, undefined, puzzleVerdict(answer)),
});
