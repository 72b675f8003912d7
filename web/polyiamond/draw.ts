import type { Pair } from "../../schemas/common.js";
import type { PolyiamondAnswer } from "../../schemas/shapes.js";
import type { Tiling } from "../../schemas/tiling.js";
import { colourOfKind, endsOf, listBorders, type Pieces } from "../../src/notation/borders.js";
import { type Child, svg } from "../dom.js";
import { boundsOf, colours, keyOf } from "../grid/cells.js";
import { type GridGeometry, triangleGeometry } from "../grid/geometry.js";
import { cellsWith, listPinned, type OutlineModel } from "./outline-text.js";

export type PiecesAndHoles = Required<Pick<PolyiamondAnswer, "pieces" | "holes">>;

/** Colours the pieces and holes of the last answer. A triangle added since then has no colour yet. */
export function drawShape(
  triangles: readonly Pair[],
  { pieces, holes }: PiecesAndHoles,
  geometry: GridGeometry,
): Child[] {
  const { outline, centre } = geometry;
  const keys = new Set(triangles.map(keyOf));
  const left = pieces.map((cells) => ({ cells: cells.filter((cell) => keys.has(keyOf(cell))) }));
  const empty = holes.flat().filter((hole) => !keys.has(keyOf(hole)));
  return [
    svg("path", { class: "hole", d: empty.map(outline).join("") }),
    svg("path", { class: "hole-dots", d: empty.map((hole) => `M${centre(hole).join(" ")}h0`).join("") }),
    svg("path", { class: "triangles", d: triangles.map(outline).join("") }),
    ...drawPieces(left, (piece) => colours[piece % colours.length], geometry),
  ];
}

export function drawTiling(tiling: Tiling, geometry: GridGeometry): Child[] {
  return drawPieces(
    tiling,
    (piece) => colourOfKind(tiling[piece].kind),
    geometry,
    (piece) => tiling[piece].kind,
  );
}

/** Marks the triangles that may stay empty and are not `covered`, and the pinned pieces. */
export function drawSigns(
  model: OutlineModel,
  covered: readonly Pair[],
  { outline, centre, at }: GridGeometry,
): Child[] {
  const keys = new Set(covered.map(keyOf));
  const optional = cellsWith(model, "?").filter((cell) => !keys.has(keyOf(cell)));
  const pinned = listPinned(model);
  const borders = Array.from(listBorders(pinned), ({ cell, side }) => `M${endsOf(cell, side).flatMap(at).join(" ")}`);
  const marks = optional.map((cell) => svg("text", { x: centre(cell)[0], y: centre(cell)[1] }, "?"));
  return [
    optional.length > 0 &&
      svg("g", { class: "optional" }, svg("path", { d: optional.map(outline).join("") }), ...marks),
    borders.length > 0 &&
      svg(
        "g",
        { class: "pinned" },
        svg("path", { d: pinned.flatMap(({ cells }) => cells.map(outline)).join("") }),
        svg("path", { d: borders.join("") }),
      ),
  ];
}

/** Draws a star map by itself, as a small picture. */
export function drawThumbnail(map: readonly string[], label?: string): SVGElement {
  const cells = map.flatMap((row, y) => Array.from(row.matchAll(/\*/g), ({ index }): Pair => [index + 1, y + 1]));
  const { outline, boxOf } = triangleGeometry([0, 0]);
  const attributes = {
    class: "thumbnail",
    viewBox: boxOf(boundsOf(cells)).join(" "),
    ...(label ? { role: "img", "aria-label": label } : { "aria-hidden": true }),
  };
  return svg("svg", attributes, svg("path", { d: cells.map(outline).join("") }));
}

function drawPieces(
  pieces: Pieces,
  colourOf: (piece: number) => string,
  { outline, at, centre }: GridGeometry,
  numberOf = (piece: number): number => piece + 1,
): Child[] {
  const areas = new Map<string, string>();
  pieces.forEach(({ cells }, piece) => {
    areas.set(colourOf(piece), (areas.get(colourOf(piece)) ?? "") + cells.map(outline).join(""));
  });
  const labels = pieces.flatMap(({ cells }, piece) => {
    if (pieces.length === 1 || cells.length === 0) return [];
    const [x, y] = centre(cells[cells.length >> 1]);
    return [svg("text", { x, y }, String(numberOf(piece)))];
  });
  const borders = Array.from(listBorders(pieces), ({ cell, side }) => `M${endsOf(cell, side).flatMap(at).join(" ")}`);
  return [
    ...Array.from(areas, ([colour, d]) => svg("path", { class: "piece", color: colour, d })),
    svg("path", { class: "borders", d: borders.join("") }),
    svg("g", { class: "piece-numbers" }, ...labels),
  ];
}
