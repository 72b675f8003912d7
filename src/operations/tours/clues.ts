import { CluesAnswer, CluesOptions } from "../../../schemas/tours.js";
import { badOption } from "../../core/errors.js";
import { setPuzzle } from "../../core/tours/service.js";
import { plural } from "../../notation/words.js";
import { boardBody } from "../../read/body.js";
import { cluesPicture, puzzleText, puzzleVerdict } from "../../render/tours/puzzle.js";
import { explainObstacle } from "../../render/tours/reasons.js";
import { describeBoard } from "../describe-board.js";
import { checkShowable } from "../limits.js";
import { defineOperation } from "../operation.js";
import { PIECES_NOTE } from "../pieces-note.js";
import { verdictOfSearch, warnOfStop } from "../search.js";
import { checkPuzzleSize, readTourQuestion } from "./tour-question.js";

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
  solve: (question, options, { medium, warnings, onProgress, machine }) => {
    const { board } = question;
    const { level, atLeast, include } = options;
    if (atLeast > Math.max(2, board.size))
      throw badOption("atLeast", `The board has only ${plural(board.size, "square")} to put clues on.`);
    checkShowable({ cellCount: board.size, area: board.area }, medium);
    const summary = describeBoard(board, include);
    const { solution, obstacle, stopReason } = setPuzzle(question, { ...options, onProgress, machine });
    const goal = solution.exists ? "every clue was tested" : "a tour was found or ruled out";
    warnOfStop(stopReason, `before ${goal}`, warnings);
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
  text: puzzleText,
  picture: cluesPicture,
  verdict: (answer) => verdictOfSearch(answer, undefined, puzzleVerdict(answer)),
});
