// Shows a hint: the puzzle with the attempt, its mistakes and the next steps, and nothing more of the solution.
import type { Clue, Pair } from "../../../schemas/common.js";
import type { HintAnswer } from "../../../schemas/tours.js";
import { holds } from "../../notation/squares.js";
import { listed, plural } from "../../notation/words.js";
import { Chessboard, DEAD_FILL } from "../board/chessboard.js";
import { drawTextGrid } from "../board/text-grid.js";
import { path } from "../drawing.js";
import { labelAll, labelClues } from "../labels.js";
import { type Picture, type Style, WARNING_COLOUR } from "../picture.js";
import { drawNumberGrid, drawNumbers, minZoomOf, squareOf } from "./number-grid.js";
import type { TourScene } from "./reasons.js";
import { nameSquare } from "./steps.js";
import { solvedPicture, tourText } from "./tour.js";

type HintScene = TourScene & { attempt: readonly Clue[] };

const STEP_FILL = "#b7e4d3";
const TOP_LEFT: Pair = [-1, -1];
const BOTTOM_RIGHT: Pair = [1, 1];
const MAX_STEPS_IN_CAPTION = 5;

export function hintVerdict({ exists, reason, unique, grade, mistakes }: HintAnswer): string {
  if (unique === null) return "undecided";
  if (!unique) return exists ? "several solutions" : `none (${reason?.code ?? ""})`;
  return `${grade ?? "no grade"}${mistakes.length > 0 ? `, ${plural(mistakes.length, "mistake")}` : ""}`;
}

function describeVerdict({ unique, grade }: HintAnswer): string {
  if (unique === null) return "The effort ran out before a second solution was found or ruled out";
  if (!unique) return "The puzzle has several solutions";
  return `The puzzle has one solution, and ${grade === null ? "no grade" : `its grade is ${grade}`}`;
}

function describeAttempt({ unique, ambiguous, mistakes, steps }: HintAnswer, { board, attempt }: HintScene): string[] {
  if (!unique)
    return ambiguous.length > 0
      ? [`Two of them differ on the ${ambiguous.length} squares that have a question mark.`]
      : [];
  const wrong = mistakes.map(([x, y, number]) => `${number} on ${nameSquare([x, y], board)}`);
  if (wrong.length > 0) return [`${plural(wrong.length, "mistake")} to rub out: ${listed(wrong, "and")}.`];
  const isFull = new Set([...board.listClues(), ...attempt].map(String)).size === board.size;
  if (isFull) return ["It is solved."];
  return [
    ...(attempt.length > 0 ? ["There is no mistake so far."] : []),
    ...(steps.length === 0 ? ["No rule gave a step."] : []),
  ];
}

/** A step may fall on a square that has a mistake, and is then shown in its place. */
function listEntries(answer: HintAnswer, { board, attempt }: HintScene): Record<"right" | "wrong" | "next", Clue[]> {
  const next = answer.steps.map(({ square, number }): Clue => [...square, number]);
  const taken = [...board.listClues(), ...next].map(squareOf);
  const free = answer.unique ? attempt.filter((entry) => !holds(taken, squareOf(entry))) : [];
  const mistaken = answer.mistakes.map(squareOf);
  const isWrong = (entry: Clue): boolean => holds(mistaken, squareOf(entry));
  return { right: free.filter((entry) => !isWrong(entry)), wrong: free.filter(isWrong), next };
}

/** Where there is no solution, a hint says what a tour's answer does. */
function asTour(answer: HintAnswer, { board }: HintScene): Parameters<typeof tourText>[0] {
  return { ...answer, tour: null, clueCount: board.listClues().length };
}

export function hintText(answer: HintAnswer, scene: HintScene): string[] {
  if (!answer.exists) return tourText(asTour(answer, scene), scene);
  const { board } = scene;
  const { right, wrong, next } = listEntries(answer, scene);
  const grid = drawTextGrid(
    board,
    labelAll(board.list(), "_"),
    labelAll(answer.ambiguous, "?"),
    labelClues([...board.listClues(), ...right]),
    labelClues(wrong, "!"),
    labelClues(next, "+"),
  );
  const key = [...(wrong.length > 0 ? ["! marks a mistake."] : []), ...(next.length > 0 ? ["+ marks a step."] : [])];
  const lines = [
    `${describeVerdict(answer)}.`,
    ...describeAttempt(answer, scene),
    ...answer.steps.map(({ detail }) => detail),
  ];
  return [...lines, "", ...grid, ...(key.length > 0 ? ["", key.join(" ")] : [])];
}

export function hintPicture(answer: HintAnswer, scene: HintScene, style: Style): Picture {
  const clues = scene.board.listClues();
  if (!answer.exists) return solvedPicture(asTour(answer, scene), scene, clues, style);
  const chessboard = new Chessboard(scene.board, style);
  const { right, wrong, next } = listEntries(answer, scene);
  const { side } = chessboard;
  const tints = {
    [DEAD_FILL]: [...answer.mistakes.map(squareOf), ...answer.ambiguous],
    [STEP_FILL]: next.map(squareOf),
  };
  const trace = (entries: readonly Clue[], corners: readonly Pair[], reach: number): string[] =>
    entries.map(([x, y]) => chessboard.line(corners.map(([dx, dy]) => [x + dx * reach, y + dy * reach])));
  const drawing = chessboard.draw(
    drawNumberGrid(chessboard, clues, tints),
    drawNumbers(chessboard, clues, [...right, ...wrong, ...next]),
    chessboard.write("label", labelAll(answer.ambiguous, "?"), side * 0.4),
    path("line", trace(wrong, [TOP_LEFT, BOTTOM_RIGHT], 0.36), { colour: WARNING_COLOUR, width: side / 24 }),
    path("line", trace(next, [TOP_LEFT, [1, -1], BOTTOM_RIGHT, [-1, 1], TOP_LEFT], 0.43), { width: side / 32 }),
  );
  const notes = [
    ...describeAttempt(answer, scene),
    ...(next.length > MAX_STEPS_IN_CAPTION ? [] : answer.steps.map(({ detail }) => detail)),
    ...(wrong.length > 0 ? ["A mistake is struck out."] : []),
    ...(next.length > 0 ? ["A step is in a box."] : []),
  ];
  const title = describeVerdict(answer);
  const verdict = answer.unique ? undefined : title;
  return {
    title,
    verdict,
    caption: notes.join(" ") + chessboard.breakNote(),
    parts: [[drawing]],
    minZoom: minZoomOf(chessboard),
  };
}
