// Shows a puzzle as it is handed out, without its solution. Where there is no tour, it says why, as for a tour.
import type { CluesAnswer } from "../../schemas/tour.js";
import { plural } from "../notation/words.js";
import { Chessboard, type LabelledSquare } from "./chessboard.js";
import { breakNote } from "./frame.js";
import { element, ink, type Picture } from "./svg.js";
import { tourPicture, tourText, tourVerdict } from "./tour.js";
import type { TourScene } from "./tour-reasons.js";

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
  return rows.map((row) => row.map((cell) => cell.padStart(String(board.size).length)).join(" "));
}

export function puzzlePicture(answer: CluesAnswer, scene: TourScene): Picture {
  const { clues } = answer;
  if (clues === null) return tourPicture({ ...answer, clueCount: 0 }, scene);
  const { board, name, closed } = scene;
  const chessboard = new Chessboard(board, answer.board);
  const { frame } = chessboard;
  const given = clues.map(([x, y, text]): LabelledSquare => ({ square: [x, y], text, fill: "#e3e7ec", isDark: false }));
  const { fills, labels } = chessboard.drawLabelled(given);
  // A missing square would look like an empty one, so the board lies on a dark ground.
  const hasGaps = board.size < board.area;
  const [left, right] = [board.left, board.left + answer.board.width - 1].map((x) => frame.x(x));
  const ys = [board.top, board.top + answer.board.height - 1].map((y) => frame.y(y));
  const ground = element("rect", {
    x: left - frame.side / 2,
    y: Math.min(...ys) - frame.side / 2,
    width: right - left + frame.side,
    height: Math.abs(ys[1] - ys[0]) + frame.side,
    fill: ink.soft,
  });
  const rule = `Write the numbers 1 to ${board.size}${hasGaps ? " on the light squares" : ""}, each one move of the ${name} from the one before`;
  return {
    title: `A puzzle for the ${name}`,
    caption: `${rule}${closed ? ", and the last one move from the first" : ""}. There is one solution.${breakNote(frame)}`,
    width: frame.width,
    height: frame.height,
    markup: ground + chessboard.fill(chessboard.squares, ink.paper) + fills + labels + frame.drawAxes(),
  };
}
