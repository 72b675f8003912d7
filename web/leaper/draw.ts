import type { Clue, Pair } from "../../schemas/common.js";
import type { ReachAnswer } from "../../schemas/leaper.js";
import type { TourAnswer } from "../../schemas/tours.js";
import { LAST_FILE, formatFile } from "../../src/notation/squares.js";
import { type Child, svg } from "../dom.js";
import { colours, keyOf, range } from "../grid/cells.js";
import { type GridGeometry, SIDE } from "../grid/geometry.js";
import type { Viewport } from "../grid/viewport.js";
import { type WritableForm, isChessForm } from "./board-text.js";

/** Moves are not drawn if there are more than this, because they would be illegible and slow to paint. */
const MAX_LINES = 7000;

/** Draws the axis labels and the squares, chequered as the service does: a1 is dark, and the top left of a diagram is light. */
export function drawBoard(squares: readonly Pair[], viewport: Viewport, form: WritableForm): Child[] {
  const dark = viewport.geometry.down === 1 ? 1 : 0;
  const shade = (name: string, parity: number): Child => {
    const shaded = squares.filter(([x, y]) => Math.abs(x + y) % 2 === parity);
    return svg("path", { class: `square ${name}`, d: shaded.map(viewport.geometry.outline).join("") });
  };
  return [svg("g", { class: "axis" }, ...labelAxes(viewport, form)), shade("dark", dark), shade("light", 1 - dark)];
}

/** Draws a piece's moves, its distance to each square that it reaches, and the regions that it does not reach. */
export function drawReach(squares: readonly Pair[], reach: ReachAnswer, geometry: GridGeometry): Child[] {
  const markers = markersOf(reach);
  // A square that was added after the answer came has no marker yet.
  const circles = squares.flatMap((square) => {
    const marker = markers.get(keyOf(square));
    return marker === undefined ? [] : [drawMarker(geometry.centre(square), marker)];
  });
  return [svg("g", { class: "reach" }, ...drawMoves(squares, reach, geometry, "moves"), ...circles)];
}

export function drawClues(clues: readonly Clue[], { centre }: GridGeometry): Child[] {
  return clues.map(([x, y, number]) => drawMarker(centre([x, y]), { kind: "clue", label: String(number) }));
}

export function drawAdded(added: readonly Pair[], { centre, outline }: GridGeometry): Child[] {
  const signs = added.map((square) => drawMarker(centre(square), { kind: "reached", label: "+" }));
  return [svg("path", { class: "added", d: added.map(outline).join("") }), ...signs];
}

/** Draws the moves within each of two groups of squares that no tour can join. */
export function drawLoops(
  squares: readonly Pair[],
  apart: readonly Pair[],
  reach: ReachAnswer,
  geometry: GridGeometry,
): Child[] {
  const keys = new Set(apart.map(keyOf));
  const rest = squares.filter((square) => !keys.has(keyOf(square)));
  return [...drawMoves(rest, reach, geometry, "moves"), ...drawMoves(apart, reach, geometry, "moves apart")];
}

/** Draws the tour with its squares numbered, or else marks the squares that rule a tour out. */
export function drawTour(
  { tour, reason }: TourAnswer,
  isClosed: boolean,
  clues: readonly Clue[],
  geometry: GridGeometry,
): Child[] {
  const { centre } = geometry;
  const numbers = new Map(clues.map((clue) => [keyOf(clue), String(clue[2])]));
  if (tour === null) {
    const faults = (reason?.squares ?? []).map((square) =>
      drawMarker(centre(square), { kind: "obstacle", label: numbers.get(keyOf(square)) ?? "!" }),
    );
    return [...drawClues(clues, geometry), ...faults];
  }
  const line = `M${tour.map((square) => centre(square).join(" ")).join("L")}${isClosed ? "z" : ""}`;
  const circles = tour.map((square, i) =>
    drawMarker(centre(square), {
      kind: numbers.has(keyOf(square)) ? "clue" : i === 0 ? "start" : "reached",
      label: String(i + 1),
    }),
  );
  return [svg("path", { class: "tour", d: line }), svg("g", {}, ...circles)];
}

