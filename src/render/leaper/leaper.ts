import type { CompoundAnswer, Leaper, LeaperAnswer } from "../../../schemas/leaper.js";
import { type Board, byReadingOrder } from "../../core/board/board.js";
import { listLeaps } from "../../core/piece/directions.js";
import { formatLeaper, formatPiece } from "../../notation/pieces.js";
import { listed, plural } from "../../notation/words.js";
import { Chessboard } from "../board/chessboard.js";
import { type Drawing, path, stack, texts, textWidth } from "../drawing.js";
import type { Picture, Style } from "../picture.js";
import { palette } from "../theme.js";

/** Yellow is too faint for a line. */
const lineColours = palette.filter((colour) => colour !== "#f0e442");
const MAX_NAMED = 6;

export function leaperText({ leapers }: LeaperAnswer): string[] {
  return leapers.length === 0 ? ["none"] : leapers.map(formatLeaper);
}

export function leaperPicture({ leaper, leapers, limitReached }: LeaperAnswer, board: Board, style: Style): Picture {
  const none = "No leaper covers this board";
  if (leaper === null) return { ...drawMoves(board, style, [], none, ""), verdict: none };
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
  const thickness = Math.max(0.4, Math.min(2, chessboard.markSide / 10));
  const lines = leaps.map((leap, i) => {
    const moves: string[] = [];
    for (const move of listLeaps(board, [{ ...leap, range: 1 }]))
      if (byReadingOrder(move[0], move[1]) < 0) moves.push(chessboard.line(move));
    return path("line", moves, { colour: colourOfLeap(i), width: thickness });
  });
  const hasDots = chessboard.side >= 10 && leaps.length > 0;
  const dots = hasDots ? chessboard.drawDots(chessboard.squares, "line", 3.5 * thickness) : [];
  const legend = drawLegend(leaps.length > 1 && !style.ink ? leaps : []);
  return {
    title,
    caption: `${chessboard.describe()} ${note}${chessboard.breakNote()}`,
    parts: [[stack([chessboard.draw(chessboard.drawChequered(), ...lines, dots), ...legend])]],
  };
}

/** If there are more leaps than colours, the remaining leaps all get the last colour. */
function colourOfLeap(index: number): string {
  return lineColours[Math.min(index, lineColours.length - 1)];
}

function drawLegend(leaps: Leaper[]): Drawing[] {
  const names = leaps.map(formatLeaper);
  const last = lineColours.length - 1;
  if (names.length > lineColours.length) names.splice(last, Infinity, `${names.length - last} longer leaps`);
  return names.map((name, i) => ({
    width: 40 + textWidth(name, 13),
    height: 18,
    elements: [
      ...path("line", ["M8 12h24"], { colour: colourOfLeap(i), width: 3 }),
      ...texts("label", [[40, 16, name]]),
    ],
  }));
}
