import type { CompareAnswer, ComparedPiece } from "../../schemas/leaper.js";
import { withOption } from "../api.js";
import type { Choices } from "../choices.js";
import { type Child, html } from "../dom.js";
import { editButton } from "../edit-button.js";
import type { Search } from "../puzzle.js";
import { plural } from "../words.js";
import { aboutBoard, type Survey } from "./survey.js";

// prettier-ignore
const usual = ["wazir", "ferz", "dabbaba", "alfil", "knight", "camel", "zebra", "giraffe", "king", "bishop", "rook", "queen"];
/** The service compares 32 at a time. */
const MOST_ADDED = 20;

const columns: [heading: string, meaning: string, (piece: ComparedPiece) => string][] = [
  [
    "Regions",
    "Groups of squares that it cannot leave",
    ({ covers, regionCount }) => `${covers ? "✓ " : ""}${regionCount}`,
  ],
  ["Dead", "Squares with no move", ({ deadCount }) => String(deadCount)],
  [
    "Moves",
    "From its worst square, and from its best",
    ({ mobility: { min, max } }) => (min === max ? String(min) : `${min}–${max}`),
  ],
  ["Mean", "Moves from a square, on average", ({ mobility }) => mobility.mean.toFixed(1)],
  ["Diameter", "The most moves between two squares of a region", ({ diameter }) => String(diameter)],
];

/** The added pieces, with the chosen one among them if it is sound and not there already. */
export function joinComparison({ compared = [], piece = "" }: Choices, { reach, leaps }: Survey): string[] | undefined {
  const inHand = piece.trim() === "" || reach.answer === undefined ? [] : [leaps.join("+")];
  const added = [...new Set([...compared, ...inHand])].filter((name) => !usual.includes(name));
  return added.length === 0 ? undefined : added.slice(-MOST_ADDED);
}

export function comparison(survey: Survey, choices: Choices): Search {
  const { compared = [] } = choices;
  const question = withOption(aboutBoard("leaper/compare", choices), "piece", ...compared, ...usual);
  const shown = JSON.stringify(survey.reach.answer?.leaps);
  const removal = (): Child =>
    compared.length > 0 &&
    editButton("Remove the added pieces", { search: "compare", compared: undefined }, { class: "quiet" });
  return {
    question,
    wayBack: removal(),
    doing: "Comparing pieces…",
    read: (answer: CompareAnswer) => {
      // One piece may have been asked for in two spellings.
      const pieces = [...new Map(answer.pieces.map((one) => [one.name, one])).values()];
      const count = pieces.filter(({ covers }) => covers).length;
      const row = (one: ComparedPiece): Child =>
        html(
          "tr",
          {},
          html(
            "th",
            { scope: "row" },
            editButton(
              one.name,
              { piece: one.name, search: "compare" },
              { "aria-pressed": JSON.stringify(one.leaps) === shown },
            ),
          ),
          ...columns.map(([, , valueOf]) => html("td", {}, valueOf(one))),
        );
      const headings = columns.map(([heading, title]) => html("th", { scope: "col", title }, heading));
      const table = html(
        "table",
        {},
        html("thead", {}, html("tr", {}, html("th", { scope: "col" }, "Piece"), ...headings)),
        html("tbody", {}, ...pieces.map(row)),
      );
      return {
        verdict: {
          tone: "plain",
          headline: `${count} of ${plural(pieces.length, "piece")} ${count === 1 ? "covers" : "cover"} the board`,
          summary: "Press a name to see its regions. To add a piece, choose it above and compare again.",
        },
        body: [html("div", { class: "comparison" }, table), removal()],
        pictured: question,
      };
    },
  };
}
