import type { Pair } from "../../schemas/common.js";
import type { CompoundAnswer, Leaper, LeaperAnswer, ReachAnswer } from "../../schemas/leaper.js";
import type { Problem } from "../../schemas/problem.js";
import { type Client, orProblem, type ApiRequest, withOption } from "../api.js";
import type { Choices } from "../choices.js";
import { keyOf } from "../grid/cells.js";
import { isEditable } from "../grid/viewport.js";
import { gridSpecFor } from "./grid-spec.js";

/** The combined answers of the routes that the page calls for a board and a piece. */
export interface BoardAnalysis {
  answer: LeaperAnswer;
  editable: boolean;
  /** These are the leaps of the chosen piece, or else of the first piece that covers the board. */
  leaps: string[];
  /** The start is undefined if none was chosen, or if its square has been erased. */
  start: Pair | undefined;
  /** A compound is requested only if no single leaper covers the board. */
  compound: { answer?: CompoundAnswer; problem?: Problem };
  reach: { answer?: ReachAnswer; problem?: Problem };
  requests: ApiRequest[];
  pictureRequest: ApiRequest;
}

/** Writes a piece as a user would type it: `1,2`, or `0,1 + 1,1` for a compound. */
export function pieceOf(leaps: readonly Leaper[]): string {
  return leaps.map(({ m, n }) => `${m},${n}`).join(" + ");
}

export function boardRequest(path: string, { marks }: Choices): ApiRequest {
  return { path, options: marks === undefined ? [] : [["marks", marks]] };
}

export function withPiece(request: ApiRequest, { leaps, start }: BoardAnalysis): ApiRequest {
  return withOption(withOption(request, "leap", ...leaps), "from", ...(start === undefined ? [] : [keyOf(start)]));
}

export async function analyseBoard(choices: Choices, client: Client): Promise<BoardAnalysis> {
  const requests = [boardRequest("leaper", choices)];
  const answer = await client.askWithCells<LeaperAnswer>(requests[0]);
  const { squares, form } = answer.board;
  const editable = squares !== undefined && isEditable(gridSpecFor(form), squares);

  let compound: BoardAnalysis["compound"] = {};
  if (answer.leaper === null) {
    requests.push(boardRequest("leaper/compound", choices));
    compound = await orProblem(client.ask<CompoundAnswer>(requests[1]));
  }

  const best = answer.leaper === null ? (compound.answer?.leaps ?? []) : [answer.leaper];
  const leaps = ((choices.piece ?? "").trim() || pieceOf(best))
    .split("+")
    .map((leap) => leap.trim())
    .filter(Boolean);
  const start = squares?.find((square) => keyOf(square) === choices.from);
  const analysis: BoardAnalysis = {
    answer,
    editable,
    leaps,
    start,
    compound,
    reach: {},
    requests,
    pictureRequest: requests[0],
  };
  if (leaps.length === 0) return analysis;
  const request = withPiece(boardRequest("leaper/reach", choices), analysis);
  requests.push(request);
  analysis.reach = await orProblem(
    client.ask<ReachAnswer>(editable ? withOption(request, "include", "distances", "regions") : request),
  );
  if (analysis.reach.answer !== undefined) analysis.pictureRequest = request;
  return analysis;
}
