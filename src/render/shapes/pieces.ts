// Draws pieces that are made of the cells of a grid.
import type { Pair } from "../../../schemas/common.js";
import { colourOf, cornersOf, type Grid } from "../../core/shapes/grid.js";
import { traceContours } from "../contours.js";
import { centred, type Drawing, type Element, type Label, path, polyline, px, texts } from "../drawing.js";
import { gap, paragraph, stack } from "../drawing.js";
import type { Frame } from "../frame.js";

export const MIN_LABELLED_SIDE = 14;

/** Draws cells at the places that a frame gives them. */
export class Tiles {
  constructor(
    private readonly grid: Grid,
    private readonly frame: Pick<Frame, "at" | "side" | "markSide">,
  ) {}

  /** Places a piece by itself, with its bounding box at the origin. */
  static around(cells: readonly Pair[], grid: Grid, side: number): { tiles: Tiles; width: number; height: number } {
    const corners = cells.flatMap((cell) => cornersOf(grid, cell));
    const [[left, right], [top, bottom]] = [0, 1].map((axis) => {
      const values = corners.map((corner) => corner[axis]);
      return [Math.min(...values), Math.max(...values)];
    });
    const at = ([x, y]: Pair): Pair => [(x - left) * side * grid.columnWidth, (y - top) * side * grid.rowHeight];
    const [width, height] = at([right, bottom]);
    return { tiles: new Tiles(grid, { at, side, markSide: side }), width, height };
  }

  /** Returns a subpath for each cell. A cell that would be too small to see is enlarged about its middle. */
  cells(cells: readonly Pair[]): string[] {
    const { grid, frame } = this;
    const [across, down] = [grid.columnWidth * frame.markSide, grid.rowHeight * frame.markSide];
    const sides = grid.corners.map((corners) =>
      corners
        .slice(1)
        .map(([x, y], i) => `${px((x - corners[i][0]) * across)} ${px((y - corners[i][1]) * down)}`)
        .join(" "),
    );
    return cells.map((cell) => {
      const [[x, y], [[dx, dy]]] = [frame.at(cell), grid.corners[colourOf(cell)]];
      return `M${px(x + dx * across)} ${px(y + dy * down)}l${sides[colourOf(cell)]}z`;
    });
  }

  /** Returns a closed subpath for each edge of the cells, those of the holes first. */
  contours(cells: readonly Pair[]): string[] {
    return traceContours(cells, this.grid)
      .sort((a, b) => Number(b.isHole) - Number(a.isHole))
      .map(({ corners }) => `${polyline(corners.map((corner) => this.frame.at(corner)))}z`);
  }

  /** In ink nothing is drawn inside a piece. */
  fill(cells: readonly Pair[], colour: string): Element[] {
    const subpaths = this.cells(cells);
    return [...path("tint", subpaths, { colour }), ...path("seam", subpaths, { width: 0.35 })];
  }

  outline(pieces: readonly (readonly Pair[])[], weight = 1): Element[] {
    const { side, markSide } = this.frame;
    const width = side < markSide ? markSide / 2 : weight * Math.max(0.6, Math.min(2, side / 14));
    return path(
      "line",
      pieces.flatMap((cells) => this.contours(cells)),
      { width },
    );
  }

  /** Returns a cell's centroid. */
  centreOf(cell: Pair): Pair {
    const corners = cornersOf(this.grid, cell);
    const mean = (axis: number): number => corners.reduce((sum, corner) => sum + corner[axis], 0) / corners.length;
    return this.frame.at([mean(0), mean(1)]);
  }

  /** Writes in the middle of each cell, if the cells are large enough. */
  label(entries: readonly (readonly [Pair, string | number])[]): Element[] {
    if (this.frame.markSide < MIN_LABELLED_SIDE) return [];
    const size = Math.min(16, this.frame.markSide * 0.42);
    const labels = entries.map(([cell, text]): Label => {
      const [x, y] = this.centreOf(cell);
      return [x, y + 0.36 * size, String(text)];
    });
    return texts("label", labels, { size, anchor: "middle" });
  }
}

/** Draws one piece by itself, above its caption. */
export function drawPiece(cells: readonly Pair[], grid: Grid, side: number, fill: string, caption: string): Drawing {
  const { tiles, ...size } = Tiles.around(cells, grid, side);
  const piece = { ...size, elements: [...tiles.fill(cells, fill), ...tiles.outline([cells])] };
  const lines = paragraph(caption, "label", Math.max(size.width, 200), { anchor: "middle" });
  const { width } = stack([piece, ...lines]);
  const words = lines.map((line) => centred({ ...line, width: 0 }, width));
  return stack([centred(piece, width), gap(lines.length > 0 ? 4 : 0), ...words]);
}
