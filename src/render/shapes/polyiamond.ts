import type { Pair, Position } from "../../../schemas/common.js";
import type { PolyiamondAnswer } from "../../../schemas/shapes.js";
import type { RegionCells } from "../../core/shapes/regions.js";
import { cornersOf, TRIANGLE_HEIGHT } from "../../notation/triangles.js";
import { plural } from "../../notation/words.js";
import { breakNote, Frame } from "../frame.js";
import { type Picture, sideOf, type Style } from "../picture.js";
import { colours, element, palette, path } from "../svg.js";
import { drawBorders, trianglesAt } from "./triangles.js";

/** The id has the colour in it, since a sheet holds several pictures in one page. */
function hatching(colour: string): string {
  const pattern = {
    id: `hole-${colour.slice(1)}`,
    width: 5,
    height: 5,
    patternUnits: "userSpaceOnUse",
    patternTransform: "rotate(45)",
  };
  return element("pattern", pattern, element("rect", { width: 2, height: 5, fill: colour }));
}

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
  const frame = new Frame(cells, { columnWidth: 0.5, rowHeight: TRIANGLE_HEIGHT, yAxis: "down", side: sideOf(style) });
  const outlines = (groups: Pair[][]): string[] => trianglesAt(groups.flat(), frame);
  const isLarge = frame.side >= 8;
  const edges = (stroke: string): Record<string, string | number> =>
    isLarge ? { stroke, "stroke-width": Math.min(1.2, frame.side / 24), "stroke-linejoin": "round" } : {};

  const chosen = colourPieces(pieces);
  const fills = palette.map((fill, colour) =>
    path(outlines(pieces.filter((_, piece) => chosen[piece] === colour)), { fill, ...edges(colours.text) }),
  );
  const bordered = pieces.map((piece) => ({ cells: piece }));
  const holeColour = style.ink ? colours.text : colours.alert;
  const holeNote = holes.length === 0 ? "" : ` Holes are ${isLarge ? "hatched" : "black"}.`;
  return {
    title: `${answer.simplyConnected ? "Simply connected" : "Not simply connected"}: ${describeCounts(answer)}`,
    caption: `${describeSize(answer)}.${holeNote}${breakNote(frame)}`,
    width: frame.width,
    height: frame.height,
    markup: [
      element("defs", {}, hatching(holeColour)),
      frame.drawAxes(),
      path(outlines(holes), { fill: isLarge ? `url(#hole-${holeColour.slice(1)})` : colours.text }),
      ...(style.ink ? [drawBorders(bordered, frame)] : fills),
    ].join(""),
  };
}

/** Colours the pieces greedily: each takes the next colour in turn that no piece touching it at a corner has. */
function colourPieces(pieces: Pair[][]): number[] {
  const coloursAtCorner = new Map<string, number>();
  return pieces.map((cells, piece) => {
    const corners = cells.flatMap(cornersOf).map(String);
    const taken = corners.reduce((all, corner) => all | (coloursAtCorner.get(corner) ?? 0), 0);
    const choices = palette.map((_, turn) => (piece + turn) % palette.length);
    const colour = choices.find((choice) => (taken & (1 << choice)) === 0) ?? choices[0];
    for (const corner of corners) coloursAtCorner.set(corner, (coloursAtCorner.get(corner) ?? 0) | (1 << colour));
    return colour;
  });
}
