import type { Pair } from "../../schemas/common.js";
import type { ReachAnswer } from "../../schemas/leaper.js";
import type { Board } from "../core/leaper/board/board.js";
import type { Traversal } from "../core/leaper/reach/traversal.js";
import { formatPiece } from "../notation/pieces.js";
import { LAST_FILE, formatFile, formatSquare } from "../notation/squares.js";
import { listed, plural } from "../notation/words.js";
import { Chessboard, isLettered, shadeOf, type LabelledSquare } from "./chessboard.js";
import { breakNote } from "./frame.js";
import { element, ink, path, type Picture } from "./svg.js";
import { drawTextGrid, nameSquares } from "./text-grid.js";

export interface ReachScene {
  board: Board;
  traversal: Traversal;
  /** The regions are in the order in which `include=regions` lists them. */
  regions: Pair[][];
}

const MAX_LISTED_REGIONS = 8;
/** These colour the regions that are out of reach. They avoid the start's blue and the orange of dead squares. */
const tints = ["#b7e4d3", "#ebc9dc", "#f5f0a0", "#d4d4d4", "#d9c7f0", "#c9dba0", "#e0c3a8"];

/** Lists each square with its distance in moves, which is null if the piece never gets there. */
function listSquares({ board, traversal }: ReachScene): { square: Pair; moves: number | null }[] {
  return Array.from(traversal.xs, (x, index) => ({
    square: board.toPair(x, traversal.ys[index]),
    moves: traversal.distances.at(index) ?? null,
  }));
}

/** Separates the regions in which the piece can move, which get letters, from the dead squares, which have no move. */
function splitRegions({ regions }: ReachScene): { live: { name: string; squares: Pair[] }[]; dead: Pair[] } {
  const nameOf = (index: number): string => (index < LAST_FILE ? formatFile(index + 1).toUpperCase() : `R${index + 1}`);
  return {
    live: regions.filter(({ length }) => length > 1).map((squares, index) => ({ name: nameOf(index), squares })),
    dead: regions.filter(({ length }) => length === 1).flat(),
  };
}

export function reachVerdict({ covers, regionCount, path: squares }: ReachAnswer): string {
  const verdict = covers ? "covers the board" : `splits the board into ${regionCount} regions`;
  if (squares === undefined) return verdict;
  return `${verdict}; ${squares === null ? "no path" : `path of ${plural(squares.length - 1, "move")}`}`;
}

function describeReach(answer: ReachAnswer, board: Board): string {
  const reached = `${answer.reachedCount} of ${plural(board.size, "square")}`;
  return `From ${formatSquare(answer.from, isLettered(board))} it reaches ${reached}, within ${plural(answer.maxMoves, "move")}.`;
}

/** Describes the regions of a piece that does not cover the board. `mark` says how dead squares are drawn. */
function describeRegions({ colourBound }: ReachAnswer, scene: ReachScene, mark: string): string[] {
  const { live, dead } = splitRegions(scene);
  const sizes = live
    .slice(0, MAX_LISTED_REGIONS)
    .map(({ name, squares }, i) => (i === 0 ? `${name} has ${squares.length} squares` : `${name} ${squares.length}`));
  const more = live.length > MAX_LISTED_REGIONS ? [`There are ${live.length} such regions in all.`] : [];
  return [
    ...(live.length > 0 ? [`Region ${listed(sizes, "and")}.`, ...more] : []),
    ...(dead.length > 0
      ? [`${plural(dead.length, "dead square")}, marked ${mark}, with no move: ${nameSquares(dead, scene.board)}.`]
      : []),
    ...(colourBound ? ["The piece is colour-bound: it never leaves the colour that it starts on."] : []),
  ];
}

export function reachText(answer: ReachAnswer, scene: ReachScene): string[] {
  const { board } = scene;
  const lettered = isLettered(board);
  const lines = [
    `${formatPiece(answer.leaps)} ${reachVerdict(answer)}`,
    describeReach(answer, board) + (answer.covers ? "" : " An x is out of reach."),
    ...(answer.path ? [`Path: ${answer.path.map((square) => formatSquare(square, lettered)).join(" ")}`] : []),
    "",
    ...drawTextGrid(
      board,
      listSquares(scene).map(({ square, moves }) => [square, String(moves ?? "x")]),
    ),
  ];
  if (answer.covers) return lines;
  const { live, dead } = splitRegions(scene);
  const cells = [...live, { name: ".", squares: dead }].flatMap(({ name, squares }) =>
    squares.map((square) => [square, name] as const),
  );
  return [...lines, "", ...describeRegions(answer, scene, "with a dot"), "", ...drawTextGrid(board, cells)];
}

export function reachPicture(answer: ReachAnswer, scene: ReachScene): Picture {
  const { board } = scene;
  const chessboard = new Chessboard(board, answer.board);
  const { frame } = chessboard;
  const pathSquares = answer.path ?? [answer.from];
  const onPath = new Set(pathSquares.map(String));
  const { live, dead } = answer.covers ? { live: [], dead: [] } : splitRegions(scene);
  const startRegion = live.find(({ squares }) =>
    squares.some(([x, y]) => x === answer.from[0] && y === answer.from[1]),
  );

  const reached = listSquares(scene).flatMap(({ square, moves }): LabelledSquare[] => {
    if (moves === null) return [];
    const shade = shadeOf(moves / Math.max(answer.maxMoves, 4), chessboard);
    return [{ square, text: moves, ...shade, ...(onPath.has(String(square)) && { isDark: false }) }];
  });
  const others = live
    .filter((region) => region !== startRegion)
    .flatMap(({ name, squares }, i) =>
      squares.map((square): LabelledSquare => ({ square, text: name, fill: tints[i % tints.length], isDark: false })),
    );
  const { fills, labels } = chessboard.drawLabelled([...reached, ...others]);

  const stroke = { fill: "none", stroke: ink.alert, "stroke-width": Math.max(1.5, frame.side / 16) };
  // A ring marks the start. If squares are numbered, each square of the path gets one, to keep the line off its number.
  const ring = { ...stroke, fill: labels === "" ? "none" : ink.paper, r: Math.max(6, frame.side * 0.36) };
  const rings = (labels === "" ? [answer.from] : pathSquares).map(([x, y]) =>
    element("circle", { cx: frame.x(x), cy: frame.y(y), ...ring }),
  );
  const notes = [
    describeReach(answer, board),
    ...(labels === "" ? ["Darker is farther."] : []),
    ...(answer.covers ? [] : describeRegions(answer, scene, "in orange")),
    ...(startRegion ? [`The start's region, ${startRegion.name}, is blue.`] : []),
  ];
  return {
    title: `The ${formatPiece(answer.leaps)} ${reachVerdict(answer)}`,
    caption: notes.join(" ") + breakNote(frame),
    width: frame.width,
    height: frame.height,
    markup: [
      fills,
      chessboard.drawDead(dead),
      frame.drawAxes(),
      path(answer.path ? [chessboard.line(answer.path)] : [], { ...stroke, "stroke-linejoin": "round" }),
      ...rings,
      labels,
    ].join(""),
  };
}
