import type { Pair } from "../../../schemas/common.js";
import type { ReachAnswer } from "../../../schemas/leaper.js";
import type { Board } from "../../core/board/board.js";
import { findOneWayMove, listOneWayMoves } from "../../core/piece/one-way.js";
import { isSymmetric, type Piece } from "../../core/piece/piece.js";
import type { Traversal } from "../../core/leaper/reach/traversal.js";
import { type Fate, FATE_SIGNS, markReach, nameRegions, type ReachMarks } from "../../notation/reach-marks.js";
import { formatSquare, holds } from "../../notation/squares.js";
import { listed, plural } from "../../notation/words.js";
import { Chessboard, DEAD_FILL, isLettered, shadeOf, type LabelledSquare } from "../board/chessboard.js";
import { circles, path, polyline } from "../drawing.js";
import { type CellLabel, labelAll } from "../labels.js";
import type { Picture, Style } from "../picture.js";
import { colours, palette } from "../theme.js";
import { drawTextGrid, nameSquares } from "../board/text-grid.js";

export interface ReachScene {
  board: Board;
  piece: Piece;
  label: string;
  traversal: Traversal;
  /** The regions are in the order in which `include=regions` lists them. */
  regions: Pair[][];
  dead: Pair[];
}

const MAX_LISTED_REGIONS = 8;
/** Arrows are drawn on squares whose side has at least this many pixels. */
const MIN_ARROW_SIDE = 16;
const FATE_FILLS = { noReturn: "#c3b0e6", stuck: DEAD_FILL };
/** This is for the squares that are out of reach, and are regions of their own without being dead. */
const PASSING_FILL = "#e8ebef";
const MARKED_FATES = { noReturn: `marked ${FATE_SIGNS.noReturn}`, stuck: `marked ${FATE_SIGNS.stuck}` };
/** These colour the regions that are out of reach. They avoid the start's blue, the purple of no return and the orange of dead squares. */
const tints = ["#b7e4d3", "#ebc9dc", "#f5f0a0", "#bdbdbd", "#c9dba0", "#e0c3a8"];

