// Shows a numbered board as it is handed out, without its solution, and chooses between that view and the solved one.
import type { Clue } from "../../../schemas/common.js";
import type { CluesAnswer, TourAnswer } from "../../../schemas/tours.js";
import { isSymmetric } from "../../core/piece/piece.js";
import { plural } from "../../notation/words.js";
import { Chessboard } from "../board/chessboard.js";
import { toRows } from "../board/text-grid.js";
import { labelAll, labelClues } from "../labels.js";
import type { Picture, Style } from "../picture.js";
import { searchVerdict } from "../search.js";
import { drawNumberGrid, drawNumbers, minZoomOf } from "./number-grid.js";
import { solvedPicture, tourText } from "./tour.js";
import type { TourScene } from "./reasons.js";

export function puzzleVerdict(answer: CluesAnswer): string {
  return searchVerdict(answer, `${plural(answer.clues?.length ?? 0, "clue")}, ${answer.grade ?? ""}`);
}

/** The rows alone, in the form that the tour operation reads. */
export function puzzleText(answer: CluesAnswer, scene: TourScene): string[] {
  const { clues, board: summary } = answer;
  if (clues === null) return tourText({ ...answer, clueCount: 0 }, scene);
  const { board } = scene;
  const rows = toRows(board, "*", labelAll(board.list(), "_"), labelClues(clues));
  // A few numbers with no sign among them would read as a list of squares, so they get a column with no square.
  const isSmall = summary.width < 3 || summary.height < 2;
  if (isSmall && clues.length === board.area) for (const row of rows) row.push("*");
  return rows.map((row) => row.map((cell) => cell.padStart(String(board.size).length)).join(" "));
}

export function tourPicture(answer: TourAnswer, scene: TourScene, style: Style): Picture {
  const { board, from, to } = scene;
  const given = board.listClues();
  if (style.view !== "puzzle") return solvedPicture(answer, scene, given, style);
  const ends = [[from, 1] as const, [to, board.size] as const].flatMap(([end, number]): Clue[] =>
    end && given.every((clue) => clue[2] !== number) ? [[...board.toPair(...end), number]] : [],
  );
  return unsolvedPicture(scene, [...given, ...ends], "", style);
}

/** Where no puzzle can be set, this says why, as for a tour. */
export function cluesPicture(answer: CluesAnswer, scene: TourScene, style: Style): Picture {
  const { clues } = answer;
  if (clues !== null && style.view === "puzzle") return unsolvedPicture(scene, clues, " There is one solution.", style);
  const picture = solvedPicture({ ...answer, clueCount: 0 }, scene, clues ?? [], style);
  if (clues === null) {
    const title = `No puzzle was set. ${picture.title}`;
    return { ...picture, title, verdict: title };
  }
  return { ...picture, title: `${rulesOf(scene).name}: the solution` };
}

/** The puzzles that have a name of their own, by the leaps of their piece. */
const namedPuzzles: Partial<Record<string, { name: string; step: string }>> = {
  "0,1": { name: "Numbrix", step: "next to the one before it, across or down but never diagonally" },
  "0,1 1,1": { name: "Hidato", step: "next to the one before it, across, down or diagonally" },
  "1,2": {
    name: "Knight's tour",
    step: "a knight's move from the one before it: two squares one way, and one square sideways",
  },
};

function rulesOf({ piece, name }: TourScene): { name: string; step: string } {
  const named = isSymmetric(piece) ? namedPuzzles[piece.map(({ m, n }) => `${m},${n}`).join(" ")] : undefined;
  return named ?? { name: `Tour of the ${name}`, step: `one move of the ${name} from the one before it` };
}

function unsolvedPicture(scene: TourScene, clues: readonly Clue[], note: string, style: Style): Picture {
  const { board, closed } = scene;
  const chessboard = new Chessboard(board, style, { hasAxes: false });
  const { name, step } = rulesOf(scene);
  // Where the board shows both ends, the rule leaves out its size, so that puzzles of several sizes can share it.
  const hasEnds = [1, board.size].every((end) => clues.some(([, , number]) => number === end));
  const range = hasEnds ? "from one circled number to the other" : `from 1 to ${board.size}`;
  const ring = closed ? " The last number leads back to the first in the same way." : "";
  const opening = name === "Hidato" || name === "Numbrix" ? `In ${name}, fill` : "Fill";
  return {
    title: name,
    caption: `${opening} the empty squares so that the numbers run ${range}. Each must be ${step}.${ring}${note}${chessboard.breakNote()}`,
    parts: [[chessboard.draw(drawNumberGrid(chessboard, clues), drawNumbers(chessboard, clues))]],
    minZoom: minZoomOf(chessboard),
  };
}
