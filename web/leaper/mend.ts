import type { Pair } from "../../schemas/common.js";
import type { MendAnswer } from "../../schemas/leaper.js";
import type { Choices } from "../choices.js";
import { editButton } from "../edit-button.js";
import type { SearchRequest, VerdictText } from "../puzzle.js";
import { plural } from "../words.js";
import { type BoardAnalysis, labelOf } from "./analysis.js";
import { formOf, writeSquare } from "./board-text.js";
import { drawAdded } from "./draw.js";

const MAX_NAMED = 24;

/** `rewrite` gives the change to the tab that puts these squares on the board. */
export function mendSearch(
  { options }: BoardAnalysis,
  { effort }: Choices,
  rewrite: (added: readonly Pair[]) => Choices & { text: string },
): SearchRequest {
  const request = { path: "leaper/mend", options: { ...options, from: undefined, effort } };
  return {
    request,
    progressLabel: "Looking for squares to add…",
    read: (answer: MendAnswer) => {
      const added = answer.added ?? [];
      return {
        verdict: mendVerdict(answer),
        body: [added.length > 0 && editButton(added.length === 1 ? "Add it" : "Add them", rewrite(added))],
        pictureRequest: request,
        isUndecided: answer.warnings.some(({ code }) => code === "effort_spent"),
        overlay: (geometry) => drawAdded(added, geometry),
      };
    },
  };
}

function mendVerdict(answer: MendAnswer): VerdictText {
  const { added, minimal, board } = answer;
  const piece = `the ${labelOf(answer)}`;
  if (added === null)
    return {
      tone: "no",
      headline: `No squares within the board's rectangle let ${piece} cover`,
      summary: "Squares outside the smallest rectangle that holds the board are not tried.",
    };
  const named =
    added.length > MAX_NAMED ? "" : `${added.map((square) => writeSquare(square, formOf(board))).join(" ")}. `;
  const summary = named + (minimal ? "No fewer will do." : "Fewer might do.");
  return { tone: "yes", headline: `With ${plural(added.length, "more square")}, ${piece} covers`, summary };
}
