import type { VNode } from "preact";
import type { TourAnswer } from "../../schemas/tours.js";
import { withOptions } from "../api.js";
import { drawTour, markObstacle, markTour } from "../board/draw.js";
import { labelOf } from "../board/model.js";
import type { BoardSearch } from "../board/search.js";
import { formOf, writeSquare } from "../board/text.js";
import type { Choices } from "../choices.js";
import { keyOf } from "../grid/cells.js";
import { EditButton } from "../page/controls.js";
import { undecided } from "../page/verdict.js";
import type { VerdictText } from "../puzzle.js";
import { plural } from "../words.js";
import type { BoardAnalysis } from "./analysis.js";
import { drawMoves } from "./reach.js";

/** A tour with more squares than this is not listed, because the list would be slow to lay out. */
const MAX_LISTED = 20_000;

export function tourSearch(analysis: BoardAnalysis, { search, effort }: Choices): BoardSearch<TourAnswer> {
  const { start, reach, options, model } = analysis;
  const isClosed = search === "closed";
  const isFixed = start !== undefined && !isClosed;
  const kind = isClosed
    ? "closed tour"
    : `tour${isFixed ? ` from ${writeSquare(start, formOf(analysis.answer.board))}` : ""}`;
  return {
    request: { path: "leaper/tour", options: { ...options, closed: isClosed || undefined, effort } },
    progress: `Looking for a ${kind}…`,
    read: (answer, request) => {
      const { exists, reason, tour } = answer;
      const apart = new Set(reason?.code === "separate_loops" ? reason.squares?.map(keyOf) : []);
      const body = (
        <>
          {listSquares(answer)}
          {apart.size > 0 && model && (
            <p class="hint">
              {reason?.confined && "The first group is marked •. "}The orange moves join the squares marked !, and the
              blue moves join the rest. A tour cannot cross over.
            </p>
          )}
          {isFixed && !exists && <EditButton change={{ search, from: undefined }}>Start anywhere</EditButton>}
        </>
      );
      if (exists === null) return { ...undecided(kind), body };
      return {
        ...tourVerdict(answer, kind, isClosed),
        body,
        pictures: { shown: request, answer: request, puzzle: withOptions(request, { view: "puzzle" }) },
        markers: tour ? markTour(tour) : markObstacle(reason),
        draw: (squares, geometry) => {
          if (tour) return drawTour(tour, isClosed, geometry);
          if (apart.size === 0 || reach.answer === undefined) return null;
          const [named, rest] = [true, false].map((isApart) =>
            squares.filter((one) => apart.has(keyOf(one)) === isApart),
          );
          return [drawMoves(rest, reach.answer, geometry), drawMoves(named, reach.answer, geometry, "moves apart")];
        },
      };
    },
  };
}

function listSquares({ tour, board }: TourAnswer): VNode | null {
  if (tour === null) return null;
  if (tour.length > MAX_LISTED) return <p class="hint">It is too long to list here. The command below gives it.</p>;
  return (
    <p class="tour-squares" tabIndex={0} role="group" aria-label="The tour's squares, in order">
      {tour.map((square) => writeSquare(square, formOf(board))).join(" ")}
    </p>
  );
}

function tourVerdict(answer: TourAnswer, kind: string, isClosed: boolean): VerdictText {
  const { exists, reason, board } = answer;
  const piece = `The ${labelOf(answer)}`;
  if (!exists) return { tone: "no", headline: `${piece} has no ${kind}`, summary: reason?.detail ?? "" };
  const summary = `It lands once on each of ${plural(board.squareCount, "square")}${isClosed ? ", and leaps back to the first" : ""}.`;
  return { tone: "yes", headline: `${piece} has a ${kind}`, summary };
}
