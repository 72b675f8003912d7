import type { Pair } from "../../schemas/common.js";
import type { CompoundAnswer, Leaper, LeaperAnswer, ReachAnswer } from "../../schemas/leaper.js";
import type { Problem } from "../../schemas/problem.js";
import { formatPiece } from "../../src/notation/pieces.js";
import { type Client, orProblem, type ApiRequest, type Options, withOptions } from "../api.js";
import type { Choices } from "../choices.js";
import { keyOf } from "../grid/cells.js";
import { isEditable } from "../grid/viewport.js";
import { formOf, gridSpecFor } from "./board-text.js";

/** The combined answers of the routes that the page calls for a board and a piece. */
export interface BoardAnalysis {
  answer: LeaperAnswer;
  editable: boolean;
  /** This is the piece as it stood in its field. */
  typed: string;
  /** The start is undefined if none was chosen, or if its square has been erased. */
  start: Pair | undefined;
  /** These options name the signs, the piece and the start, for any request about that piece. */
  options: Options;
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

/** Names a piece as the user did, except that a single leap that has a customary name is shown with it too. */
export function labelOf({ name, leaps }: Pick<ReachAnswer, "name" | "leaps">): string {
  return leaps.length === 1 && leaps[0].name === name ? formatPiece(leaps) : name;
}

export async function analyseBoard(choices: Choices, client: Client): Promise<BoardAnalysis> {
  const { marks } = choices;
  const requests: ApiRequest[] = [{ path: "leaper", options: { marks } }];
  const answer = await client.askWithList<LeaperAnswer>(requests[0], "cells");
  const { squares } = answer.board;
  const editable = squares !== undefined && isEditable(gridSpecFor(formOf(answer.board)), squares);

  let compound: BoardAnalysis["compound"] = {};
  if (answer.leaper === null) {
    requests.push({ path: "leaper/compound", options: { marks } });
    compound = await orProblem(client.ask<CompoundAnswer>(requests[1]));
  }

  // A numbered board is solved as a knight's puzzle unless a piece is chosen, so that is the piece to describe.
  const leaper = (answer.board.clues && answer.leapers.find(({ name }) => name === "knight")) ?? answer.leaper;
  const best = leaper === null ? (compound.answer?.leaps ?? []) : [leaper];
  const typed = choices.piece?.trim() ?? "";
  // A name of one's own is for the whole piece, so such a piece is not split.
  const leaps = (typed.includes(":") ? [typed] : (typed || pieceOf(best)).split("+"))
    .map((leap) => leap.trim())
    .filter(Boolean);
  const start = squares?.find((square) => keyOf(square) === choices.from);
  const options = { marks, leap: leaps, captures: choices.captures === true || undefined, from: start && keyOf(start) };
  const request = { path: "leaper/reach", options };
  let reach: BoardAnalysis["reach"] = {};
  if (leaps.length > 0) {
    requests.push(request);
    const listing = withOptions(request, { include: ["distances", "regions"] });
    reach = await orProblem<ReachAnswer>(editable ? client.askWithList(listing, "moves") : client.ask(request));
  }
  const pictureRequest = reach.answer === undefined ? requests[0] : request;
  return { answer, editable, typed, start, options, compound, reach, requests, pictureRequest };
}
