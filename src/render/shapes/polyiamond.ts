import type { Pair, Position } from "../../../schemas/common.js";
import type { PolyiamondAnswer } from "../../../schemas/shapes.js";
import type { RegionCells } from "../../core/shapes/regions.js";
import { cornersOf, triangles } from "../../core/shapes/grid.js";
import { plural } from "../../notation/words.js";
import { path, polyline } from "../drawing.js";
import { type Picture, sideOf, type Style } from "../picture.js";
import { colours, palette } from "../theme.js";
import { Tiles } from "./pieces.js";

function describeCounts({ pieceCount, holeCount }: PolyiamondAnswer): string {
  return `${plural(pieceCount, "piece")}, ${holeCount === 0 ? "no hole" : plural(holeCount, "hole")}`;
}

function describeSize({ triangleCount, perimeter }: PolyiamondAnswer): string {
  return `${plural(triangleCount, "triangle")}, perimeter ${perimeter}`;
}

export function polyiamondText(answer: PolyiamondAnswer): string[] {
  const at = (what: string, position: Position | null): string[] =>
    position === null ? [] : [`${what} at line ${position.line}, column ${position.column}`];
  return [
    String(answer.simplyConnected),
    `${describeCounts(answer)}, ${describeSize(answer)}`,
    ...at("second piece", answer.firstDetached),
    ...at("first hole", answer.firstHole),
  ];
}

export function polyiamondPicture(answer: PolyiamondAnswer, { pieces, holes }: RegionCells, style: Style): Picture {
  const cells = [...pieces.flat(), ...holes.flat()];
  const tiles = new Tiles(cells, triangles, { hasAxes: true, side: sideOf(style) });
  const isLarge = tiles.side >= 8;
  const chosen = colourPieces(pieces);
  const fills = palette.flatMap((colour, i) => {
    const subpaths = tiles.cells(pieces.filter((_, piece) => chosen[piece] === i).flat());
    const edges = isLarge ? path("line", subpaths, { width: Math.min(1.2, tiles.side / 24) }) : [];
    return [...path("tint", subpaths, { colour }), ...edges];
  });
  const hatching = isLarge ? holes.flat().flatMap((cell) => hatch(cell, tiles)) : [];
  const marked = isLarge
    ? path("line", hatching, { colour: colours.alert, width: tiles.side / 24 })
    : path("solid", tiles.cells(holes.flat()));
  const holeNote = holes.length === 0 ? "" : ` Holes are ${isLarge ? "hatched" : "black"}.`;
  return {
    title: `${answer.simplyConnected ? "Simply connected" : "Not simply connected"}: ${describeCounts(answer)}`,
    caption: `${describeSize(answer)}.${holeNote}${tiles.breakNote()}`,
    parts: [[tiles.draw(marked, style.ink ? tiles.outline(pieces) : fills)]],
  };
}

/** Returns subpaths that cross a triangle, parallel to its base. */
function hatch(cell: Pair, tiles: Tiles): string[] {
  const [first, [apexX, apexY], last] = cornersOf(triangles, cell);
  return [1, 3, 5, 7, 9].map((tenths) =>
    polyline(
      [first, last].map(([x, y]) => tiles.at([x + ((apexX - x) * tenths) / 10, y + ((apexY - y) * tenths) / 10])),
    ),
  );
}

/** Colours the pieces greedily: each takes the next colour in turn that no piece touching it at a corner has. */
function colourPieces(pieces: Pair[][]): number[] {
  const coloursAtCorner = new Map<string, number>();
  return pieces.map((cells, piece) => {
    const corners = cells.flatMap((cell) => cornersOf(triangles, cell)).map(String);
    const taken = corners.reduce((all, corner) => all | (coloursAtCorner.get(corner) ?? 0), 0);
    const choices = palette.map((_, turn) => (piece + turn) % palette.length);
    const colour = choices.find((choice) => (taken & (1 << choice)) === 0) ?? choices[0];
    for (const corner of corners) coloursAtCorner.set(corner, (coloursAtCorner.get(corner) ?? 0) | (1 << colour));
    return colour;
  });
}
