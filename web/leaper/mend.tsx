import type { MendAnswer } from "../../schemas/leaper.js";
import { labelOf, withSquares } from "../board/model.js";
import type { BoardSearch } from "../board/search.js";
import { type BoardModel, formOf, writeSquare } from "../board/text.js";
import { isEffortSpent } from "../page/verdict.js";
import type { TabState, VerdictText } from "../puzzle.js";
import { plural } from "../words.js";
import type { BoardAnalysis } from "./analysis.js";

const MAX_NAMED = 24;

export function mendSearch(
  { options, answer: { board } }: BoardAnalysis,
  state: TabState<BoardModel>,
  rewrite: (change: TabState<BoardModel>) => void,
): BoardSearch<MendAnswer> {
  return {
    request: { path: "leaper/mend", options: { ...options, from: undefined, effort: state.effort } },
    progress: "Looking for squares to add…",
    read: (answer, request) => {
      const added = answer.added ?? [];
      const { squares = [], clues = [] } = board;
      const model = { squares, clues, form: formOf(board) };
      const mended = withSquares({ ...state, model }, [...squares, ...added], [0, 0]);
      return {
        ...mendVerdict(answer),
        body: added.length > 0 && (
          <button
            type="button"
            onClick={() => {
              rewrite({ ...mended, model: undefined });
            }}
          >
            {added.length === 1 ? "Add it" : "Add them"}
          </button>
        ),
        pictures: { shown: request },
        isUndecided: isEffortSpent(answer),
        added,
        markers: added.map((square) => ({ square, kind: "reached", label: "+" })),
        draw: (_squares, { outline }) => <path class="added" d={outline(added)} />,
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
