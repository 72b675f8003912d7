import type { Pair } from "../../schemas/common.js";
import type { Leaper, ReachAnswer, TourAnswer } from "../../schemas/leaper.js";
import { isChessForm, LAST_FILE, spellFile } from "../../src/notation/squares.js";
import { type Child, svg } from "../dom.js";
import { COLOUR_COUNT, keyOf, range } from "../grid/cells.js";
import { type Lattice, SIDE } from "../grid/lattice.js";
import type { Sheet } from "../grid/sheet.js";
import type { Form } from "./board-text.js";

/** More lines than this are a smear, and slow to paint. */
const MOST_LINES = 7000;

/** The squares, chequered as in chess. */
export function paintBoard(squares: readonly Pair[], sheet: Sheet, form: Form): Child[] {
  const shade = (name: string, parity: number): Child =>
    svg("path", {
      class: `square ${name}`,
      d: squares
        .filter(([x, y]) => Math.abs(x + y) % 2 === parity)
        .map(sheet.lattice.outline)
        .join(""),
    });
  return [svg("g", { class: "axis" }, ...labelAxes(sheet, form)), shade("dark", 0), shade("light", 1)];
}

/** A piece's moves, its distance to each square that it reaches, and the regions that it does not. */
export function paintReach(squares: readonly Pair[], reach: ReachAnswer, lattice: Lattice): Child[] {
  const marks = markSquares(reach);
  // A square drawn since the answer came has no mark yet.
  const stops = squares.flatMap((square) => {
    const mark = marks.get(keyOf(square));
    return mark === undefined ? [] : [drawStop(lattice.centre(square), mark)];
  });
  return [
    svg(
      "g",
      { class: "reach" },
      svg("path", { class: "moves", d: traceMoves(squares, reach.leaps, lattice) }),
      ...stops,
    ),
  ];
}

/** The tour with its squares numbered, or the squares that rule one out. */
export function paintTour({ tour, reason }: TourAnswer, isClosed: boolean, { centre }: Lattice): Child[] {
  if (tour === null) {
    return (reason?.squares ?? []).map((square) => drawStop(centre(square), { kind: "at-fault", words: "!" }));
  }
  const line = `M${tour.map((square) => centre(square).join(" ")).join("L")}${isClosed ? "z" : ""}`;
  const stops = tour.map((square, i) =>
    drawStop(centre(square), { kind: i === 0 ? "start" : "reached", words: String(i + 1) }),
  );
  return [svg("path", { class: "tour", d: line }), svg("g", {}, ...stops)];
}

/** A line that the text cannot name has no label. */
function labelAxes({ frame, lattice: { centre, down }, paper: { limits } }: Sheet, form: Form): Child[] {
  const { minX, maxX, minY, maxY } = frame;
  const spell = isChessForm(form) ? spellFile : String;
  const files = range(Math.max(minX, limits.minX), Math.min(maxX, limits.maxX));
  const every = Math.ceil(Math.max(...files.map((x) => spell(x).length)) / 5);
  const [left, bottom] = centre([minX, down === 1 ? maxY : minY]);
  return [
    ...files
      .filter((x, i) => i % every === 0 && x + every - 1 <= maxX)
      .map((x) => svg("text", { x: centre([x, minY])[0], y: bottom + SIDE / 2 + 11 }, spell(x))),
    ...range(Math.max(minY, limits.minY), Math.min(maxY, limits.maxY)).map((y) =>
      svg("text", { class: "rank", x: left - SIDE / 2 - 6, y: centre([minX, y])[1] }, String(y)),
    ),
  ];
}

function traceMoves(squares: readonly Pair[], leaps: readonly Leaper[], { centre }: Lattice): string {
  const keys = new Set(squares.map(keyOf));
  // One of each two opposite directions, since a line serves both.
  const steps = leaps.flatMap(({ m, n }) => [
    [m, n],
    [n, m],
    [-m, n],
    [n, -m],
  ]);
  const lines: string[] = [];
  for (const [dx, dy] of new Map(steps.map((step) => [keyOf(step), step])).values()) {
    for (const [x, y] of squares) {
      const target: Pair = [x + dx, y + dy];
      if (keys.has(keyOf(target))) lines.push(`M${centre([x, y]).join(" ")}L${centre(target).join(" ")}`);
    }
    if (lines.length > MOST_LINES) return "";
  }
  return lines.join("");
}

interface Mark {
  kind: string;
  words: string;
}

/** The start's region is numbered by moves. Each other has a letter, and a square with no move has a cross. */
export function markSquares({ distances = [], regions = [] }: ReachAnswer): Map<string, Mark> {
  const marks = new Map<string, Mark>(
    distances.map(([x, y, moves]) => [
      keyOf([x, y]),
      { kind: moves === 0 ? "start" : "reached", words: String(moves) },
    ]),
  );
  regions
    .filter(([first]) => !marks.has(keyOf(first)))
    .forEach((region, i) => {
      const mark =
        region.length === 1
          ? { kind: "unreached dead", words: "×" }
          : { kind: `unreached colour-${(i + 1) % COLOUR_COUNT}`, words: spellFile((i % LAST_FILE) + 1).toUpperCase() };
      for (const square of region) marks.set(keyOf(square), mark);
    });
  return marks;
}

function drawStop(point: Pair, { kind, words }: Mark): Child {
  return svg(
    "g",
    { class: `stop ${kind}`, transform: `translate(${point.join(" ")})` },
    svg("circle", { r: kind === "start" || words.length > 2 ? 13 : 10.5 }),
    svg("text", {}, words),
  );
}
