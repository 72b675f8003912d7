import type { Pair } from "../../schemas/common.js";
import type { PolyiamondAnswer, Tiling } from "../../schemas/polyiamond.js";
import { colourOfKind, endsOf, listBorders, type Pieces } from "../../src/notation/borders.js";
import { type Child, svg } from "../dom.js";
import { colours, keyOf } from "../grid/cells.js";
import type { GridGeometry } from "../grid/geometry.js";

export type Regions = Required<Pick<PolyiamondAnswer, "pieces" | "holes">>;

/** Colours the pieces and holes of the last answer. A triangle added since then has no colour yet. */
export function drawShape(triangles: readonly Pair[], { pieces, holes }: Regions, geometry: GridGeometry): Child[] {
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
  return drawPieces(tiling, (piece) => colourOfKind(tiling[piece].kind), geometry);
}

function drawPieces(
  pieces: Pieces,
  colourOf: (piece: number) => string,
  { outline, at, centre }: GridGeometry,
): Child[] {
  const areas = new Map<string, string>();
  pieces.forEach(({ cells }, piece) => {
    areas.set(colourOf(piece), (areas.get(colourOf(piece)) ?? "") + cells.map(outline).join(""));
  });
  const labels = pieces.flatMap(({ cells }, piece) => {
    if (pieces.length === 1 || cells.length === 0) return [];
    const [x, y] = centre(cells[cells.length >> 1]);
    return [svg("text", { x, y }, String(piece + 1))];
  });
  const borders = Array.from(listBorders(pieces), ({ cell, side }) => `M${endsOf(cell, side).flatMap(at).join(" ")}`);
  return [
    ...Array.from(areas, ([colour, d]) => svg("path", { class: "piece", color: colour, d })),
    svg("path", { class: "borders", d: borders.join("") }),
    svg("g", { class: "piece-numbers" }, ...labels),
  ];
}
