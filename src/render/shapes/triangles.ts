// Draws pieces that are made of triangles.
import type { Pair } from "../../../schemas/common.js";
import { endsOf, listBorders, type Pieces } from "../../notation/borders.js";
import { boundsOf, pointsUp, TRIANGLE_HEIGHT } from "../../notation/triangles.js";
import type { Frame } from "../frame.js";
import type { Drawing, Style } from "../picture.js";
import { colours, element, label, path, px, textWidth } from "../svg.js";

/** Says where the middle of each triangle's bounding box is, and how long its sides are. */
export type Placing = Pick<Frame, "x" | "y" | "markSide">;

export const MIN_LABELLED_SIDE = 14;
const CAPTION_HEIGHT = 20;

/** Returns SVG path data for each triangle. */
export function trianglesAt(cells: readonly Pair[], at: Placing): string[] {
  const side = at.markSide;
  return cells.map(([x, y]) => {
    const drop = side * TRIANGLE_HEIGHT * (pointsUp([x, y]) ? 1 : -1);
    return `M${px(at.x(x))} ${px(at.y(y) - drop / 2)}l${px(side / 2)} ${px(drop)}h${px(-side)}z`;
  });
}

/** In ink nothing is drawn inside a piece. */
export function fillTriangles(
  cells: readonly Pair[],
  fill: string,
  at: Placing,
  { ink }: Style,
  stroke = colours.paper,
): string {
  return ink ? "" : path(trianglesAt(cells, at), { fill, stroke, "stroke-width": 0.5, "stroke-opacity": 0.6 });
}

/** Draws each edge between two pieces, or between a piece and the outside, once. */
export function drawBorders(pieces: Pieces, at: Placing): string {
  const borders: string[] = [];
  for (const { piece, cell, side, other } of listBorders(pieces)) {
    if (other !== undefined && other < piece) continue;
    const [x, y] = cell;
    const ends = endsOf(cell, side).map(
      ([across, down]) =>
        `${px(at.x(x) + ((across - x) * at.markSide) / 2)} ${px(at.y(y) + (down - y + 0.5) * at.markSide * TRIANGLE_HEIGHT)}`,
    );
    borders.push(`M${ends.join(" ")}`);
  }
  const width = Math.max(0.6, Math.min(2, at.markSide / 14));
  return path(borders, { fill: "none", stroke: colours.text, "stroke-width": width, "stroke-linecap": "round" });
}

export function centreOf([x, y]: Pair, at: Placing): Pair {
  return [at.x(x), at.y(y) + ((pointsUp([x, y]) ? 1 : -1) * at.markSide * TRIANGLE_HEIGHT) / 6];
}

/** Writes in the middle of each triangle, if the triangles are large enough. */
export function labelTriangles(labels: readonly (readonly [Pair, string | number])[], at: Placing): string {
  if (at.markSide < MIN_LABELLED_SIDE || labels.length === 0) return "";
  const size = Math.min(16, at.markSide * 0.42);
  const texts = labels.map(([cell, text]) => label(centreOf(cell, at)[0], centreOf(cell, at)[1] + 0.36 * size, text));
  return element("g", { "font-size": size, "text-anchor": "middle" }, texts.join(""));
}

/** Draws one piece by itself, above its caption. */
export function drawPiece(cells: readonly Pair[], side: number, fill: string, caption: string, style: Style): Drawing {
  const bounds = boundsOf(cells);
  const width = Math.max(((bounds.width + 1) * side) / 2, textWidth(caption, 12));
  const height = bounds.height * side * TRIANGLE_HEIGHT;
  const at: Placing = {
    x: (x) => width / 2 + ((x - bounds.left - (bounds.width - 1) / 2) * side) / 2,
    y: (y) => (y - bounds.top + 0.5) * side * TRIANGLE_HEIGHT,
    markSide: side,
  };
  const text = caption && label(width / 2, height + CAPTION_HEIGHT - 4, caption, { "text-anchor": "middle" });
  return {
    width,
    height: height + (text ? CAPTION_HEIGHT : 0),
    markup: fillTriangles(cells, fill, at, style) + drawBorders([{ cells }], at) + text,
  };
}
