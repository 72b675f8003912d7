import type { Pair } from "../../schemas/common.js";
import type { CompoundAnswer, Leaper, LeaperAnswer, ReachAnswer } from "../../schemas/leaper.js";
import type { Problem } from "../../schemas/problem.js";
import { type Client, orProblem, type Question, withOption } from "../api.js";
import type { Choices } from "../choices.js";
import { keyOf } from "../grid/cells.js";
import { holds } from "../grid/sheet.js";
import { paperFor } from "./board-paper.js";

/** All that the service says of a board and a piece. */
export interface Survey {
  answer: LeaperAnswer;
  editable: boolean;
  /** The chosen piece's parts, or else those of the first piece that covers the board. */
  leaps: string[];
  /** The chosen start, unless it has been erased. */
  start: Pair | undefined;
  /** Asked only where no leaper covers the board. */
  compound: { answer?: CompoundAnswer; problem?: Problem };
  reach: { answer?: ReachAnswer; problem?: Problem };
  questions: Question[];
  pictured: Question;
}

/** A piece as it is typed: `1,2`, or `0,1 + 1,1` for a compound. */
export function pieceOf(leaps: readonly Leaper[]): string {
  return leaps.map(({ m, n }) => `${m},${n}`).join(" + ");
}

export function aboutBoard(path: string, { marks }: Choices): Question {
  return { path, options: marks === undefined ? [] : [["marks", marks]] };
}

export function withPiece(question: Question, { leaps, start }: Survey): Question {
  return withOption(withOption(question, "leap", ...leaps), "from", ...(start === undefined ? [] : [keyOf(start)]));
}

export async function surveyBoard(choices: Choices, client: Client): Promise<Survey> {
  const questions = [aboutBoard("leaper", choices)];
  const answer = await client.askWithCells<LeaperAnswer>(questions[0]);
  const { squares, form } = answer.board;
  const editable = squares !== undefined && holds(paperFor(form), squares);

  let compound: Survey["compound"] = {};
  if (answer.leaper === null) {
    questions.push(aboutBoard("leaper/compound", choices));
    compound = await orProblem(client.ask<CompoundAnswer>(questions[1]));
  }

  const best = answer.leaper === null ? (compound.answer?.leaps ?? []) : [answer.leaper];
  const leaps = ((choices.piece ?? "").trim() || pieceOf(best))
    .split("+")
    .map((leap) => leap.trim())
    .filter(Boolean);
  const start = squares?.find((square) => keyOf(square) === choices.from);
  const survey: Survey = { answer, editable, leaps, start, compound, reach: {}, questions, pictured: questions[0] };
  if (leaps.length === 0) return survey;
  const question = withPiece(aboutBoard("leaper/reach", choices), survey);
  questions.push(question);
  survey.reach = await orProblem(
    client.ask<ReachAnswer>(editable ? withOption(question, "include", "distances", "regions") : question),
  );
  if (survey.reach.answer !== undefined) survey.pictured = question;
  return survey;
}
