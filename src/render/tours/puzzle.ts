// Shows a numbered board as it is handed out, without its solution, and chooses between that view and the solved one.
import type { Clue } from "../../../schemas/common.js";
import type { CluesAnswer, TourAnswer } from "../../../schemas/tours.js";
import { plural } from "../../notation/words.js";
import { Chessboard, type LabelledSquare } from "../board/chessboard.js";
import { breakNote } from "../frame.js";
import type { Picture, Style } from "../picture.js";
import { colours } from "../svg.js";
import { solvedPicture, tourText, tourVerdict } from "./tour.js";
import type { TourScene } from "./reasons.js";

export function puzzleVerdict(answer: CluesAnswer, scene: TourScene): string {
  return answer.clues ? plural(answer.clues.length, "clue") : tourVerdict({ ...answer, clueCount: 0 }, scene);
}

/** The rows alone, in the form that the tour operation reads. */
export function puzzleText(answer: CluesAnswer, scene: TourScene): string[] {
  const { clues, board: summary } = answer;
  if (clues === null) return tourText({ ...answer, clueCount: 0 }, scene);
  const { board } = scene;
  const rows = Array.from({ length: summary.height }, () => new Array<string>(summary.width).fill("*"));
  for (const [x, y] of board.list()) rows[y - board.top][x - board.left] = "_";
  for (const [x, y, number] of clues) rows[y - board.top][x - board.left] = String(number);
  if (board.yAxis === "up") rows.reverse();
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
  if (clues !== null && style.view !== "answer") return unsolvedPicture(scene, clues, " There is one solution.", style);
  const picture = solvedPicture({ ...answer, clueCount: 0 }, scene, clues ?? [], style);
  if (clues === null) return { ...picture, notice: `No puzzle was set. ${picture.title}.` };
  return { ...picture, title: `The solution of a puzzle for the ${scene.name}` };
}

function unsolvedPicture(
  { board, name, closed }: TourScene,
  clues: readonly Clue[],
  note: string,
  style: Style,
): Picture {
  // On paper the board has no axes, which a thumbnail also lacks.
  const chessboard = new Chessboard(board, style, style.scale);
  const { frame } = chessboard;
  const given = clues.map(([x, y, text]): LabelledSquare => ({ square: [x, y], text, fill: "#e3e7ec", isDark: false }));
  const { fills, labels } = chessboard.drawLabelled(given);
  const missing = chessboard.drawMissing();
  const where = missing === "" ? "" : style.ink ? " on the squares that are not crossed out" : " on the light squares";
  const rule = `Write the numbers 1 to ${board.size}${where}, each one move of the ${name} from the one before`;
  return {
    title: `A puzzle for the ${name}`,
    caption: `${rule}${closed ? ", and the last one move from the first" : ""}.${note}${breakNote(frame)}`,
    width: frame.width,
    height: frame.height,
    markup: [
      missing,
      chessboard.fill(chessboard.squares, colours.paper),
      fills,
      labels,
      style.scale === undefined ? frame.drawAxes() : frame.drawBreaks(),
    ].join(""),
  };
}
