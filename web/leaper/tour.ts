import type { TourAnswer } from "../../schemas/tour.js";
import { formatPiece } from "../../src/notation/pieces.js";
import type { Choices } from "../choices.js";
import { type Child, html } from "../dom.js";
import { editButton } from "../edit-button.js";
import { undecided } from "../page/verdict.js";
import type { Search, Verdict } from "../puzzle.js";
import { plural } from "../words.js";
import { drawTour } from "./draw.js";
import { formOf, writeSquare } from "./board-text.js";
import type { BoardAnalysis } from "./analysis.js";

/** A tour with more squares than this is not listed, because the list would be slow to lay out. */
const MAX_LISTED = 20_000;

export function tourSearch({ answer: { board }, start, options }: BoardAnalysis, { search, effort }: Choices): Search {
  const isClosed = search === "closed";
  const request = { path: "leaper/tour", options: { ...options, closed: isClosed || undefined, effort } };
  const isFixed = start !== undefined && !isClosed;
  const kind = isClosed ? "closed tour" : `tour${isFixed ? ` from ${writeSquare(start, formOf(board))}` : ""}`;
  return {
    request,
    progressLabel: `Looking for a ${kind}…`,
    read: (answer: TourAnswer) => {
      const { exists } = answer;
      const anywhere = isFixed && exists !== true && editButton("Start anywhere", { search, from: undefined });
      return {
        verdict: tourVerdict(answer, kind, isClosed),
        body: [listSquares(answer), anywhere],
        pictureRequest: request,
        isUndecided: exists === null,
        overlay: exists === null ? undefined : (geometry) => drawTour(answer, isClosed, geometry),
      };
    },
  };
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

function tourVerdict({ exists, reason, leaps, board }: TourAnswer, kind: string, isClosed: boolean): Verdict {
  const piece = `The ${formatPiece(leaps)}`;
  if (exists === null) return undecided(kind);
  if (!exists) return { tone: "no", headline: `${piece} has no ${kind}`, summary: reason?.detail ?? "" };
  const summary = `It lands once on each of ${plural(board.squareCount, "square")}${isClosed ? ", and leaps back to the first" : ""}.`;
  return { tone: "yes", headline: `${piece} has a ${kind}`, summary };
}
