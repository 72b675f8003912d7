import type { CompareAnswer, ComparedPiece } from "../../schemas/leaper.js";
import type { ApiRequest } from "../api.js";
import type { Choices } from "../choices.js";
import { type Child, html } from "../dom.js";
import { editButton } from "../edit-button.js";
import type { SearchRequest } from "../puzzle.js";
import { plural } from "../words.js";
import type { BoardAnalysis } from "./analysis.js";

// prettier-ignore
const usual = ["wazir", "ferz", "dabbaba", "alfil", "knight", "camel", "zebra", "giraffe", "king", "bishop", "rook", "queen"];
/** The service compares at most 32 pieces, and the usual ones take 12 of those places. */
const MAX_ADDED = 20;

const formatRange = (min: number, max: number): string => (min === max ? String(min) : `${min}–${max}`);
const columns: [heading: string, meaning: string, (piece: ComparedPiece) => string][] = [
  [
    "Regions",
    "Largest sets of squares in which it can go from any to any other",
    (piece) => `${piece.covers ? "✓ " : ""}${piece.regionCount}`,
  ],
  ["Dead", "Squares with no move", ({ deadCount }) => String(deadCount)],
  ["Colour-bound", "It never leaves the colour that it starts on", ({ colourBound }) => (colourBound ? "yes" : "no")],
  ["Moves", "From its worst square, and from its best", ({ mobility }) => formatRange(mobility.min, mobility.max)],
  ["Mean", "Moves from a square, on average", ({ mobility }) => mobility.mean.toFixed(1)],
  ["Diameter", "The most moves between two squares of a region", ({ diameter }) => String(diameter)],
];

/** Returns the pieces to add to the usual ones, with the chosen piece unless the service is known to refuse it. */
export function piecesToCompare(
  { compared = [], piece = "" }: Choices,
  analysis: BoardAnalysis | undefined,
): string[] | undefined {
  const added = [...new Set([...compared, piece.trim()])].filter(
    (name) => name !== "" && !usual.includes(name) && !isRefused(name, analysis),
  );
  return added.length === 0 ? undefined : added.slice(-MAX_ADDED);
}

function isRefused(piece: string, analysis: BoardAnalysis | undefined): boolean {
  return piece === analysis?.typed && analysis.reach.problem !== undefined;
}

export function comparison(analysis: BoardAnalysis, { marks, compared = [] }: Choices): SearchRequest {
  const asked = [...compared.filter((piece) => !isRefused(piece, analysis)), ...usual];
  const requestFor = (piece: string[]): ApiRequest => ({
    path: "leaper/compare",
    options: { marks, captures: analysis.options.captures, piece },
  });
  const shown = JSON.stringify(analysis.reach.answer?.leaps);
  const removal = (): Child =>
    compared.length > 0 &&
    editButton("Remove the added pieces", { search: "compare", compared: undefined }, { class: "quiet" });
  return {
    request: requestFor(asked),
    recovery: removal(),
    progressLabel: "Comparing pieces…",
    read: (answer: CompareAnswer) => {
      // One piece may have been asked for in two spellings.
      const byName = new Map(answer.pieces.map((one, i) => [one.name, { ...one, spelling: asked[i] }]));
      const pieces = [...byName.values()];
      const request = requestFor(pieces.map(({ spelling }) => spelling));
      const count = pieces.filter(({ covers }) => covers).length;
      const row = (one: (typeof pieces)[number]): Child => {
        const isShown = JSON.stringify(one.leaps) === shown;
        const name = editButton(one.name, { piece: one.spelling, search: "compare" }, { "aria-pressed": isShown });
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
        body: [
          html("div", { class: "comparison", tabindex: 0, role: "group", "aria-label": "The comparison" }, table),
          removal(),
        ],
        request,
        pictureRequest: request,
      };
    },
  };
}
