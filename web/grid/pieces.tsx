// Draws labels and pieces on either grid.
import type { VNode } from "preact";
import type { Pair } from "../../schemas/common.js";
import { cornersOf, type Grid } from "../../src/core/shapes/grid.js";
import { cellsOfMap } from "../../src/core/shapes/shape.js";
import { listBorders, type Pieces } from "../../src/notation/borders.js";
import { boundsOf } from "./cells.js";
import { GridGeometry } from "./geometry.js";

export function traceBorders(pieces: Pieces, { grid, at }: GridGeometry): string {
  const sides = listBorders(grid, pieces).map(({ cell, side }) => {
    const corners = cornersOf(grid, cell);
    return `M${[corners[side], corners[(side + 1) % corners.length]].flatMap(at).join(" ")}`;
  });
  return sides.join("");
}

export function drawLabel(label: string | number, [x, y]: Pair, kind?: string): VNode {
  return (
    <text class={kind} x={x} y={y}>
      {label}
    </text>
  );
}

export function drawPieces(
  pieces: readonly (Pieces[number] & { colour: string; number: number })[],
  geometry: GridGeometry,
): VNode {
  const areas = new Map<string, string>();
  for (const { cells, colour } of pieces) areas.set(colour, (areas.get(colour) ?? "") + geometry.outline(cells));
  const labelled = pieces.length > 1 ? pieces.filter(({ cells }) => cells.length > 0) : [];
  const labels = labelled.map(({ cells, number }) => drawLabel(number, geometry.centre(cells[cells.length >> 1])));
  return (
    <>
      {Array.from(areas, ([colour, d]) => (
        <path class="piece" style={{ color: colour }} d={d} />
      ))}
      <path class="borders" d={traceBorders(pieces, geometry)} />
      <g class="piece-numbers">{labels}</g>
    </>
  );
}

/** Draws a shape's map by itself, as a small picture. */
export function drawThumbnail(map: readonly string[], grid: Grid, label?: string): VNode {
  const { at, outline } = new GridGeometry(grid);
  const cells = cellsOfMap(map);
  const { minX, maxX, minY, maxY } = boundsOf(cells.flatMap((cell) => cornersOf(grid, cell).map(at)));
  return (
    <svg
      class="thumbnail"
      viewBox={[minX - 2, minY - 2, maxX - minX + 4, maxY - minY + 4].join(" ")}
      role="img"
      aria-label={label}
      aria-hidden={label === undefined}
    >
      <path d={outline(cells)} />
    </svg>
  );
}