/** Labels the rows and columns, except those that the text cannot name. */
function labelAxes({ bounds, geometry: { centre, down }, spec: { limits } }: Viewport, form: WritableForm): Child[] {
  const { minX, maxX, minY, maxY } = bounds;
  const format = isChessForm(form) ? formatFile : String;
  const files = range(Math.max(minX, limits.minX), Math.min(maxX, limits.maxX));
  const every = Math.ceil(Math.max(...files.map((x) => format(x).length)) / 5);
  const [left, bottom] = centre([minX, down === 1 ? maxY : minY]);
  return [
    ...files
      .filter((x, i) => i % every === 0 && x + every - 1 <= maxX)
      .map((x) => svg("text", { x: centre([x, minY])[0], y: bottom + SIDE / 2 + 11 }, format(x))),
    ...range(Math.max(minY, limits.minY), Math.min(maxY, limits.maxY)).map((y) =>
      svg("text", { class: "rank", x: left - SIDE / 2 - 6, y: centre([minX, y])[1] }, String(y)),
    ),
  ];
}

/** Draws the moves between these squares: a line where the piece goes both ways, and otherwise an arrow. */
function drawMoves(
  squares: readonly Pair[],
  { moves = [] }: ReachAnswer,
  { centre }: GridGeometry,
  name: string,
): Child[] {
  if (moves.length > 2 * MAX_LINES) return [];
  const [keys, all] = [new Set(squares.map(keyOf)), new Set(moves.map(String))];
  const [lines, arrows]: string[][] = [[], []];
  for (const [from, to] of moves.filter((move) => move.every((square) => keys.has(keyOf(square))))) {
    const [[x1, y1], [x2, y2]] = [centre(from), centre(to)];
    const angle = Math.atan2(y2 - y1, x2 - x1);
    const before = (length: number, turn = 0): string =>
      `${(x2 - length * Math.cos(angle + turn)).toFixed(1)} ${(y2 - length * Math.sin(angle + turn)).toFixed(1)}`;
    if (!all.has(String([to, from])))
      arrows.push(`M${x1} ${y1}L${before(12)}M${before(18, 0.17)}L${before(12)}L${before(18, -0.17)}`);
    else if (keyOf(from) < keyOf(to)) lines.push(`M${x1} ${y1}L${x2} ${y2}`);
  }
  return [svg("path", { class: name, d: lines.join("") }), svg("path", { class: "arrows", d: arrows.join("") })];
}

interface Marker {
  kind: string;
  label: string;
  color?: string;
}

/** Squares that the piece reaches get their distance, other regions get a letter, and those with no move a cross. */
export function markersOf({ distances = [], regions = [], moves = [] }: ReachAnswer): Map<string, Marker> {
  const markers = new Map<string, Marker>();
  const canLeave = new Set(moves.map(([from]) => keyOf(from)));
  for (const [x, y, distance] of distances)
    markers.set(keyOf([x, y]), { kind: distance === 0 ? "start" : "reached", label: String(distance) });
  regions
    .filter((region) => !markers.has(keyOf(region[0])) && (region.length > 1 || !canLeave.has(keyOf(region[0]))))
    .forEach((region, i) => {
      const [label, color] = [formatFile((i % LAST_FILE) + 1).toUpperCase(), colours[(i + 1) % colours.length]];
      const marker = region.length === 1 ? { kind: "unreached dead", label: "×" } : { kind: "unreached", label, color };
      for (const square of region) markers.set(keyOf(square), marker);
    });
  return markers;
}

function drawMarker(point: Pair, { kind, label, color }: Marker): Child {
  return svg(
    "g",
    { class: `marker ${kind}`, color, transform: `translate(${point.join(" ")})` },
    svg("circle", { r: kind === "start" || label.length > 2 ? 13 : 10.5 }),
    svg("text", {}, label),
  );
}