function marksOf({ from, oneWay, covers }: ReachAnswer, { board, traversal, regions, dead }: ReachScene): ReachMarks {
  const { xs, ys } = traversal;
  const distances = Array.from(traversal.distances, (moves, i) => [...board.toPair(xs[i], ys[i]), moves] as const);
  return markReach({ from, oneWay, distances, regions, dead: covers ? [] : dead });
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

/** Says where a piece with one-way moves can go and never return. The `looks` say how those squares are drawn. */
function describeOneWay({ board, piece }: ReachScene, { reached }: ReachMarks, looks: Record<Fate, string>): string[] {
  const move = findOneWayMove(board, piece)?.map((square) => nameSquares([square], board));
  if (move === undefined) return [];
  const [noReturn, stuck] = ["noReturn", "stuck"].map((wanted) => reached.filter(({ fate }) => fate === wanted).length);
  let line = `Some moves are one-way, such as ${move.join(" to ")}.`;
  if (noReturn > 0)
    line += ` From ${plural(noReturn, "square")}, ${looks.noReturn}, it can move on but never return to the start.`;
  if (stuck > 0) line += ` On ${plural(stuck, "square")}, ${looks.stuck}, it is stuck.`;
  if (noReturn + stuck === 0 && reached.length > 1) line += " It can always find a way back to the start.";
  return [line];
}

/** Describes the regions of a piece that does not cover the board. The `looks` say how regions of one square are drawn. */
function describeRegions(answer: ReachAnswer, scene: ReachScene, looks: { dead?: string; passing?: string }): string[] {
  const { board, dead, regions, piece } = scene;
  const live = nameRegions(regions);
  const passingCount = regions.length - live.length - dead.length;
  const sizes = live
    .slice(0, MAX_LISTED_REGIONS)
    .map(({ name, squares }, i) => (i === 0 ? `${name} has ${squares.length} squares` : `${name} ${squares.length}`));
  const lines = live.length > 0 ? [`Region ${listed(sizes, "and")}.`] : [];
  if (live.length > MAX_LISTED_REGIONS) lines.push(`There are ${live.length} such regions in all.`);
  const passing = plural(passingCount, "square") + (looks.passing ? `, marked ${looks.passing},` : "");
  if (passingCount > 0) lines.push(`${passing} can be left but never come back to. Each is a region of its own.`);
  const deadSquares = plural(dead.length, "dead square") + (looks.dead ? `, marked ${looks.dead}` : "");
  if (dead.length > 0) lines.push(`${deadSquares}, with no move: ${nameSquares(dead, board)}.`);
  if (answer.colourBound && piece.length > 0)
    lines.push("The piece is colour-bound: it never leaves the colour that it starts on.");
  return lines;
}

function labelReached({ moves, fate }: ReachMarks["reached"][number]): string {
  return `${fate ? FATE_SIGNS[fate] : ""}${moves}`;
}

export function reachText(answer: ReachAnswer, scene: ReachScene): string[] {
  const { board, piece } = scene;
  const lettered = isLettered(board);
  const marks = marksOf(answer, scene);
  const distances = marks.reached.map((mark): CellLabel => [mark.square, labelReached(mark)]);
  const lines = [
    `${scene.label} ${reachVerdict(answer)}`,
    describeReach(answer, board) + (answer.reachedCount === board.size ? "" : " An x is out of reach."),
    ...describeOneWay(scene, marks, MARKED_FATES),
    ...(answer.path ? [`Path: ${answer.path.map((square) => formatSquare(square, lettered)).join(" ")}`] : []),
    "",
    ...drawTextGrid(board, answer.covers ? [] : labelAll(board.list(), "x"), distances),
  ];
  if (answer.covers) return lines;
  const letters = nameRegions(scene.regions).flatMap(({ name, squares }) => labelAll(squares, name));
  if (letters.length === 0 && !(isSymmetric(piece) && piece.length > 0))
    return [...lines, "", ...describeRegions(answer, scene, {})];
  // A dash is left only on a square that is a region of its own and not dead.
  const grid = drawTextGrid(board, labelAll(board.list(), "-"), letters, labelAll(scene.dead, "."));
  return [...lines, "", ...describeRegions(answer, scene, { dead: "with a dot", passing: "with a dash" }), "", ...grid];
}

/** Draws the figure for a page of rules: a star for the piece, and a dot on each square that is one move away. */
function movesPicture(answer: ReachAnswer, scene: ReachScene, style: Style): Picture {
  const chessboard = new Chessboard(scene.board, style);
  const targets = marksOf(answer, scene).reached.flatMap(({ square, moves }) => (moves === 1 ? [square] : []));
  const [x, y] = chessboard.at(answer.from);
  const points = Array.from({ length: 10 }, (_, i): Pair => {
    const [radius, angle] = [Math.max(5, chessboard.markSide * 0.42) * (i % 2 === 0 ? 1 : 0.42), (i * Math.PI) / 5];
    return [x + radius * Math.sin(angle), y - radius * Math.cos(angle)];
  });
  const from = nameSquares([answer.from], scene.board);
  const reach =
    targets.length === 0 ? "has no move" : `can move to ${plural(targets.length, "square")}, marked with a dot`;
  const star = path("solid", [`${polyline(points)}z`]);
  const dots = chessboard.drawDots(targets, "line", chessboard.markSide * 0.32, palette[0]);
  return {
    title: `The moves of the ${scene.label}`,
    caption: `From the star on ${from}, it ${reach}.${chessboard.breakNote()}`,
    parts: [[chessboard.draw(chessboard.drawChequered(), dots, star)]],
  };
}

export function reachPicture(answer: ReachAnswer, scene: ReachScene, style: Style): Picture {
  if (style.view === "moves") return movesPicture(answer, scene, style);
  const { board } = scene;
  const chessboard = new Chessboard(board, style);
  const pathSquares = answer.path ?? [answer.from];
  const onPath = new Set(pathSquares.map(String));
  const marks = marksOf(answer, scene);
  const startRegion = nameRegions(scene.regions).find(({ squares }) => holds(squares, answer.from));

  const reached = marks.reached.map((mark): LabelledSquare => {
    const { square, moves, fate } = mark;
    if (fate) return { square, text: style.ink ? labelReached(mark) : moves, fill: FATE_FILLS[fate], isDark: false };
    const { fill, isDark } = shadeOf(moves / Math.max(answer.maxMoves, 4), chessboard);
    return { square, text: moves, fill, isDark: isDark && !onPath.has(String(square)) };
  });
  const others = marks.regions.flatMap(({ name, squares: members }, i) =>
    members.map((square): LabelledSquare => ({ square, text: name, fill: tints[i % tints.length], isDark: false })),
  );
  const { fills, labels } = chessboard.drawLabelled([...reached, ...others]);

  const look = { colour: colours.alert, width: Math.max(1.5, chessboard.side / 16) };
  // A ring marks the start. If squares are numbered, each square of the path gets one, to keep the line off its number.
  const ringed = (labels.length === 0 ? [answer.from] : pathSquares).map((square) => chessboard.at(square));
  const rings = circles(labels.length === 0 ? "line" : "ring", ringed, Math.max(6, chessboard.side * 0.36), look);
  const hasArrows = answer.oneWay && chessboard.side >= MIN_ARROW_SIDE;
  const notes = [
    describeReach(answer, board),
    ...describeOneWay(scene, marks, style.ink ? MARKED_FATES : { noReturn: "in purple", stuck: "in orange" }),
    ...(answer.oneWay ? [hasArrows ? "The one-way moves are arrows." : "The squares are too small for arrows."] : []),
    ...(answer.covers ? [] : describeRegions(answer, scene, { dead: style.ink ? "in black" : "in orange" })),
  ];
  const key = [
    ...(labels.length === 0 ? ["Darker is farther."] : []),
    ...(startRegion && !answer.covers ? [`The start's region, ${startRegion.name}, is blue.`] : []),
  ];
  const background = [
    ...(answer.oneWay ? chessboard.fill(chessboard.squares, PASSING_FILL) : []),
    ...fills,
    ...chessboard.drawDead(marks.dead),
  ];
  const drawing = chessboard.draw(
    chessboard.outlinedInInk(background),
    hasArrows ? chessboard.drawArrows([...listOneWayMoves(board, scene.piece)]) : [],
    path("line", answer.path ? [chessboard.line(answer.path)] : [], look),
    rings,
    labels,
  );
  const title = `The ${scene.label} ${reachVerdict(answer)}`;
  return {
    title,
    verdict: answer.path === null ? title : undefined,
    caption: notes.join(" ") + chessboard.breakNote(),
    key: key.join(" "),
    parts: [[drawing]],
  };
}
