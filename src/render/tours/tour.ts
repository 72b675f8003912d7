import type { Clue, Pair } from "../../../schemas/common.js";
import type { TourAnswer } from "../../../schemas/tours.js";
import { plural } from "../../notation/words.js";
import { Chessboard, DEAD_FILL } from "../board/chessboard.js";
import { drawLoops, LOOPS_NOTE } from "./loops.js";
import { circles, type Element, path } from "../drawing.js";
import { labelAll, labelClues, labelInOrder } from "../labels.js";
import type { Picture, Style } from "../picture.js";
import { describeStop, searchVerdict } from "../search.js";
import { colours, palette } from "../theme.js";
import { drawNumberGrid, drawNumbers, minZoomOf } from "./number-grid.js";
import { drawTextGrid } from "../board/text-grid.js";
import type { TourScene } from "./reasons.js";

/** Squares whose side is fewer pixels than this are drawn without their numbers. */
const MIN_NUMBERED_SIDE = { screen: 22, paper: 15 };
const MAX_PANEL_SIDE = 560;
/** Smaller squares have no lines between them. */
const MIN_PUZZLE_SIDE = 4;

function toursOf({ tour, tours }: TourAnswer): Pair[][] {
  return tours ?? (tour ? [tour] : []);
}

function describeVerdict(answer: TourAnswer, { board, closed, name }: TourScene): string {
  const { exists, clueCount } = answer;
  const kind = closed ? "closed tour" : "tour";
  if (exists === null) return `${describeStop(answer)} before a ${kind} by the ${name} was found or ruled out`;
  const found = `${exists ? "a" : "no"} ${kind}`;
  if (clueCount === 0) return `The ${name} has ${found} of this board`;
  if (clueCount === board.size) return `Checked: the numbers are ${found} by the ${name}`;
  return `${exists ? "Solved" : "No solution"}: the ${name} has ${found} that fits ${plural(clueCount, "clue")}`;
}

function describeList({ tours = [] }: TourAnswer, { isListWhole }: TourScene): string[] {
  if (tours.length === 0) return [];
  if (tours.length === 1) return [isListWhole ? "It is the only one." : "There may be others."];
  return [isListWhole ? `There are ${tours.length} in all.` : `Here are ${tours.length}, and there may be others.`];
}

function describeCount(answer: TourAnswer, { closed, from, to, clues }: TourScene): string[] {
  const { tourCount } = answer;
  if (tourCount === undefined) return [];
  if (tourCount === null) return [`${describeStop(answer)} before all were counted.`];
  const note = closed || from || to || clues || Number(tourCount) < 2 ? "" : ", counting each direction";
  return [`${tourCount} ${tourCount === "1" ? "tour" : "tours"}${note}.`];
}

export function tourVerdict(answer: TourAnswer, { closed }: TourScene): string {
  return searchVerdict(answer, closed ? "closed tour" : "tour", answer.tourCount);
}

export function tourText(answer: TourAnswer, scene: TourScene): string[] {
  const { reason } = answer;
  const grids = toursOf(answer).flatMap((tour) => ["", ...drawTextGrid(scene.board, labelInOrder(tour))]);
  return [
    `${describeVerdict(answer, scene)}.`,
    ...(reason ? [reason.detail] : []),
    ...describeList(answer, scene),
    ...describeCount(answer, scene),
    ...grids,
    ...(reason && scene.board.clues ? describeReading(scene) : []),
  ];
}

/** A puzzle that has no solution may have been misread, or be meant for another piece. */
function describeReading({ board, isPieceAssumed }: TourScene): string[] {
  const { width, height } = board.summarize();
  return [
    ...(isPieceAssumed ? ["No piece was named. For a Hidato, set leap to hidato, and for a Numbrix, to numbrix."] : []),
    "",
    `The board was read as ${width} × ${height}, with ${plural(board.size, "square")}:`,
    ...drawTextGrid(board, labelAll(board.list(), "_"), labelClues(board.listClues())),
  ];
}

