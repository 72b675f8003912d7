import { TourAnswer, TourOptions } from "../../../schemas/tours.js";
import type { Remedy } from "../../core/errors.js";
import { solveTour } from "../../core/tours/service.js";
import { boardBody } from "../../read/body.js";
import { tourPicture } from "../../render/tours/puzzle.js";
import { tourText, tourVerdict } from "../../render/tours/tour.js";
import { explainObstacle } from "../../render/tours/reasons.js";
import { describeBoard } from "../describe-board.js";
import { checkLimit, checkShowable, MAX_CELLS } from "../limits.js";
import { defineOperation } from "../operation.js";
import { PIECES_NOTE } from "../pieces-note.js";
import { verdictOfSearch, warnOfStop } from "../search.js";
import { readTourQuestion } from "./tour-question.js";

export const tour = defineOperation({
  name: "tour",
  path: "/leaper/tour",
  summary: "Find a tour that lands on every square once, or prove that there is none",
  notes: `${PIECES_NOTE} A rider cannot tour. Numbers on the board are clues, so a finished tour is checked and a puzzle is solved.`,
  body: boardBody,
  options: TourOptions,
  answer: TourAnswer,
  example: { json: { board: "4/4/4" }, text: "4/4/4\n" },
  read: readTourQuestion,
  solve: (question, { limit, count, effort, include }, { medium, given, warnings, onProgress, machine }) => {
    const { board } = question;
    const fewer = (most: number): Remedy => ["Use ", { option: "limit", value: Math.max(1, most) }, "."];
    const cause = `A list of tours holds at most ${MAX_CELLS} squares in all, and each of these has ${board.size}.`;
    if (limit > 1) checkLimit(limit * board.size, "cells", MAX_CELLS, cause, fewer(Math.floor(MAX_CELLS / board.size)));
    const repeats = limit > 1 ? { count: limit, fewer } : undefined;
    checkShowable({ cellCount: board.size, area: board.area, repeats }, medium);
    const summary = describeBoard(board, include);
    const { solution, obstacle, stopReason } = solveTour(question, { limit, count, effort, onProgress, machine });
    const goal = `all the tours were ${solution.tourCount === null ? "counted" : "listed"}`;
    warnOfStop(stopReason, `before ${solution.exists ? goal : "a tour was found or ruled out"}`, warnings);
    const listed = solution.tours?.length ?? limit;
    const isListWhole = (listed < limit && stopReason === undefined) || solution.tourCount === String(listed);
    const scene = { ...question, isListWhole, isPieceAssumed: !("leap" in given && given.leap) };
    const reason = obstacle ? explainObstacle(obstacle, scene) : null;
    return { solution: Object.assign(solution, { reason, board: summary }), scene };
  },
  text: tourText,
  picture: tourPicture,
  verdict: (answer, scene) => verdictOfSearch(answer, answer.tourCount, tourVerdict(answer, scene)),
});
