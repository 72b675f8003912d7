// Draws a board, and what can be marked on one.
import type { VNode } from "preact";
import type { Clue, Pair } from "../../schemas/common.js";
import type { TourAnswer } from "../../schemas/tours.js";
import { formatFile } from "../../src/notation/squares.js";
import { keyOf, range } from "../grid/cells.js";
import { type GridGeometry, SIDE } from "../grid/geometry.js";
import type { Viewport } from "../grid/viewport.js";
import { isChessForm, type WritableForm } from "./text.js";

/** The kind is the marker's class in the stylesheet. */
export interface Marker {
  square: Pair;
  kind: string;
  label: string;
  color?: string;
  /** This is what a screen reader says of the square. */
  said?: string;
}

/** Draws the axis labels and the squares, chequered as the service does: a1 is dark, and the top left of a diagram is light. */
export function drawBoard(squares: readonly Pair[], viewport: Viewport, form: WritableForm): VNode {
  const { down, outline } = viewport.geometry;
  const shade = (name: string, parity: number): VNode => (
    <path
      class={`square ${name}`}
      d={squares
        .filter(([x, y]) => Math.abs(x + y) % 2 === parity)
        .map(outline)
        .join("")}
    />
  );
  return (
    <>
      <g class="axis">{labelAxes(viewport, form)}</g>
      {shade("dark", down === 1 ? 1 : 0)}
      {shade("light", down === 1 ? 0 : 1)}
    </>
  );
}

/** Labels the rows and columns, except those that the text cannot name. */
function labelAxes({ bounds, geometry: { centre, down }, spec: { limits } }: Viewport, form: WritableForm): VNode[] {
  const { minX, maxX, minY, maxY } = bounds;
  const format = isChessForm(form) ? formatFile : String;
  const files = range(Math.max(minX, limits.minX), Math.min(maxX, limits.maxX));
  const every = Math.ceil(Math.max(...files.map((x) => format(x).length)) / 5);
  const [left, bottom] = centre([minX, down === 1 ? maxY : minY]);
  return [
    ...files
      .filter((x, i) => i % every === 0 && x + every - 1 <= maxX)
      .map((x) => (
        <text x={centre([x, minY])[0]} y={bottom + SIDE / 2 + 11}>
          {format(x)}
        </text>
      )),
    ...range(Math.max(minY, limits.minY), Math.min(maxY, limits.maxY)).map((y) => (
      <text class="rank" x={left - SIDE / 2 - 6} y={centre([minX, y])[1]}>
        {y}
      </text>
    )),
  ];
}

/** Draws the last marker of each square that has one. A square that was erased since the answer came has none. */
export function drawMarkers(squares: readonly Pair[], markers: readonly Marker[], { centre }: GridGeometry): VNode[] {
  const bySquare = new Map(markers.map((marker) => [keyOf(marker.square), marker]));
  return squares
    .flatMap((square) => bySquare.get(keyOf(square)) ?? [])
    .map(({ square, kind, label, color }) => (
      <g class={`marker ${kind}`} style={{ color }} transform={`translate(${centre(square).join(" ")})`}>
        <circle r={kind === "start" || label.length > 2 ? 13 : 10.5} />
        <text>{label}</text>
      </g>
    ));
}

export function markNumbers(numbers: readonly Clue[], kind: string, noun: string): Marker[] {
  return numbers.map(([x, y, number]) => ({ square: [x, y], kind, label: String(number), said: `${noun} ${number}` }));
}

export function markTour(tour: readonly Pair[]): Marker[] {
  return tour.map((square, i) => ({
    square,
    kind: i === 0 ? "start" : "reached",
    label: String(i + 1),
    said: `number ${i + 1}`,
  }));
}

/** Marks the squares that a reason names. A number on one stays. */
export function markObstacle(reason: TourAnswer["reason"], clues: readonly Clue[] = []): Marker[] {
  const { squares = [], confined = [] } = reason ?? {};
  const numbers = new Map(clues.map((clue) => [keyOf(clue), String(clue[2])]));
  const [faults, dotted] = [squares, confined].map((some) => new Set(some.map(keyOf)));
  return [...confined, ...squares].map((square) => {
    const signs = `${faults.has(keyOf(square)) ? "!" : ""}${dotted.has(keyOf(square)) ? "•" : ""}`;
    const kind = faults.has(keyOf(square)) ? "obstacle" : "reached";
    return { square, kind, label: numbers.get(keyOf(square)) ?? signs, said: "named in the reason" };
  });
}

export function drawTour(tour: readonly Pair[], isClosed: boolean, { centre }: GridGeometry): VNode {
  return <path class="tour" d={`M${tour.flatMap(centre).join(" ")}${isClosed ? "z" : ""}`} />;
}
