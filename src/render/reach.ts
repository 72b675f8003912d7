import type { Pair } from "../../schemas/common.js";
import type { ReachAnswer } from "../../schemas/leaper.js";
import type { Board } from "../core/leaper/board/board.js";
import type { Walk } from "../core/leaper/reach/walk.js";
import { spellPiece } from "../notation/pieces.js";
import { spellFile, spellSquare } from "../notation/squares.js";
import { plural } from "../notation/words.js";
import { Chessboard, isLettered } from "./chessboard.js";
import { breakNote } from "./frame.js";
import { element, ink, label, path, type Picture, px } from "./svg.js";

/** From near to far. They differ in lightness, so they survive any colour vision and a grey print. */
const shades = ["#eef5fb", "#d5e7f5", "#b5d5ec", "#8dbde0", "#62a2d0", "#2b76b0", "#145a92", "#0a3d69"];
const FIRST_DARK_SHADE = 5;

export interface ReachScene {
  board: Board;
  walk: Walk;
}

/** Each square with the moves to it, or with null if the piece never gets there. */
function listSquares({ board, walk }: ReachScene): { square: Pair; moves: number | null }[] {
  return Array.from(walk.xs, (x, place) => ({
    square: board.toPair(x, walk.ys[place]),
    moves: walk.distances.at(place) ?? null,
  }));
}

export function reachVerdict({ covers, regionCount, path: route }: ReachAnswer): string {
  const verdict = covers ? "covers the board" : `splits the board into ${regionCount} regions`;
  if (route === undefined) return verdict;
  return `${verdict}; ${route === null ? "no path" : `path of ${plural(route.length - 1, "move")}`}`;
}

function describeReach(answer: ReachAnswer, board: Board): string {
  const reached = `${answer.reachedCount} of ${plural(board.size, "square")}`;
  return `From ${spellSquare(answer.from, isLettered(board))} it reaches ${reached}, within ${plural(answer.maxMoves, "move")}.`;
}

export function reachText(answer: ReachAnswer, scene: ReachScene): string[] {
  const { board } = scene;
  const { width, height, yAxis } = answer.board;
  const grid = Array.from({ length: height }, () => new Array<string>(width).fill(""));
  for (const { square, moves } of listSquares(scene)) {
    grid[square[1] - board.top][square[0] - board.left] = String(moves ?? "x");
  }
  const lettered = isLettered(board);
  const files = Array.from({ length: width }, (_, x) => (lettered ? spellFile : String)(board.left + x));
  const cellWidth = 1 + Math.max(String(answer.maxMoves).length, files[0].length, files[width - 1].length);
  const rankWidth = Math.max(String(board.top).length, String(board.top + height - 1).length);
  const spellRow = (head: string, cells: string[]): string =>
    (head.padStart(rankWidth + 2) + cells.map((cell) => cell.padStart(cellWidth)).join("")).trimEnd();
  const rows = grid.map((cells, y) => spellRow(`${board.top + y} |`, cells));

  return [
    `${spellPiece(answer.leaps)} ${reachVerdict(answer)}`,
    describeReach(answer, board) + (answer.covers ? "" : " An x is out of reach."),
    ...(answer.path ? [`Path: ${answer.path.map((square) => spellSquare(square, lettered)).join(" ")}`] : []),
    "",
    ...(yAxis === "up" ? rows.reverse() : rows),
    spellRow("+", ["-".repeat(cellWidth * width)]),
    spellRow("", files),
  ];
}

export function reachPicture(answer: ReachAnswer, scene: ReachScene): Picture {
  const { board } = scene;
  const chessboard = new Chessboard(board, answer.board);
  const { frame } = chessboard;
  const fontSize = Math.min(frame.side * 0.42, (frame.side * 1.5) / String(answer.maxMoves).length);
  const byShade = shades.map((): Pair[] => []);
  const missed: Pair[] = [];
  const numbers: string[] = [];
  const stops = answer.path ?? [answer.from];
  const onPath = new Set(stops.map(String));
  for (const { square, moves } of listSquares(scene)) {
    if (moves === null) {
      missed.push(square);
      continue;
    }
    // Tiny squares have no outline, so they skip the shades that are nearly white.
    const palest = frame.side < 4 ? 2 : 0;
    const shade = palest + Math.round(((shades.length - 1 - palest) * moves) / Math.max(answer.maxMoves, 4));
    byShade[shade].push(square);
    if (fontSize < 6) continue;
    const colour = { fill: shade < FIRST_DARK_SHADE || onPath.has(String(square)) ? ink.text : ink.paper };
    numbers.push(label(frame.x(square[0]), frame.y(square[1]) + fontSize * 0.36, moves, colour));
  }

  const arm = px(frame.side / 6);
  const crosses = missed.map(
    (square) =>
      `${chessboard.line([square])}m-${arm} -${arm}l${2 * arm} ${2 * arm}m0 -${2 * arm}l-${2 * arm} ${2 * arm}`,
  );
  const stroke = { fill: "none", stroke: ink.alert, "stroke-width": Math.max(1.5, frame.side / 16) };
  // A ring marks the start. Where there are numbers, each stop of the path gets one too, to keep the line off its number.
  const ring = { ...stroke, fill: numbers.length > 0 ? ink.paper : "none", r: Math.max(6, frame.side * 0.36) };
  const rings = (numbers.length > 0 ? stops : [answer.from]).map(([x, y]) =>
    element("circle", { cx: frame.x(x), cy: frame.y(y), ...ring }),
  );
  const notes = [
    numbers.length === 0 ? " Darker is farther." : "",
    answer.covers ? "" : " Orange squares are out of reach.",
  ];
  return {
    title: `The ${spellPiece(answer.leaps)} ${reachVerdict(answer)}`,
    caption: describeReach(answer, board) + notes.join("") + breakNote(frame),
    width: frame.width,
    height: frame.height,
    markup: [
      ...byShade.map((squares, shade) => chessboard.fill(squares, shades[shade])),
      chessboard.fill(missed, frame.side < 10 ? "#e69f00" : "#fbe3b5"),
      frame.drawAxes(),
      path(frame.side < 10 ? [] : crosses, { ...stroke, stroke: "#9a3f00" }),
      path(answer.path ? [chessboard.line(answer.path)] : [], { ...stroke, "stroke-linejoin": "round" }),
      ...rings,
      element("g", { "font-size": fontSize, "text-anchor": "middle" }, numbers.join("")),
    ].join(""),
  };
}
