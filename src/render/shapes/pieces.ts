// Draws pieces that are made of the cells of a grid.
import type { Pair } from "../../../schemas/common.js";
import { colourOf, cornersOf, type Grid } from "../../core/shapes/grid.js";
import { traceContours } from "../contours.js";
import { centred, type Drawing, type Element, type Label, path, polyline, px, texts } from "../drawing.js";
import { gap, paragraph, stack } from "../drawing.js";
import { Frame, type Layout } from "../frame.js";
import type { CellLabel } from "../labels.js";

export const MIN_LABELLED_SIDE = 14;

/** Draws cells of either grid, with y growing downward. */
export class Tiles extends Frame {
  constructor(cells: readonly Pair[], grid: Grid, layout: Partial<Layout>) {
    super(cells, { grid, yAxis: "down", hasAxes: false, ...layout });
  }

  /** Returns a subpath for each cell. A cell that would be too small to see is enlarged about its middle. */
  cells(cells: readonly Pair[]): string[] {
    const { grid } = this.layout;
    const [across, down] = [grid.columnWidth * this.markSide, grid.rowHeight * this.markSide];
    const writers = grid.corners.map((corners) => {
      const steps = corners.slice(1).map(([x, y], i) => [(x - corners[i][0]) * across, (y - corners[i][1]) * down]);
      const [[dx, dy], sides] = [corners[0], `l${steps.flat().map(px).join(" ")}z`];
      const writeCorner = this.pointWriter(dx * across, dy * down);
      return (cell: Pair) => `M${writeCorner(cell)}${sides}`;
    });
    return cells.map((cell) => writers[colourOf(cell)](cell));
  }

  /** Returns a closed subpath for each edge of each piece, those of its holes first. */
  contours(pieces: readonly (readonly Pair[])[]): string[] {
    return pieces
      .flatMap((cells) => traceContours(cells, this.layout.grid).sort((a, b) => Number(b.isHole) - Number(a.isHole)))
      .map(({ corners }) => `${polyline(corners.map((corner) => this.at(corner)))}z`);
  }

  /** In ink nothing is drawn inside a piece. */
  fill(cells: readonly Pair[], colour: string): Element[] {
    const subpaths = this.cells(cells);
    return [...path("tint", subpaths, { colour }), ...path("seam", subpaths, { width: 0.35 })];
  }

  outline(pieces: readonly (readonly Pair[])[], weight = 1): Element[] {
    const { side, markSide } = this;
    const width = side < markSide ? markSide / 2 : weight * Math.max(0.6, Math.min(2, side / 14));
    return path("line", this.contours(pieces), { width });
  }

  /** Returns a cell's centroid. */
  centreOf(cell: Pair): Pair {
    const corners = cornersOf(this.layout.grid, cell);
    const mean = (axis: number): number => corners.reduce((sum, corner) => sum + corner[axis], 0) / corners.length;
    return this.at([mean(0), mean(1)]);
  }

  /** Writes in the middle of each cell, if the cells are large enough. */
  label(entries: readonly CellLabel[]): Element[] {
    if (this.markSide < MIN_LABELLED_SIDE) return [];
    const size = Math.min(16, this.markSide * 0.42);
    const labels = entries.map(([cell, text]): Label => {
      const [x, y] = this.centreOf(cell);
      return [x, y + 0.36 * size, String(text)];
    });
    return texts("label", labels, { size, anchor: "middle" });
  }
}

/** Draws one piece by itself, above its caption. */
export function drawPiece(cells: readonly Pair[], grid: Grid, side: number, fill: string, caption: string): Drawing {
  const tiles = new Tiles(cells, grid, { side });
  const piece = tiles.draw(tiles.fill(cells, fill), tiles.outline([cells]));
  const lines = paragraph(caption, "label", Math.max(piece.width, 200), { anchor: "middle" });
  const { width } = stack([piece, ...lines]);
  const words = lines.map((line) => centred({ ...line, width: 0 }, width));
  return stack([centred(piece, width), gap(lines.length > 0 ? 4 : 0), ...words]);
}
