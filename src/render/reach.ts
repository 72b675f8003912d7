import type { Pair } from "../../schemas/common.js";
import type { ReachAnswer } from "../../schemas/leaper.js";
import type { Board } from "../core/leaper/board/board.js";
import type { Traversal } from "../core/leaper/reach/traversal.js";
import { spellPiece } from "../notation/pieces.js";
import { LAST_FILE, spellFile, spellSquare } from "../notation/squares.js";
import { listed, plural } from "../notation/words.js";
import { Chessboard, isLettered, shadeOf, type Tile } from "./chessboard.js";
import { breakNote } from "./frame.js";
import { element, ink, path, type Picture } from "./svg.js";
import { drawTextGrid, nameSquares } from "./text-grid.js";

export interface ReachScene {
  board: Board;
  traversal: Traversal;
  /** As `include=regions` lists them. */
  regions: Pair[][];
}

const MOST_LISTED_REGIONS = 8;
/** For the regions out of reach. Blue is the start's, and orange is for dead squares. */
const tints = ["#b7e4d3", "#ebc9dc", "#f5f0a0", "#d4d4d4", "#d9c7f0", "#c9dba0", "#e0c3a8"];

/** Each square with the moves to it, or with null if the piece never gets there. */
function listSquares({ board, traversal }: ReachScene): { square: Pair; moves: number | null }[] {
  return Array.from(traversal.xs, (x, place) => ({
    square: board.toPair(x, traversal.ys[place]),
    moves: traversal.distances.at(place) ?? null,
  }));
}

/** The regions in which the piece can move, each with its letter, and the dead squares. */
function sortRegions({ regions }: ReachScene): { live: { name: string; squares: Pair[] }[]; dead: Pair[] } {
  const nameOf = (index: number): string => (index < LAST_FILE ? spellFile(index + 1).toUpperCase() : `R${index + 1}`);
  return {
    live: regions.filter(({ length }) => length > 1).map((squares, index) => ({ name: nameOf(index), squares })),
    dead: regions.filter(({ length }) => length === 1).flat(),
  };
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

/** Sentences on the regions of a piece that does not cover the board. `mark` is what a dead square is drawn as. */
function describeRegions({ colourBound }: ReachAnswer, scene: ReachScene, mark: string): string[] {
  const { live, dead } = sortRegions(scene);
  const sizes = live
    .slice(0, MOST_LISTED_REGIONS)
    .map(({ name, squares }, i) => (i === 0 ? `${name} has ${squares.length} squares` : `${name} ${squares.length}`));
  const more = live.length > MOST_LISTED_REGIONS ? [`There are ${live.length} such regions in all.`] : [];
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
    `${spellPiece(answer.leaps)} ${reachVerdict(answer)}`,
    describeReach(answer, board) + (answer.covers ? "" : " An x is out of reach."),
    ...(answer.path ? [`Path: ${answer.path.map((square) => spellSquare(square, lettered)).join(" ")}`] : []),
    "",
    ...drawTextGrid(
      board,
      listSquares(scene).map(({ square, moves }) => [square, String(moves ?? "x")]),
    ),
  ];
  if (answer.covers) return lines;
  const { live, dead } = sortRegions(scene);
  const cells = [...live, { name: ".", squares: dead }].flatMap(({ name, squares }) =>
    squares.map((square) => [square, name] as const),
  );
  return [...lines, "", ...describeRegions(answer, scene, "with a dot"), "", ...drawTextGrid(board, cells)];
}

export function reachPicture(answer: ReachAnswer, scene: ReachScene): Picture {
  const { board } = scene;
  const chessboard = new Chessboard(board, answer.board);
  const { frame } = chessboard;
  const stops = answer.path ?? [answer.from];
  const onPath = new Set(stops.map(String));
  const { live, dead } = answer.covers ? { live: [], dead: [] } : sortRegions(scene);
  const home = live.find(({ squares }) => squares.some(([x, y]) => x === answer.from[0] && y === answer.from[1]));

  const reached = listSquares(scene).flatMap(({ square, moves }): Tile[] => {
    if (moves === null) return [];
    const shade = shadeOf(moves / Math.max(answer.maxMoves, 4), chessboard);
    return [{ square, words: moves, ...shade, ...(onPath.has(String(square)) && { isDark: false }) }];
  });
  const others = live
    .filter((region) => region !== home)
    .flatMap(({ name, squares }, i) =>
      squares.map((square): Tile => ({ square, words: name, fill: tints[i % tints.length], isDark: false })),
    );
  const { fills, words } = chessboard.paint([...reached, ...others]);

  const stroke = { fill: "none", stroke: ink.alert, "stroke-width": Math.max(1.5, frame.side / 16) };
  // A ring marks the start. Where there are numbers, each stop of the path gets one too, to keep the line off its number.
  const ring = { ...stroke, fill: words === "" ? "none" : ink.paper, r: Math.max(6, frame.side * 0.36) };
  const rings = (words === "" ? [answer.from] : stops).map(([x, y]) =>
    element("circle", { cx: frame.x(x), cy: frame.y(y), ...ring }),
  );
  const notes = [
    describeReach(answer, board),
    ...(words === "" ? ["Darker is farther."] : []),
    ...(answer.covers ? [] : describeRegions(answer, scene, "in orange")),
    ...(home ? [`The start's region, ${home.name}, is blue.`] : []),
  ];
  return {
    title: `The ${spellPiece(answer.leaps)} ${reachVerdict(answer)}`,
    caption: notes.join(" ") + breakNote(frame),
    width: frame.width,
    height: frame.height,
    markup: [
      fills,
      chessboard.drawDead(dead),
      frame.drawAxes(),
      path(answer.path ? [chessboard.line(answer.path)] : [], { ...stroke, "stroke-linejoin": "round" }),
      ...rings,
      words,
    ].join(""),
  };
}
