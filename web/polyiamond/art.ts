import type { Pair } from "../../schemas/common.js";
import { colourApart, endsOf, listBorders, type Pieces } from "../../src/notation/borders.js";
import { type Child, svg } from "../dom.js";
import { COLOUR_COUNT, keyOf } from "../grid/cells.js";
import type { Lattice } from "../grid/lattice.js";

export interface Regions {
  pieces: Pair[][];
  holes: Pair[][];
}

/** The drawing as the service last saw it. A triangle drawn since has no colour yet. */
export function paintShape(triangles: readonly Pair[], { pieces, holes }: Regions, lattice: Lattice): Child[] {
  const { outline, centre } = lattice;
  const keys = new Set(triangles.map(keyOf));
  const left = pieces.map((cells) => ({ cells: cells.filter((cell) => keys.has(keyOf(cell))) }));
  const empty = holes.flat().filter((hole) => !keys.has(keyOf(hole)));
  return [
    svg("path", { class: "hole", d: empty.map(outline).join("") }),
    svg("path", { class: "hole-dots", d: empty.map((hole) => `M${centre(hole).join(" ")}h0`).join("") }),
    svg("path", { class: "triangles", d: triangles.map(outline).join("") }),
    ...paintPieces(left, (piece) => piece % COLOUR_COUNT, lattice),
  ];
}

export function paintTiling(tiling: Pieces, lattice: Lattice): Child[] {
  const colours = colourApart(tiling, COLOUR_COUNT);
  return paintPieces(tiling, (piece) => colours[piece], lattice);
}

function paintPieces(pieces: Pieces, colourOf: (piece: number) => number, { outline, at, centre }: Lattice): Child[] {
  const areas = new Map<number, string>();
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
    ...Array.from(areas, ([colour, d]) => svg("path", { class: `piece colour-${colour}`, d })),
    svg("path", { class: "borders", d: borders.join("") }),
    svg("g", { class: "piece-numbers" }, ...labels),
  ];
}
