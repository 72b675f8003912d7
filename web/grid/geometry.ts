import type { Pair } from "../../schemas/common.js";
import { cornersOf, type Grid } from "../../src/core/shapes/grid.js";
import { pointsUp } from "../../src/notation/triangles.js";
import type { Bounds } from "./cells.js";

export type Box = [left: number, top: number, width: number, height: number];

export const SIDE = 40;
const PADDING = 3;
const SQUARE = `m${-SIDE / 2} ${-SIDE / 2}h${SIDE}v${SIDE}h${-SIDE}z`;

/** Maps cells to SVG points and back. Points are relative to a nearby cell, so that huge coordinates stay exact. */
export class GridGeometry {
  /** `down` is 1 if y grows down the screen, and -1 if it grows upwards as ranks do in chess. */
  constructor(
    readonly grid: Grid,
    readonly down: 1 | -1 = 1,
    readonly origin: Pair = [0, 0],
  ) {}

  /** Returns the point in the middle of a cell's bounding box, or at a corner that `cornersOf` gives. */
  at = ([x, y]: Pair): Pair => [
    (x - this.origin[0]) * SIDE * this.grid.columnWidth,
    Math.round((y - this.origin[1]) * SIDE * this.grid.rowHeight * this.down * 100) / 100,
  ];

  /** A triangle's centre is a sixth of a row from that middle, towards its base. */
  centre = ([x, y]: Pair): Pair => this.at([x, this.grid.hasDirections ? y + (pointsUp([x, y]) ? 1 : -1) / 6 : y]);

  /** Returns the outlines of these cells as SVG path data. A square is placed by one point, which is five times as fast. */
  outline = (cells: readonly Pair[]): string => {
    const square = (cell: Pair): string => `M${this.at(cell).join(" ")}${SQUARE}`;
    const polygon = (cell: Pair): string => `M${cornersOf(this.grid, cell).flatMap(this.at).join(" ")}z`;
    return cells.map(this.grid.name === "square" ? square : polygon).join("");
  };

  /** On either grid, a point lies in the cell whose centre is nearest. */
  cellAt([across, below]: Pair): Pair {
    const x = this.origin[0] + Math.floor(across / (SIDE * this.grid.columnWidth));
    const y = this.origin[1] + Math.round(below / (SIDE * this.grid.rowHeight)) * this.down;
    const distanceTo = ([left, top]: Pair): number => Math.hypot(left - across, top - below);
    return distanceTo(this.centre([x, y])) < distanceTo(this.centre([x + 1, y])) ? [x, y] : [x + 1, y];
  }

  /** Returns the SVG viewBox that shows these cells. Squares have room for labels on their left and below them. */
  boxOf({ minX, maxX, minY, maxY }: Bounds): Box {
    const [left, top] = this.at([minX, this.down === 1 ? minY - 0.5 : maxY + 0.5]);
    const [right, bottom] = this.at([maxX, this.down === 1 ? maxY + 0.5 : minY - 0.5]);
    const labelWidth = 6 + 6 * Math.max(String(minY).length, String(maxY).length);
    const [before, below] = this.grid.name === "square" ? [labelWidth, SIDE / 2] : [PADDING, PADDING];
    const [width, height] = [right - left + SIDE, bottom - top];
    return [left - SIDE / 2 - before, top - PADDING, before + width + PADDING, PADDING + height + below];
  }
}
