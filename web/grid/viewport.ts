import type { Pair } from "../../schemas/common.js";
import { type Grid, squares, triangles } from "../../src/core/shapes/grid.js";
import { boundsOf, contains, type Bounds, diagramLimits, moved } from "./cells.js";
import { type Box, GridGeometry } from "./geometry.js";

/** Describes one kind of grid. Each pair is a number of columns and then a number of rows. */
export interface GridSpec {
  grid: Grid;
  down: GridGeometry["down"];
  /** The grid shows at least this many cells. */
  minSize: Pair;
  /** A drawing that spans more than this cannot be edited, because its cells would be too small to hit. */
  maxSize: Pair;
  /** This many empty cells are shown on each side of a drawing. */
  margin: Pair;
  /** The text can name only the cells within these bounds. */
  limits: Bounds;
}

export const triangleSpec: GridSpec = {
  grid: triangles,
  down: 1,
  minSize: [19, 9],
  maxSize: [80, 40],
  margin: [2, 1],
  limits: diagramLimits,
};
export const squareSpec: GridSpec = {
  grid: squares,
  down: 1,
  minSize: [9, 9],
  maxSize: [40, 40],
  margin: [1, 1],
  limits: diagramLimits,
};

export function isEditable({ maxSize, limits }: GridSpec, cells: readonly Pair[]): boolean {
  const { minX, maxX, minY, maxY } = boundsOf(cells);
  return maxX - minX < maxSize[0] && maxY - minY < maxSize[1] && cells.every((cell) => contains(limits, cell));
}

function cornerCells({ minX, maxX, minY, maxY }: Bounds): Pair[] {
  return [
    [minX, minY],
    [maxX, maxY],
  ];
}

function widened({ minX, maxX, minY, maxY }: Bounds, [across, down]: Pair): Bounds {
  return { minX: minX - across, maxX: maxX + across, minY: minY - down, maxY: maxY + down };
}

/** Returns the range of one axis to show. A drawing near the origin is shown from 1, where its text starts. */
function visibleRange(first: number, last: number, margin: number, minSize: number): Pair {
  if (first >= 1 && (last <= 2 * minSize || first <= margin))
    return [Math.min(1, first - margin), Math.max(minSize, last + margin)];
  return [first - margin, Math.max(last + margin, first - margin + minSize - 1)];
}

/**
 * The part of a grid that is on the screen. Its scale and position are fixed, so cells hold still under the pointer.
 * The viewBox has a spare margin, into which `bounds` grows as the drawing does.
 */
export class Viewport {
  readonly viewBox: Box;
  bounds: Bounds;
  geometry: GridGeometry;
  hasGrown = false;

  /** `shift` is how far the drawing has been moved from where its text first put it. */
  constructor(
    readonly spec: GridSpec,
    cells: readonly Pair[],
    public shift: Pair = [0, 0],
  ) {
    const { margin, minSize } = spec;
    const bounds = boundsOf(cells.length > 0 ? cells : [moved([1, 1], margin)]);
    const [minX, maxX] = visibleRange(bounds.minX, bounds.maxX, margin[0], minSize[0]);
    const [minY, maxY] = visibleRange(bounds.minY, bounds.maxY, margin[1], minSize[1]);
    this.bounds = { minX, maxX, minY, maxY };
    this.geometry = new GridGeometry(spec.grid, spec.down, [minX, minY]);
    this.viewBox = this.geometry.boxOf(widened(this.bounds, margin));
  }

  grow(cells: readonly Pair[]): void {
    const needed = cornerCells(widened(boundsOf(cells), this.spec.margin));
    if (cells.length === 0 || needed.every((cell) => contains(this.bounds, cell))) return;
    this.bounds = boundsOf([...needed, ...cornerCells(this.bounds)]);
    this.hasGrown = true;
  }

  /** Returns how far these cells must move for the text to name them. An earlier shift is reversed once it is not needed. */
  moveFor(cells: readonly Pair[]): Pair {
    const { limits, grid } = this.spec;
    const back: Pair = [-this.shift[0], -this.shift[1]];
    const { minX, minY } = boundsOf(cells.map((cell) => moved(cell, back)));
    const [across, down] = [Math.max(0, limits.minX - minX), Math.max(0, limits.minY - minY)];
    // An odd shift in all would turn every triangle upside down.
    return moved([across + (grid.hasDirections ? (across + down) % 2 : 0), down], back);
  }

  /** Gives every cell new coordinates without moving it on the screen. */
  move(by: Pair): void {
    this.bounds = boundsOf(cornerCells(this.bounds).map((cell) => moved(cell, by)));
    this.shift = moved(this.shift, by);
    this.geometry = new GridGeometry(this.spec.grid, this.spec.down, moved(this.geometry.origin, by));
  }
}
