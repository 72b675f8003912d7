import type { CompareAnswer, ComparedPiece } from "../../schemas/leaper.js";
import type { ApiRequest } from "../api.js";
import { optionsOfText } from "../board/model.js";
import type { BoardSearch } from "../board/search.js";
import type { Choices } from "../choices.js";
import { EditButton } from "../page/controls.js";
import type { TabState } from "../puzzle.js";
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
  return piece === analysis?.piece && analysis.reach.problem !== undefined;
}

export function comparison(analysis: BoardAnalysis, state: TabState): BoardSearch<CompareAnswer> {
  const { captures, compared = [] } = state;
  const asked = [...compared.filter((piece) => !isRefused(piece, analysis)), ...usual];
  const requestFor = (piece: string[]): ApiRequest => ({
    path: "leaper/compare",
    options: { ...optionsOfText(state), captures: captures === true || undefined, piece },
  });
  const shown = JSON.stringify(analysis.reach.answer?.leaps);
  const removal = compared.length > 0 && (
    <EditButton change={{ search: "compare", compared: undefined }} class="quiet">
      Remove the added pieces
    </EditButton>
  );
  return {
    request: requestFor(asked),
    recovery: removal,
    progress: "Comparing pieces…",
    read: (answer) => {
      // One piece may have been asked for in two spellings, and two pieces may have been given one name.
      const rows = answer.pieces.map((one, i) => ({ ...one, spelling: asked[i], moves: JSON.stringify(one.leaps) }));
      const pieces = [...new Map(rows.map((one) => [one.name + one.moves, one])).values()];
      const isNameShared = (name: string): boolean => pieces.filter((one) => one.name === name).length > 1;
      const count = pieces.filter(({ covers }) => covers).length;
      return {
        tone: "plain",
        headline: `${count} of ${plural(pieces.length, "piece")} ${count === 1 ? "covers" : "cover"} the board`,
        summary: "Press a name to see its regions. To add a piece, choose it above and compare again.",
        body: (
          <>
            <div class="comparison" tabIndex={0} role="group" aria-label="The comparison">
              <table>
                <thead>
                  <tr>
                    <th scope="col">Piece</th>
                    {columns.map(([heading, title]) => (
                      <th scope="col" title={title}>
                        {heading}
                      </th>
                    ))}
                  </tr>
                </thead>
                <tbody>
                  {pieces.map((one) => (
                    <tr>
                      <th scope="row">
                        <EditButton
                          change={{ piece: one.spelling, search: "compare" }}
                          aria-pressed={one.moves === shown}
                        >
                          {isNameShared(one.name) ? one.spelling : one.name}
                        </EditButton>
                      </th>
                      {columns.map(([, , valueOf]) => (
                        <td>{valueOf(one)}</td>
                      ))}
                    </tr>
                  ))}
                </tbody>
              </table>
            </div>
            {removal}
          </>
        ),
        pictures: { shown: requestFor(pieces.map(({ spelling }) => spelling)) },
      };
    },
  };
}
