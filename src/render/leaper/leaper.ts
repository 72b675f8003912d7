import type { CompoundAnswer, Leaper, LeaperAnswer } from "../../../schemas/leaper.js";
import { type Board, byReadingOrder } from "../../core/board/board.js";
import { listLeaps } from "../../core/piece/directions.js";
import { formatLeaper, formatPiece } from "../../notation/pieces.js";
import { listed, plural } from "../../notation/words.js";
import { Chessboard } from "../board/chessboard.js";
import { breakNote } from "../frame.js";
import type { Picture, Style } from "../picture.js";
import { colours, element, label, palette, path, textWidth } from "../svg.js";

/** Yellow is too faint for a line. */
const lineColours = palette.filter((colour) => colour !== "#f0e442");
const MAX_NAMED = 6;

export function leaperText({ leapers }: LeaperAnswer): string[] {
  return leapers.length === 0 ? ["none"] : leapers.map(formatLeaper);
}

export function leaperPicture({ leaper, leapers, limitReached }: LeaperAnswer, board: Board, style: Style): Picture {
  if (leaper === null) return drawMoves(board, style, [], "No leaper covers this board", "");
  const others = leapers.slice(1, MAX_NAMED).map(formatLeaper);
  if (others.length > 0 && (limitReached || leapers.length > MAX_NAMED))
    others.push(limitReached ? "perhaps more" : "more");
  const note =
    others.length > 0 ? `Also covered by ${listed(others, "and")}.` : limitReached ? "" : "No other leaper does.";
  const name = leaper.name === null ? `${formatLeaper(leaper)}-leaper` : formatLeaper(leaper);
  return drawMoves(board, style, [leaper], `The ${name} covers this board`, note);
}

export function compoundText({ leaps, minimal }: CompoundAnswer): string[] {
  return [...leaps.map(formatLeaper), `${plural(leaps.length, "leap")}, ${minimal ? "" : "not "}proved the fewest`];
}

export function compoundPicture({ leaps, minimal }: CompoundAnswer, board: Board, style: Style): Picture {
  const note = minimal ? "No piece with fewer leaps does." : "A piece with fewer leaps may exist.";
  return drawMoves(board, style, leaps, `The ${formatPiece(leaps)} covers this board`, note);
}

function drawMoves(board: Board, style: Style, leaps: Leaper[], title: string, note: string): Picture {
  const chessboard = new Chessboard(board, style);
  const { frame } = chessboard;
  const thickness = Math.max(0.4, Math.min(2, frame.markSide / 10));
  const lines = leaps.map((leap, i) => {
    const moves = [...listLeaps(board, [{ ...leap, range: 1 }])]
      .filter(([from, to]) => byReadingOrder(from, to) < 0)
      .map((move) => chessboard.line(move));
    return path(moves, { ...lineStyle(i), "stroke-width": thickness, fill: "none" });
  });
  const dots =
    frame.side < 10 || leaps.length === 0 ? [] : chessboard.squares.map((square) => `${chessboard.line([square])}h0`);
  const legend = drawLegend(leaps.length > 1 && !style.ink ? leaps : [], frame.height + 4);
  return {
    title,
    caption: `${chessboard.describe()} ${note}${breakNote(frame)}`,
    width: Math.max(frame.width, legend.width),
    height: frame.height + legend.height,
    markup: [
      chessboard.drawChequered(),
      frame.drawAxes(),
      ...lines,
      path(dots, { stroke: colours.text, "stroke-width": 3.5 * thickness, "stroke-linecap": "round" }),
      legend.markup,
    ].join(""),
  };
}

/** If there are more leaps than colours, the remaining leaps all get the last colour. */
function lineStyle(index: number): { stroke: string } {
  return { stroke: lineColours[Math.min(index, lineColours.length - 1)] };
}

function drawLegend(leaps: Leaper[], top: number): { markup: string; width: number; height: number } {
  const names = leaps.map(formatLeaper);
  const last = lineColours.length - 1;
  if (names.length > lineColours.length) names.splice(last, Infinity, `${names.length - last} longer leaps`);
  const entries = names.map((name, i) => {
    const y = top + 18 * i + 10;
    return element("path", { d: `M8 ${y}h24`, "stroke-width": 3, ...lineStyle(i) }) + label(40, y + 4, name);
  });
  return {
    markup: entries.join(""),
    width: Math.max(0, ...names.map((name) => 40 + textWidth(name, 13))),
    height: 18 * names.length,
  };
}
