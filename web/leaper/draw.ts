import type { Pair } from "../../schemas/common.js";
import type { Leaper, ReachAnswer } from "../../schemas/leaper.js";
import type { TourAnswer } from "../../schemas/tour.js";
import { LAST_FILE, formatFile } from "../../src/notation/squares.js";
import { type Child, svg } from "../dom.js";
import { colours, keyOf, range } from "../grid/cells.js";
import { type GridGeometry, SIDE } from "../grid/geometry.js";
import type { Viewport } from "../grid/viewport.js";
import { type Form, isChessForm } from "./board-text.js";

/** Moves are not drawn if there are more than this, because they would be illegible and slow to paint. */
const MAX_LINES = 7000;

/** Draws the axis labels and the squares, chequered as in chess. */
export function drawBoard(squares: readonly Pair[], viewport: Viewport, form: Form): Child[] {
  const shade = (name: string, parity: number): Child => {
    const shaded = squares.filter(([x, y]) => Math.abs(x + y) % 2 === parity);
    return svg("path", { class: `square ${name}`, d: shaded.map(viewport.geometry.outline).join("") });
  };
  return [svg("g", { class: "axis" }, ...labelAxes(viewport, form)), shade("dark", 0), shade("light", 1)];
}

/** Draws a piece's moves, its distance to each square that it reaches, and the regions that it does not reach. */
export function drawReach(squares: readonly Pair[], reach: ReachAnswer, geometry: GridGeometry): Child[] {
  const markers = markersOf(reach);
  // A square that was added after the answer came has no marker yet.
  const circles = squares.flatMap((square) => {
    const marker = markers.get(keyOf(square));
    return marker === undefined ? [] : [drawMarker(geometry.centre(square), marker)];
  });
  const moves = svg("path", { class: "moves", d: traceMoves(squares, reach.leaps, geometry) });
  return [svg("g", { class: "reach" }, moves, ...circles)];
}

/** Draws the tour with its squares numbered, or else marks the squares that rule a tour out. */
export function drawTour({ tour, reason }: TourAnswer, isClosed: boolean, { centre }: GridGeometry): Child[] {
  if (tour === null) {
    return (reason?.squares ?? []).map((square) => drawMarker(centre(square), { kind: "obstacle", label: "!" }));
  }
  const line = `M${tour.map((square) => centre(square).join(" ")).join("L")}${isClosed ? "z" : ""}`;
  const circles = tour.map((square, i) =>
    drawMarker(centre(square), { kind: i === 0 ? "start" : "reached", label: String(i + 1) }),
  );
  return [svg("path", { class: "tour", d: line }), svg("g", {}, ...circles)];
}

/** Labels the rows and columns, except those that the text cannot name. */
function labelAxes({ bounds, geometry: { centre, down }, spec: { limits } }: Viewport, form: Form): Child[] {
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

function traceMoves(squares: readonly Pair[], leaps: readonly Leaper[], { centre }: GridGeometry): string {
  const keys = new Set(squares.map(keyOf));
  // Only one of two opposite directions is needed, because the same line shows both.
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
    if (lines.length > MAX_LINES) return "";
  }
  return lines.join("");
}

interface Marker {
  kind: string;
  label: string;
  color?: string;
}

/** Squares that the piece reaches get their distance, other regions get a letter, and isolated squares a cross. */
export function markersOf({ distances = [], regions = [] }: ReachAnswer): Map<string, Marker> {
  const markers = new Map<string, Marker>();
  for (const [x, y, moves] of distances)
    markers.set(keyOf([x, y]), { kind: moves === 0 ? "start" : "reached", label: String(moves) });
  regions
    .filter(([first]) => !markers.has(keyOf(first)))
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
