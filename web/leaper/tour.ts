import type { TourAnswer } from "../../schemas/leaper.js";
import { spellPiece } from "../../src/notation/pieces.js";
import { withEffort, withOption } from "../api.js";
import type { Choices } from "../choices.js";
import { html } from "../dom.js";
import { editButton } from "../edit-button.js";
import type { Search, Verdict } from "../puzzle.js";
import { plural } from "../words.js";
import { paintTour } from "./board-art.js";
import { writeSquare } from "./board-text.js";
import { aboutBoard, type Survey, withPiece } from "./survey.js";

/** A longer list is slow to lay out. */
const MOST_LISTED = 20_000;

export function tourSearch(survey: Survey, choices: Choices): Search {
  const { search, effort } = choices;
  const {
    start,
    answer: { board },
  } = survey;
  const isClosed = search === "closed";
  const open = withPiece(aboutBoard("leaper/tour", choices), survey);
  const question = withEffort(isClosed ? withOption(open, "closed", "true") : open, effort);
  const isFixed = start !== undefined && !isClosed;
  const kind = isClosed ? "closed tour" : `tour${isFixed ? ` from ${writeSquare(start, board.form)}` : ""}`;
  return {
    question,
    doing: `Looking for a ${kind}…`,
    read: (answer: TourAnswer) => {
      const { tour, exists } = answer;
      const listed = tour !== null && tour.length <= MOST_LISTED;
      return {
        verdict: judgeTour(answer, kind, isClosed),
        body: [
          listed &&
            html(
              "p",
              { class: "route", tabindex: 0, role: "group", "aria-label": "The tour's squares, in order" },
              tour.map((square) => writeSquare(square, board.form)).join(" "),
            ),
          tour !== null &&
            !listed &&
            html("p", { class: "hint" }, "It is too long to list here. The command below gives it."),
          isFixed && exists !== true && editButton("Start anywhere", { search, from: undefined }),
        ],
        pictured: question,
        isUndecided: exists === null,
        overlay: exists === null ? undefined : (lattice) => paintTour(answer, isClosed, lattice),
      };
    },
  };
}

function judgeTour({ exists, reason, leaps, board }: TourAnswer, kind: string, isClosed: boolean): Verdict {
  const piece = `The ${spellPiece(leaps)}`;
  if (exists === null) {
    return {
      tone: "plain",
      headline: "Undecided",
      summary: `No ${kind} was found in the time, and none was ruled out.`,
    };
  }
  if (!exists) return { tone: "no", headline: `${piece} has no ${kind}`, summary: reason?.detail ?? "" };
  const summary = `It lands once on each of ${plural(board.squareCount, "square")}${isClosed ? ", and leaps back to the first" : ""}.`;
  return { tone: "yes", headline: `${piece} has a ${kind}`, summary };
}
