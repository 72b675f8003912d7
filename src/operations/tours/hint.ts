import { HintAnswer, HintOptions } from "../../../schemas/tours.js";
import { solveHint } from "../../core/tours/service.js";
import { readAttempt } from "../../read/board/attempt.js";
import { puzzleBody } from "../../read/body.js";
import { hintPicture, hintText, hintVerdict } from "../../render/tours/hint.js";
import { explainObstacle } from "../../render/tours/reasons.js";
import { explainSteps } from "../../render/tours/steps.js";
import { describeBoard } from "../describe-board.js";
import { checkShowable } from "../limits.js";
import { defineOperation } from "../operation.js";
import { PIECES_NOTE } from "../pieces-note.js";
import { verdictOfSearch, warnOfStop } from "../search.js";
import { checkPuzzleSize, readTourQuestion } from "./tour-question.js";

const rows = ["1 _ _", "_ _ 4", "_ _ 9"];

export const hint = defineOperation({
  name: "hint",
  path: "/leaper/hint",
  summary: "Grade a number puzzle, find the mistakes in an attempt, and give the next step",
  notes: `${PIECES_NOTE} A rider cannot tour.`,
  body: puzzleBody,
  attachment: { flag: "attempt", description: "The solver's work so far, as a grid of the same shape." },
  options: HintOptions,
  answer: HintAnswer,
  example: { options: { leap: "numbrix" }, json: { board: rows }, text: `${rows.join("\n")}\n` },
  read: (body, options, context) => {
    const question = readTourQuestion(body, options, context, checkPuzzleSize);
    return { ...question, attempt: readAttempt(body, question.board, context) };
  },
  solve: (question, options, { medium, given, warnings, onProgress, machine }) => {
    const { board, attempt } = question;
    checkShowable({ cellCount: board.size, area: board.area }, medium);
    const summary = describeBoard(board, options.include);
    const { solution, obstacle, stopReason, found } = solveHint(question, attempt, { ...options, onProgress, machine });
    const goal = solution.unique ? "the grade and the steps were found" : "the solutions were known";
    warnOfStop(stopReason, `before ${goal}`, warnings);
    const scene = { ...question, isPieceAssumed: !("leap" in given && given.leap) };
    const reason = obstacle ? explainObstacle(obstacle, scene) : null;
    const steps = found ? explainSteps(found, scene) : [];
    return { solution: { ...solution, reason, steps, board: summary }, scene };
  },
  text: hintText,
  picture: hintPicture,
  verdict: (answer) => {
    const exists = answer.unique && answer.mistakes.length === 0;
    return verdictOfSearch({ ...answer, exists }, undefined, hintVerdict(answer));
  },
});
