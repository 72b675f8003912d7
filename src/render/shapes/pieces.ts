// Draws pieces that are made of the cells of a grid.
import type { Pair } from "../../../schemas/common.js";
import { colourOf, cornersOf, type Grid } from "../../core/shapes/grid.js";
import { traceContours } from "../contours.js";
import { centred, type Drawing, type Element, type Label, path, polyline, px, texts } from "../drawing.js";
import { gap, paragraph, stack } from "../drawing.js";
import { Frame } from "../frame.js";

export const MIN_LABELLED_SIDE = 14;

/** Draws cells at the places that a frame gives them. */
export class Tiles {
  private readonly grid: Grid;

  constructor(private readonly frame: Frame) {
    this.grid = frame.style.grid;
  }

  /** Frames a piece by itself, with nothing around it. */
  static around(cells: readonly Pair[], grid: Grid, side: number): { tiles: Tiles; width: number; height: number } {
    const frame = new Frame(cells, { grid, yAxis: "down", hasAxes: false, side });
    return { tiles: new Tiles(frame), width: frame.width, height: frame.height };
  }

  /** Returns a subpath for each cell. A cell that would be too small to see is enlarged about its middle. */
  cells(cells: readonly Pair[]): string[] {
    const { grid, frame } = this;
    const [across, down] = [grid.columnWidth * frame.markSide, grid.rowHeight * frame.markSide];
    const writers = grid.corners.map((corners) => {
      const steps = corners.slice(1).map(([x, y], i) => [(x - corners[i][0]) * across, (y - corners[i][1]) * down]);
      const [[dx, dy], sides] = [corners[0], `l${steps.flat().map(px).join(" ")}z`];
      const writeCorner = frame.pointWriter(dx * across, dy * down);
      return (cell: Pair) => `M${writeCorner(cell)}${sides}`;
    });
    return cells.map((cell) => writers[colourOf(cell)](cell));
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
