import type { Pair } from "../../schemas/common.js";
import type { CompoundAnswer, Leaper, ReachAnswer } from "../../schemas/leaper.js";
import type { Problem } from "../../schemas/problem.js";
import { type Client, orProblem, type ApiRequest, type Options, withOptions } from "../api.js";
import { type BoardReading, optionsOfPiece, optionsOfText, readBoard } from "../board/model.js";
import { keyOf } from "../grid/cells.js";
import type { TabState } from "../puzzle.js";

/** The combined answers of the routes that the page calls for a board and a piece. */
export interface BoardAnalysis extends BoardReading {
  /** The analysis is of this text. */
  text: string;
  /** This is the piece that was typed, or else the first that covers the board. */
  piece: string;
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

export async function analyseBoard(state: TabState, client: Client): Promise<BoardAnalysis> {
  const textOptions = optionsOfText(state);
  const requests: ApiRequest[] = [{ path: "leaper", options: textOptions }];
  const reading = await readBoard(state, client);
  const { answer } = reading;

  let compound: BoardAnalysis["compound"] = {};
  if (answer.leaper === null) {
    requests.push({ path: "leaper/compound", options: textOptions });
    compound = await orProblem(client.ask<CompoundAnswer>(requests[1]));
  }

  const best = answer.leaper === null ? (compound.answer?.leaps ?? []) : [answer.leaper];
  const piece = state.piece?.trim() || pieceOf(best);
  const start = answer.board.squares?.find((square) => keyOf(square) === state.from);
  const options = { ...textOptions, ...optionsOfPiece({ ...state, piece }), from: start && keyOf(start) };
  const request = { path: "leaper/reach", options };
  let reach: BoardAnalysis["reach"] = {};
  if (options.leap.length > 0) {
    requests.push(request);
    const listing = withOptions(request, { include: ["distances", "regions"] });
    reach = await orProblem<ReachAnswer>(reading.model ? client.askWithList(listing, "moves") : client.ask(request));
  }
  const pictureRequest = reach.answer === undefined ? requests[0] : request;
  const warnings = reach.answer?.warnings ?? answer.warnings;
  return { ...reading, warnings, text: state.text, piece, start, options, compound, reach, requests, pictureRequest };
}
