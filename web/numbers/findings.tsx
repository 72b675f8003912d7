// Asks for a check, a hint or the solution of a number puzzle, and says how each answer is shown.
import type { Clue } from "../../schemas/common.js";
import type { HintAnswer, TourAnswer } from "../../schemas/tours.js";
import { holds } from "../../src/notation/squares.js";
import type { ApiRequest, Options } from "../api.js";
import { markNumbers, markObstacle, markTour } from "../board/draw.js";
import { labelOf } from "../board/model.js";
import type { BoardFinding } from "../board/search.js";
import { type BoardModel, isChessForm, writeBoard } from "../board/text.js";
import type { Choices } from "../choices.js";
import { keyOf, toTopLeft, writeRows } from "../grid/cells.js";
import { EditButton } from "../page/controls.js";
import { isEffortSpent, undecided } from "../page/verdict.js";
import type { VerdictText } from "../puzzle.js";
import { plural } from "../words.js";
import { kinds } from "./puzzle.js";

/** The board keeps its form, so that a hint names squares as the grid does. The attempt is laid over its picture. */
export function hintRequest(model: BoardModel, own: readonly Clue[], options: Options): ApiRequest {
  const { squares, form, clues } = model;
  const place = toTopLeft(squares, isChessForm(form));
  const numbers = new Map(own.map((entry) => [keyOf(place(entry)), String(entry[2])]));
  const rows = writeRows(squares.map(place), (square) => numbers.get(keyOf(square)) ?? "_", "*", " ");
  const board = form === "json" ? squares : writeBoard(squares, form);
  return {
    path: "leaper/hint",
    options,
    body: `${JSON.stringify({ board, clues, attempt: own.length > 0 ? rows : undefined })}\n`,
  };
}

function say(tone: VerdictText["tone"], headline: string, summary: string, rest?: Partial<BoardFinding>): BoardFinding {
  return { tone, headline, summary, ...rest };
}

export function readHint(
  answer: HintAnswer,
  search: Choices["search"],
  own: Clue[],
  clues: readonly Clue[],
): BoardFinding {
  const { exists, unique, ambiguous, grade, mistakes, steps, board } = answer;
  if (exists === false) return noSolution(answer, clues, search);
  if (unique === null) return undecided(exists ? "second solution" : "solution");
  if (!unique) {
    const markers = ambiguous.map((square) => ({ square, kind: "step", label: "?", said: "may hold two numbers" }));
    const summary = "Two of them differ on the squares marked ?. A clue there would leave fewer.";
    return say("no", `Several solutions for the ${labelOf(answer)}`, summary, { markers });
  }
  if (mistakes.length > 0) {
    const attempt = own.filter((entry) => !holds(mistakes, entry));
    const [verb, pronoun] = mistakes.length === 1 ? ["is", "it"] : ["are", "them"];
    const summary = `${mistakes.map(([, , number]) => number).join(", ")} ${verb} on the wrong square.`;
    return say("no", plural(mistakes.length, "mistake"), summary, {
      markers: markNumbers(mistakes, "obstacle", "wrong number"),
      body: <EditButton change={{ attempt, search }}>Rub {pronoun} out</EditButton>,
    });
  }
  const graded = `The puzzle has one solution${grade === null ? "" : `, and its grade is ${grade}`}.`;
  if (clues.length + own.length === board.squareCount) return say("yes", "Solved", `Every number is right. ${graded}`);
  if (search === "check") return say("yes", own.length > 0 ? "No mistake so far" : "One solution", graded);
  if (steps.length === 0) {
    const isUndecided = isEffortSpent(answer);
    return say("plain", "No hint", "The rules find no next step, so this takes trial and error.", { isUndecided });
  }
  const [{ square, number, detail }] = steps;
  const entry: Clue = [...square, number];
  return say("plain", `Where does ${number} go?`, detail, {
    markers: markNumbers([entry], "step", "the hint's number"),
    body: <EditButton change={{ attempt: [...own, entry] }}>Write it in</EditButton>,
  });
}

export function readSolution(answer: TourAnswer, clues: readonly Clue[]): BoardFinding {
  const { exists, tour, tours, warnings } = answer;
  if (exists === null) return undecided("solution");
  if (tour === null) return noSolution(answer, clues, "tour");
  const piece = `the ${labelOf(answer)}`;
  const found = markTour(tour).map((marker) => ({ ...marker, kind: "own" }));
  const rest = { markers: [...found, ...markNumbers(clues, "clue", "clue")], isUndecided: isEffortSpent(answer) };
  if (tours === undefined) return say("yes", `The numbers are a tour by ${piece}`, "Every move is right.", rest);
  if (tours.length > 1)
    return say("plain", `Several solutions for ${piece}`, "This is one of them. More clues would leave fewer.", rest);
  if (warnings.some(({ code }) => code.endsWith("_spent")))
    return say("plain", `A solution for ${piece}`, "No other was found in the time, and none was ruled out.", rest);
  return say("yes", `One solution for ${piece}`, "No other tour fits the clues.", rest);
}

function noSolution(answer: HintAnswer | TourAnswer, clues: readonly Clue[], search: Choices["search"]): BoardFinding {
  const others = Object.entries(kinds).filter(([piece]) => piece !== answer.name);
  const buttons = others.map(([piece, label]) => <EditButton change={{ piece, search }}>Try it as {label}</EditButton>);
  return say("no", `No solution for the ${labelOf(answer)}`, answer.reason?.detail ?? "", {
    markers: markObstacle(answer.reason, clues),
    body: <div class="row">{buttons}</div>,
  });
}
