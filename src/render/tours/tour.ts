import type { Clue, Pair } from "../../../schemas/common.js";
import type { TourAnswer } from "../../../schemas/tours.js";
import { plural } from "../../notation/words.js";
import { Chessboard, DEAD_FILL } from "../board/chessboard.js";
import { breakNote } from "../frame.js";
import { drawLoops, LOOPS_NOTE } from "./loops.js";
import { arrange, type Picture, rowWidthOf, type Style } from "../picture.js";
import { colours, element, label, palette, path } from "../svg.js";
import { drawTextGrid } from "../board/text-grid.js";
import type { TourScene } from "./reasons.js";

/** Squares whose side is fewer pixels than this are drawn without their numbers. */
const MIN_NUMBERED_SIDE = { screen: 22, paper: 15 };
const MAX_PANEL_SIDE = 560;
const CLUE_FILL = "#9fcdec";

function toursOf({ tour, tours }: TourAnswer): Pair[][] {
  return tours ?? (tour ? [tour] : []);
}

function whatRanOut({ warnings }: TourAnswer): string {
  return warnings.some(({ code }) => code === "memory_spent") ? "memory" : "effort";
}

function describeVerdict(answer: TourAnswer, { board, closed, name }: TourScene): string {
  const { exists, clueCount } = answer;
  const kind = closed ? "closed tour" : "tour";
  if (exists === null)
    return `The ${whatRanOut(answer)} ran out before a ${kind} by the ${name} was found or ruled out`;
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
  if (tourCount === null) return [`The ${whatRanOut(answer)} ran out before all were counted.`];
  const note = closed || from || to || clues || Number(tourCount) < 2 ? "" : ", counting each direction";
  return [`${tourCount} ${tourCount === "1" ? "tour" : "tours"}${note}.`];
}

export function tourVerdict({ exists, reason, tourCount }: TourAnswer, { closed }: TourScene): string {
  if (exists === null) return "undecided";
  if (reason !== null) return `none (${reason.code})`;
  return `${closed ? "closed tour" : "tour"}${tourCount === undefined ? "" : `, ${tourCount ?? "not all"} counted`}`;
}

export function tourText(answer: TourAnswer, scene: TourScene): string[] {
  const { reason } = answer;
  const grids = toursOf(answer).flatMap((tour) => [
    "",
    ...drawTextGrid(
      scene.board,
      tour.map((square, i) => [square, String(i + 1)]),
    ),
  ]);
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
  const blanks = board.list().map((square) => [square, "_"] as const);
  const clues = board.listClues().map(([x, y, number]): [Pair, string] => [[x, y], String(number)]);
  return [
    ...(isPieceAssumed ? ["No piece was named. For a Hidato, set leap to hidato, and for a Numbrix, to numbrix."] : []),
    "",
    `The board was read as ${width} × ${height}, with ${plural(board.size, "square")}:`,
    ...drawTextGrid(board, [...blanks, ...clues]),
  ];
}

/** The numbers that were `given` are set apart from those that were found. */
export function solvedPicture(answer: TourAnswer, scene: TourScene, given: readonly Clue[], style: Style): Picture {
  const { tour, reason } = answer;
  const tours = toursOf(answer);
  const thumbnail =
    tours.length > 1 || (style.scale !== undefined && tour)
      ? Math.min(MAX_PANEL_SIDE, 32 * Math.max(answer.board.width, answer.board.height))
      : undefined;
  const chessboard = new Chessboard(scene.board, style, thumbnail);
  const { frame } = chessboard;
  const faults = reason?.squares ?? [];
  const loops = reason?.code === "separate_loops" ? drawLoops(scene, faults, chessboard) : "";
  const notes = [
    chessboard.describe(),
    ...(reason ? [reason.detail] : []),
    ...(loops ? [LOOPS_NOTE] : []),
    ...describeList(answer, scene),
    ...describeCount(answer, scene),
    ...(tour
      ? [
          `${tours.length > 1 ? "Each" : "It"} ${scene.closed ? "starts at the ring" : "runs from the ring to the diamond"}.`,
        ]
      : []),
  ];
  const key = [
    ...(faults.length > 0 ? ["The squares at fault are orange."] : []),
    ...(given.length > 0 ? ["The squares with clues are blue."] : []),
  ];
  const { fills, labels } = chessboard.drawLabelled(
    given.map(([x, y, text]) => ({ square: [x, y], text, fill: CLUE_FILL, isDark: false })),
  );
  let faultMarks = reason?.code === "clues_too_far" ? chessboard.fill(faults, palette[1]) : chessboard.drawDead(faults);
  if (loops) faultMarks = chessboard.fill(faults, DEAD_FILL) + loops;
  const background =
    chessboard.drawChequered() + fills + faultMarks + (thumbnail ? frame.drawBreaks() : frame.drawAxes());
  const numbers = new Set(given.map(([, , number]) => number));
  const layers = tour
    ? tours.map((squares) => drawLine(squares, scene.closed, numbers, chessboard))
    : [given.length > 0 ? labels : ""];
  const panels = layers.map((layer) => ({ width: frame.width, height: frame.height, markup: background + layer }));
  return {
    title: describeVerdict(answer, scene),
    caption: notes.join(" ") + breakNote(frame),
    key: key.join(" "),
    ...arrange(panels, rowWidthOf(panels, style)),
  };
}

function drawLine(tour: readonly Pair[], closed: boolean, given: ReadonlySet<number>, chessboard: Chessboard): string {
  const { frame } = chessboard;
  const isNumbered = frame.side >= MIN_NUMBERED_SIDE[chessboard.style.scale === undefined ? "screen" : "paper"];
  const thickness = Math.max(0.4, Math.min(2.2, frame.markSide / 12));
  const line = path([chessboard.line(tour) + (closed ? "z" : "")], {
    fill: "none",
    stroke: palette[0],
    "stroke-width": thickness,
    "stroke-linejoin": "round",
  });
  const radius = isNumbered ? frame.side * (chessboard.style.scale === undefined ? 0.26 : 0.33) : 5;
  const [[x, y], last] = [tour[0], tour[tour.length - 1]];
  const end = { fill: colours.paper, stroke: colours.alert, "stroke-width": 2 };
  const reach = Math.round(radius * 1.5);
  const ends =
    element("circle", { cx: frame.x(x), cy: frame.y(y), r: radius * 1.15, ...end }) +
    path(
      closed || tour.length === 1
        ? []
        : [`${chessboard.line([last])}m0 -${reach}l${reach} ${reach} -${reach} ${reach} -${reach} -${reach}z`],
      end,
    );
  if (!isNumbered) return line + ends;

  const size = Math.min(radius * 1.15, (radius * 3) / String(tour.length).length);
  const discs = tour.map((square) => `${chessboard.line([square])}h0`);
  const numbers = tour.map((square, i) =>
    label(
      frame.x(square[0]),
      frame.y(square[1]) + size * 0.36,
      i + 1,
      given.has(i + 1) ? { "font-weight": "bold" } : {},
    ),
  );
  return [
    line,
    path(discs, { stroke: colours.paper, "stroke-width": 2 * radius, "stroke-linecap": "round" }),
    ends,
    element("g", { "font-size": size, "text-anchor": "middle" }, numbers.join("")),
  ].join("");
}
