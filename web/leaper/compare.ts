import type { CompareAnswer, ComparedPiece } from "../../schemas/leaper.js";
import type { Choices } from "../choices.js";
import { type Child, html } from "../dom.js";
import { editButton } from "../edit-button.js";
import type { Search } from "../puzzle.js";
import { plural } from "../words.js";
import type { BoardAnalysis } from "./analysis.js";

// prettier-ignore
const usual = ["wazir", "ferz", "dabbaba", "alfil", "knight", "camel", "zebra", "giraffe", "king", "bishop", "rook", "queen"];
/** The service compares at most 32 pieces, and the usual ones take 12 of those places. */
const MAX_ADDED = 20;

const formatRange = (min: number, max: number): string => (min === max ? String(min) : `${min}–${max}`);
const columns: [heading: string, meaning: string, (piece: ComparedPiece) => string][] = [
  ["Regions", "Groups of squares that it cannot leave", (piece) => `${piece.covers ? "✓ " : ""}${piece.regionCount}`],
  ["Dead", "Squares with no move", ({ deadCount }) => String(deadCount)],
  ["Moves", "From its worst square, and from its best", ({ mobility }) => formatRange(mobility.min, mobility.max)],
  ["Mean", "Moves from a square, on average", ({ mobility }) => mobility.mean.toFixed(1)],
  ["Diameter", "The most moves between two squares of a region", ({ diameter }) => String(diameter)],
];

/** Returns the pieces to add to the usual ones, including the chosen piece if the service accepted it. */
export function piecesToCompare(
  { compared = [], piece = "" }: Choices,
  { reach, leaps }: BoardAnalysis,
): string[] | undefined {
  const chosen = piece.trim() === "" || reach.answer === undefined ? [] : [leaps.join("+")];
  const added = [...new Set([...compared, ...chosen])].filter((name) => !usual.includes(name));
  return added.length === 0 ? undefined : added.slice(-MAX_ADDED);
}

export function comparison(analysis: BoardAnalysis, { marks, compared = [] }: Choices): Search {
  const request = { path: "leaper/compare", options: { marks, piece: [...compared, ...usual] } };
  const shown = JSON.stringify(analysis.reach.answer?.leaps);
  const removal = (): Child =>
    compared.length > 0 &&
    editButton("Remove the added pieces", { search: "compare", compared: undefined }, { class: "quiet" });
  return {
    request,
    recovery: removal(),
    progressLabel: "Comparing pieces…",
    read: (answer: CompareAnswer) => {
      // One piece may have been asked for in two spellings.
      const pieces = [...new Map(answer.pieces.map((one) => [one.name, one])).values()];
      const count = pieces.filter(({ covers }) => covers).length;
      const row = (one: ComparedPiece): Child => {
        const isShown = JSON.stringify(one.leaps) === shown;
        const name = editButton(one.name, { piece: one.name, search: "compare" }, { "aria-pressed": isShown });
        const values = columns.map(([, , valueOf]) => html("td", {}, valueOf(one)));
        return html("tr", {}, html("th", { scope: "row" }, name), ...values);
      };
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
        pictureRequest: request,
      };
    },
  };
}
