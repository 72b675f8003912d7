// Draws pieces that are made of the cells of either grid.
import type { VNode } from "preact";
import { cornersOf } from "../../src/core/shapes/grid.js";
import { cellsOfMap } from "../../src/core/shapes/shape.js";
import { listBorders, type Pieces } from "../../src/notation/borders.js";
import type { GridGeometry } from "./geometry.js";

export function traceBorders(pieces: Pieces, { grid, at }: GridGeometry): string {
  const sides = listBorders(grid, pieces).map(({ cell, side }) => {
    const corners = cornersOf(grid, cell);
    return `M${[corners[side], corners[(side + 1) % corners.length]].flatMap(at).join(" ")}`;
  });
  return sides.join("");
}

export function drawPieces(
  pieces: readonly (Pieces[number] & { colour: string; number: number })[],
  geometry: GridGeometry,
): VNode {
  const areas = new Map<string, string>();
  for (const { cells, colour } of pieces)
    areas.set(colour, (areas.get(colour) ?? "") + cells.map(geometry.outline).join(""));
  const labels = pieces.flatMap(({ cells, number }) => {
    if (pieces.length === 1 || cells.length === 0) return [];
    const [x, y] = geometry.centre(cells[cells.length >> 1]);
    return (
      <text x={x} y={y}>
        {number}
      </text>
    );
  });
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
export function drawThumbnail(map: readonly string[], { grid, at, outline }: GridGeometry, label?: string): VNode {
  const cells = cellsOfMap(map);
  const corners = cells.flatMap((cell) => cornersOf(grid, cell).map(at));
  const [[left, right], [top, bottom]] = [0, 1].map((axis) =>
    [Math.min, Math.max].map((pick) => pick(...corners.map((corner) => corner[axis]))),
  );
  return (
    <svg
      class="thumbnail"
      viewBox={[left - 2, top - 2, right - left + 4, bottom - top + 4].join(" ")}
      role="img"
      aria-label={label}
      aria-hidden={label === undefined}
    >
      <path d={cells.map(outline).join("")} />
    </svg>
  );
}