/** A board with numbers that were `given` is drawn as a number puzzle, and any other as a chessboard. */
export function solvedPicture(answer: TourAnswer, scene: TourScene, given: readonly Clue[], style: Style): Picture {
  const { tour, reason } = answer;
  const tours = toursOf(answer);
  const thumbnail =
    tours.length > 1 ? Math.min(MAX_PANEL_SIDE, 32 * Math.max(answer.board.width, answer.board.height)) : undefined;
  const isKey = style.view === "key";
  const hasAxes = tours.length < 2 && !isKey && !(tour && (style.scale !== undefined || given.length > 0));
  const chessboard = new Chessboard(scene.board, style, { thumbnail, hasAxes });
  const isPuzzle = (given.length > 0 || isKey) && chessboard.side >= MIN_PUZZLE_SIDE;
  const faults = reason?.squares ?? [];
  const loops = reason?.code === "separate_loops" ? drawLoops(scene, faults, chessboard) : [];
  const dots = chessboard.drawDots(reason?.confined ?? [], "line", chessboard.markSide * 0.25, palette[0]);
  const route = scene.closed ? "starts at the ring" : "runs from the ring to the diamond";
  const notes = [
    chessboard.describe(),
    ...(reason ? [reason.detail] : []),
    ...(loops.length > 0 ? [LOOPS_NOTE] : []),
    ...(reason?.confined ? ["The first group has dots."] : []),
    ...describeList(answer, scene),
    ...describeCount(answer, scene),
    ...(tour && !isPuzzle ? [`${tours.length > 1 ? "Each" : "It"} ${route}.`] : []),
    ...(tour && isPuzzle ? ["The clues are bold."] : []),
  ];
  const numbered = new Set(given.map(([x, y]) => `${x},${y}`));
  const crossed = loops.length > 0 ? [] : faults.filter((square) => !numbered.has(String(square)));
  const background = isPuzzle
    ? drawNumberGrid(chessboard, given, { [DEAD_FILL]: faults })
    : [...chessboard.drawChequered(), ...(style.ink ? [] : chessboard.fill(faults, DEAD_FILL))];
  const drawTour = (squares: readonly Pair[]): Element[] =>
    isPuzzle ? drawSolution(squares, scene.closed, given, chessboard) : drawLine(squares, scene.closed, chessboard);
  const layers = tour
    ? tours.map(drawTour)
    : [[...chessboard.drawDead(crossed), ...loops, ...dots, ...drawNumbers(chessboard, given)]];
  const title = describeVerdict(answer, scene);
  return {
    title,
    verdict: tour ? undefined : title,
    caption: notes.join(" ") + chessboard.breakNote(),
    key: faults.length > 0 ? "The squares at fault are orange." : "",
    parts: [layers.map((layer) => chessboard.draw(background, layer))],
    minZoom: minZoomOf(chessboard),
  };
}

/** A pale line runs beneath the numbers, unless it would hide them, as in ink or in a booklet's small key. */
function drawSolution(
  tour: readonly Pair[],
  closed: boolean,
  given: readonly Clue[],
  chessboard: Chessboard,
): Element[] {
  const { side, style } = chessboard;
  const clues = new Set(given.map(([, , number]) => number));
  const found = tour.flatMap(([x, y], i): Clue[] => (clues.has(i + 1) ? [] : [[x, y, i + 1]]));
  const numbers = drawNumbers(chessboard, given, found);
  if (numbers.length === 0) return drawLine(tour, closed, chessboard);
  const line = style.ink || style.view === "key" ? [] : [chessboard.line(tour) + (closed ? "z" : "")];
  return [...path("line", line, { colour: "#a9d1ee", width: side / 14 }), ...numbers];
}

function drawLine(tour: readonly Pair[], closed: boolean, chessboard: Chessboard): Element[] {
  const { side, style } = chessboard;
  const isNumbered = side >= MIN_NUMBERED_SIDE[style.scale === undefined ? "screen" : "paper"];
  const width = Math.max(0.4, Math.min(2.2, chessboard.markSide / 12));
  const line = path("line", [chessboard.line(tour) + (closed ? "z" : "")], { colour: palette[0], width });
  const radius = isNumbered ? side * (style.scale === undefined ? 0.26 : 0.33) : 5;
  const reach = Math.round(radius * 1.5);
  const diamond = `${chessboard.line(tour.slice(-1))}m0 -${reach}l${reach} ${reach} -${reach} ${reach} -${reach} -${reach}z`;
  const look = { colour: colours.alert, width: 2 };
  const ends = [
    ...circles("ring", [chessboard.at(tour[0])], radius * 1.15, look),
    ...path("ring", closed || tour.length === 1 ? [] : [diamond], look),
  ];
  if (!isNumbered) return [...line, ...ends];
  const size = Math.min(radius * 1.15, (radius * 3) / String(tour.length).length);
  const numbers = chessboard.write("label", labelInOrder(tour), size);
  return [...line, ...chessboard.drawDots(tour, "halo", 2 * radius), ...ends, ...numbers];
}
