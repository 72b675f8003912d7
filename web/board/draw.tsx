// Draws a board for editing, and what can be marked on one.
import type { ComponentChildren, VNode } from "preact";
import type { Clue, Pair } from "../../schemas/common.js";
import type { TourAnswer } from "../../schemas/tours.js";
import { formatFile } from "../../src/notation/squares.js";
import { keyOf, range } from "../grid/cells.js";
import { GridEditor } from "../grid/editor.js";
import { type GridGeometry, SIDE } from "../grid/geometry.js";
import { drawLabel } from "../grid/pieces.js";
import type { Tool } from "../grid/sketch.js";
import type { Viewport } from "../grid/viewport.js";
import { useLast } from "../page/hooks.js";
import type { TabReading } from "../page/use-reading.js";
import { withSquares } from "./model.js";
import { type BoardModel, gridSpecs, isChessForm, type WritableForm, writeSquare } from "./text.js";

/** The kind is the marker's class in the stylesheet. */
export interface Marker {
  square: Pair;
  kind: string;
  label: string;
  color?: string;
  /** This is what a screen reader says of the square. */
  said?: string;
}

interface Props {
  reading: TabReading<BoardModel>;
  tools: Tool[];
  legend?: string;
  markers: readonly Marker[];
  added?: readonly Pair[];
  /** Draws what lies between the squares and the markers. */
  draw?: (squares: readonly Pair[], geometry: GridGeometry) => ComponentChildren;
}

export function BoardEditor({ markers, added = [], draw, ...rest }: Props): VNode {
  const { tab, model } = rest.reading;
  const form = useLast(model?.form) ?? "diagram";
  // The squares are chequered as the service does it: a1 is dark, and the top left of a diagram is light.
  const isDark = ([x, y]: Pair): boolean => ((x + y) % 2 === 0) === isChessForm(form);
  const drawBoard = (squares: readonly Pair[], viewport: Viewport): VNode => (
    <>
      <g class="axis">{labelAxes(viewport, form)}</g>
      <path class="square dark" d={viewport.geometry.outline(squares.filter(isDark))} />
      <path class="square light" d={viewport.geometry.outline(squares.filter((square) => !isDark(square)))} />
      <g class="reach">
        {draw?.(squares, viewport.geometry)}
        {drawMarkers([...squares, ...added], markers, viewport.geometry)}
      </g>
    </>
  );
  return (
    <GridEditor
      {...rest}
      spec={gridSpecs[form]}
      cells={model?.squares}
      redrawn={(squares, by) => withSquares(tab.state, squares, by)}
      draw={drawBoard}
      describe={(square, isOn) => describeSquare(square, isOn, form, markers)}
    />
  );
}

function describeSquare(square: Pair, isOn: boolean, form: WritableForm, markers: readonly Marker[]): string {
  const { minX, minY } = gridSpecs[form].limits;
  if (square[0] < minX || square[1] < minY) return "Beyond the edge, off";
  const said = isOn ? markers.findLast((marker) => keyOf(marker.square) === keyOf(square))?.said : undefined;
  return `${writeSquare(square, form)}, ${isOn ? "on" : "off"}${said === undefined ? "" : `, ${said}`}`;
}

/** Labels the rows and columns, except those that the text cannot name. */
function labelAxes({ bounds, geometry: { centre, down }, spec: { limits } }: Viewport, form: WritableForm): VNode[] {
  const { minX, maxX, minY, maxY } = bounds;
  const format = isChessForm(form) ? formatFile : String;
  const files = range(Math.max(minX, limits.minX), Math.min(maxX, limits.maxX));
  const every = Math.ceil(Math.max(...files.map((x) => format(x).length)) / 5);
  const [left, bottom] = centre([minX, down === 1 ? maxY : minY]);
  const labelled = files.filter((x, i) => i % every === 0 && x + every - 1 <= maxX);
  const ranks = range(Math.max(minY, limits.minY), Math.min(maxY, limits.maxY));
  return [
    ...labelled.map((x) => drawLabel(format(x), [centre([x, minY])[0], bottom + SIDE / 2 + 11])),
    ...ranks.map((y) => drawLabel(y, [left - SIDE / 2 - 6, centre([minX, y])[1]], "rank")),
  ];
}

/** Draws the last marker of each square that has one. A square that was erased since the answer came has none. */
function drawMarkers(squares: readonly Pair[], markers: readonly Marker[], { centre }: GridGeometry): VNode[] {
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
