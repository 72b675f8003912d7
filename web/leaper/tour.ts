import type { TourAnswer } from "../../schemas/tours.js";
import { withOptions } from "../api.js";
import type { Choices } from "../choices.js";
import { type Child, html } from "../dom.js";
import { editButton } from "../edit-button.js";
import { undecided } from "../page/verdict.js";
import type { Handouts, SearchRequest, VerdictText } from "../puzzle.js";
import { plural } from "../words.js";
import { drawLoops, drawTour } from "./draw.js";
import { formOf, writeSquare } from "./board-text.js";
import { type BoardAnalysis, labelOf } from "./analysis.js";

/** A tour with more squares than this is not listed, because the list would be slow to lay out. */
const MAX_LISTED = 20_000;

const LOOPS_HINT =
  "The orange moves join the squares marked !, and the blue moves join the rest. A tour cannot cross over.";

/** A board with numbers is a puzzle for one of these, as a rule. */
const puzzlePieces = { "A knight's puzzle": "knight", Hidato: "king", Numbrix: "wazir" };

export function tourHandouts({ options }: BoardAnalysis, { search, effort }: Choices): Handouts {
  const answer = { path: "leaper/tour", options: { ...options, closed: search === "closed" || undefined, effort } };
  return { answer, puzzle: withOptions(answer, { view: "puzzle" }) };
}

export function tourSearch(analysis: BoardAnalysis, choices: Choices): SearchRequest {
  const {
    answer: { board },
    start,
    reach,
  } = analysis;
  const { clues = [], squares = [] } = board;
  const { search } = choices;
  const isClosed = search === "closed";
  const handouts = tourHandouts(analysis, choices);
  const isFixed = start !== undefined && !isClosed;
  const kind = isClosed ? "closed tour" : `tour${isFixed ? ` from ${writeSquare(start, formOf(board))}` : ""}`;
  // A second tour is what tells one solution from several.
  const isPuzzle = clues.length > 0 && clues.length < squares.length;
  return {
    request: isPuzzle ? withOptions(handouts.answer, { limit: 2 }) : handouts.answer,
    progressLabel: `Looking for a ${kind}…`,
    read: (answer: TourAnswer) => {
      const { exists, reason } = answer;
      const anywhere = isFixed && exists !== true && editButton("Start anywhere", { search, from: undefined });
      const otherPieces = Object.entries(puzzlePieces).flatMap(([label, piece]) =>
        piece === answer.name ? [] : editButton(label, { piece, search }),
      );
      const apart = reason?.code === "separate_loops" ? reason.squares : undefined;
      return {
        verdict: clues.length > 0 ? puzzleVerdict(answer) : tourVerdict(answer, kind, isClosed),
        body: [
          listSquares(answer),
          apart !== undefined && analysis.editable && html("p", { class: "hint" }, LOOPS_HINT),
          anywhere,
          clues.length > 0 && exists === false && html("div", { class: "row" }, "Try it as", ...otherPieces),
        ],
        pictureRequest: handouts.answer,
        handouts,
        isUndecided: exists === null || answer.warnings.some(({ code }) => code === "effort_spent"),
        overlay:
          exists === null
            ? undefined
            : (geometry) => [
                ...(apart && reach.answer ? drawLoops(squares, apart, reach.answer, geometry) : []),
                ...drawTour(answer, isClosed, clues, geometry),
              ],
      };
    },
  };
}

function puzzleVerdict(answer: TourAnswer): VerdictText {
  const { exists, reason, tours, warnings } = answer;
  const piece = `the ${labelOf(answer)}`;
  if (exists === null) return undecided("solution");
  if (tours === undefined)
    return {
      tone: exists ? "yes" : "no",
      headline: `The numbers are ${exists ? "a" : "no"} tour by ${piece}`,
      summary: reason?.detail ?? "Every move is right.",
    };
  if (!exists) return { tone: "no", headline: `No solution for ${piece}`, summary: reason?.detail ?? "" };
  if (tours.length > 1)
    return {
      tone: "plain",
      headline: `Several solutions for ${piece}`,
      summary: "This is one of them. More numbers would leave fewer.",
    };
  if (warnings.some(({ code }) => code.endsWith("_spent")))
    return {
      tone: "plain",
      headline: `A solution for ${piece}`,
      summary: "No other was found in the time, and none was ruled out.",
    };
  return { tone: "yes", headline: `One solution for ${piece}`, summary: "No other tour fits the numbers." };
}

function listSquares({ tour, board }: TourAnswer): Child {
  if (tour === null) return false;
  if (tour.length > MAX_LISTED)
    return html("p", { class: "hint" }, "It is too long to list here. The command below gives it.");
  const attributes = {
    class: "tour-squares",
    tabindex: 0,
    role: "group",
    "aria-label": "The tour's squares, in order",
  };
  return html("p", attributes, tour.map((square) => writeSquare(square, formOf(board))).join(" "));
}

function tourVerdict(answer: TourAnswer, kind: string, isClosed: boolean): VerdictText {
  const { exists, reason, board } = answer;
  const piece = `The ${labelOf(answer)}`;
  if (exists === null) return undecided(kind);
  if (!exists) return { tone: "no", headline: `${piece} has no ${kind}`, summary: reason?.detail ?? "" };
  const summary = `It lands once on each of ${plural(board.squareCount, "square")}${isClosed ? ", and leaps back to the first" : ""}.`;
  return { tone: "yes", headline: `${piece} has a ${kind}`, summary };
}
