import { TourAnswer, TourOptions } from "../../schemas/leaper.js";
import { badOption } from "../core/errors.js";
import { solveTour } from "../core/leaper/service.js";
import { readBoard } from "../read/board/board.js";
import { boardBody } from "../read/body.js";
import { namePiece, readPiece } from "../read/options/piece.js";
import { readSquare } from "../read/options/square.js";
import { tourPicture, tourText, tourVerdict } from "../render/tour.js";
import { explainObstacle } from "../render/tour-reasons.js";
import { describeBoard } from "./describe-board.js";
import { checkShowable } from "./limits.js";
import { defineOperation } from "./operation.js";
import { PIECES_NOTE } from "./pieces-note.js";
import { adviseOnEffort, verdictOfSearch, warnOfStop } from "./search.js";

export const tour = defineOperation({
  name: "tour",
  path: "/leaper/tour",
  summary: "Find a tour that lands on every square once, or prove that there is none",
  notes: `${PIECES_NOTE} A rider cannot tour.`,
  body: boardBody,
  options: TourOptions,
  answer: TourAnswer,
  example: { json: { board: "4/4/4" }, text: "4/4/4\n" },
  read: (body, options, context) => {
    const piece = readPiece(options.leap, "leap");
    const { closed } = options;
    if (piece.some(({ range }) => range > 1)) {
      throw badOption("leap", `A tour is made of single leaps, and ${namePiece(piece)} is a rider.`);
    }
    if (closed && options.to !== undefined) {
      const remedy = ["Leave out ", { option: "to" }, " or ", { option: "closed" }, "."];
      throw badOption("to", "A closed tour has no last square to choose.", remedy);
    }
    const board = readBoard(body, options, context);
    const [from, to] = [readSquare(options.from, "from", board), readSquare(options.to, "to", board)];
    if (to !== undefined && String(to) === String(from) && board.size > 1) {
      const remedy = [
        "To come back to the start, replace ",
        { option: "to" },
        " by ",
        { option: "closed", value: true },
        ".",
      ];
      throw badOption("to", "A tour lands on no square twice, so it cannot end where it starts.", remedy);
    }
    return { board, piece, closed, from, to };
  },
  solve: (question, { count, effort, include }, { view, warnings, onProgress }) => {
    const { board } = question;
    checkShowable({ cellCount: board.size, area: board.area }, view);
    const summary = describeBoard(board, include);
    const { solution, obstacle, stopReason } = solveTour(question, { count, effort, onProgress });
    warnOfStop(
      stopReason,
      `before ${solution.exists ? "all the tours were counted" : "a tour was found or ruled out"}`,
      warnings,
    );
    const scene = { ...question, name: namePiece(question.piece) };
    const reason = obstacle ? explainObstacle(obstacle, scene) : null;
    return { solution: { ...solution, reason, board: summary }, scene };
  },
  advise: adviseOnEffort,
  text: tourText,
  picture: tourPicture,
  verdict: (answer, scene) => verdictOfSearch(answer, answer.tourCount, tourVerdict(answer, scene)),
});
