import type { CompoundAnswer, Leaper, LeaperAnswer, ReachAnswer } from "../../schemas/leaper.js";
import type { Problem } from "../../schemas/problem.js";
import { type Client, orProblem, type Question, withOption } from "../api.js";
import { keyOf } from "../grid/cells.js";
import type { Draft } from "../puzzle.js";
import { isEditable } from "./board-frame.js";

/** All that the service says of a board and a piece. */
export interface Survey {
  answer: LeaperAnswer;
  editable: boolean;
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

export async function surveyBoard({ piece = "", from }: Draft, client: Client): Promise<Survey> {
  const questions: Question[] = [{ path: "leaper" }];
  const answer = await client.askWithCells<LeaperAnswer>(questions[0]);
  const { squares, form } = answer.board;
  const editable = squares !== undefined && isEditable(squares, form);
  const survey: Survey = { answer, editable, compound: {}, reach: {}, questions, pictured: questions[0] };

  if (answer.leaper === null) {
    const question = { path: "leaper/compound" };
    questions.push(question);
    survey.compound = await orProblem(client.ask<CompoundAnswer>(question));
  }

  const best = answer.leaper === null ? (survey.compound.answer?.leaps ?? []) : [answer.leaper];
  const leaps = (piece.trim() || pieceOf(best))
    .split("+")
    .map((leap) => leap.trim())
    .filter(Boolean);
  if (leaps.length === 0) return survey;
  let question = withOption({ path: "leaper/reach" }, "leap", ...leaps);
  // A start that has been erased gives way to the service's own choice.
  if (from !== undefined && squares?.some((square) => keyOf(square) === from))
    question = withOption(question, "from", from);
  questions.push(question);
  survey.reach = await orProblem(
    client.ask<ReachAnswer>(editable ? withOption(question, "include", "distances", "cells") : question),
  );
  if (survey.reach.answer !== undefined) survey.pictured = question;
  return survey;
}
