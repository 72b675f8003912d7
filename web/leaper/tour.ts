import type { TourAnswer } from "../../schemas/leaper.js";
import { formatPiece } from "../../src/notation/pieces.js";
import { withEffort, withOption } from "../api.js";
import type { Choices } from "../choices.js";
import { html } from "../dom.js";
import { editButton } from "../edit-button.js";
import { undecided } from "../page/verdict.js";
import type { Search, Verdict } from "../puzzle.js";
import { plural } from "../words.js";
import { drawTour } from "./draw.js";
import { writeSquare } from "./board-text.js";
import { boardRequest, type BoardAnalysis, withPiece } from "./analysis.js";

/** A tour with more squares than this is not listed, because the list would be slow to lay out. */
const MAX_LISTED = 20_000;

export function tourSearch(analysis: BoardAnalysis, choices: Choices): Search {
  const { search, effort } = choices;
  const { start } = analysis;
  const { board } = analysis.answer;
  const isClosed = search === "closed";
  const open = withPiece(boardRequest("leaper/tour", choices), analysis);
  const request = withEffort(isClosed ? withOption(open, "closed", "true") : open, effort);
  const isFixed = start !== undefined && !isClosed;
  const kind = isClosed ? "closed tour" : `tour${isFixed ? ` from ${writeSquare(start, board.form)}` : ""}`;
  return {
    request,
    progressLabel: `Looking for a ${kind}…`,
    read: (answer: TourAnswer) => {
      const { tour, exists } = answer;
      const listed = tour !== null && tour.length <= MAX_LISTED;
      return {
        verdict: tourVerdict(answer, kind, isClosed),
        body: [
          listed &&
            html(
              "p",
              { class: "tour-squares", tabindex: 0, role: "group", "aria-label": "The tour's squares, in order" },
              tour.map((square) => writeSquare(square, board.form)).join(" "),
            ),
          tour !== null &&
            !listed &&
            html("p", { class: "hint" }, "It is too long to list here. The command below gives it."),
          isFixed && exists !== true && editButton("Start anywhere", { search, from: undefined }),
        ],
        pictureRequest: request,
        isUndecided: exists === null,
        overlay: exists === null ? undefined : (geometry) => drawTour(answer, isClosed, geometry),
      };
    },
  };
}

function tourVerdict({ exists, reason, leaps, board }: TourAnswer, kind: string, isClosed: boolean): Verdict {
  const piece = `The ${formatPiece(leaps)}`;
  if (exists === null) return undecided(kind);
  if (!exists) return { tone: "no", headline: `${piece} has no ${kind}`, summary: reason?.detail ?? "" };
  const summary = `It lands once on each of ${plural(board.squareCount, "square")}${isClosed ? ", and leaps back to the first" : ""}.`;
  return { tone: "yes", headline: `${piece} has a ${kind}`, summary };
}
