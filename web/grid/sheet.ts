import type { Pair } from "../../schemas/common.js";
import { boundsOf, contains, type Frame, moved } from "./cells.js";
import type { Box, Lattice } from "./lattice.js";

/** A kind of grid. Each pair is across, then down. */
export interface Paper {
  latticeAt: (origin: Pair) => Lattice;
  /** The fewest cells that are shown. */
  least: Pair;
  /** Past this span, a cell is too small to hit. */
  most: Pair;
  /** The vacant cells on each side of a drawing. */
  margin: Pair;
  /** The cells that the text can name. */
  limits: Frame;
  /** How far a drawing must move so that the text can name its first row and column. */
  shiftFor: (bounds: Frame) => Pair;
}

export function holds({ most, limits }: Paper, cells: readonly Pair[]): boolean {
  const { minX, maxX, minY, maxY } = boundsOf(cells);
  return maxX - minX < most[0] && maxY - minY < most[1] && cells.every((cell) => contains(limits, cell));
}

function widened({ minX, maxX, minY, maxY }: Frame, [across, down]: Pair): Frame {
  return { minX: minX - across, maxX: maxX + across, minY: minY - down, maxY: maxY + down };
}

/** The stretch of one axis to show. A drawing near the origin is shown from 1, where its text starts. */
function stretch(first: number, last: number, margin: number, least: number): Pair {
  if (first >= 1 && (last <= 2 * least || first <= margin))
    return [Math.min(1, first - margin), Math.max(least, last + margin)];
  return [first - margin, Math.max(last + margin, first - margin + least - 1)];
}

/**
 * The part of a paper that is on the screen, fitted to a drawing. Its scale and place never change. It has a margin to
 * spare, into which its frame grows.
 */
export class Sheet {
  readonly viewBox: Box;
  frame: Frame;
  lattice: Lattice;
  hasGrown = false;
  private origin: Pair;

  /** `shift` is how far the drawing has been moved from where its text first put it. */
  constructor(
    readonly paper: Paper,
    cells: readonly Pair[],
    public shift: Pair = [0, 0],
  ) {
    const { margin, least } = paper;
    const bounds = boundsOf(cells.length > 0 ? cells : [moved([1, 1], margin)]);
    const [minX, maxX] = stretch(bounds.minX, bounds.maxX, margin[0], least[0]);
    const [minY, maxY] = stretch(bounds.minY, bounds.maxY, margin[1], least[1]);
    this.frame = { minX, maxX, minY, maxY };
    this.origin = [minX, minY];
    this.lattice = paper.latticeAt(this.origin);
    this.viewBox = this.lattice.boxOf(widened(this.frame, margin));
  }

  grow(cells: readonly Pair[]): void {
    const { minX, maxX, minY, maxY } = widened(boundsOf(cells), this.paper.margin);
    const ends: Pair[] = [
      [minX, minY],
      [maxX, maxY],
    ];
    if (cells.length === 0 || ends.every((end) => contains(this.frame, end))) return;
    const { frame } = this;
    this.frame = boundsOf([...ends, [frame.minX, frame.minY], [frame.maxX, frame.maxY]]);
    this.hasGrown = true;
  }

  /** The move that these cells need. It goes back again when the cells that needed it are erased. */
  moveFor(cells: readonly Pair[]): Pair {
    const back: Pair = [-this.shift[0], -this.shift[1]];
    return moved(this.paper.shiftFor(boundsOf(cells.map((cell) => moved(cell, back)))), back);
  }

  /** Every cell gets new coordinates, and stays where it is on the screen. */
  move(by: Pair): void {
    const { minX, maxX, minY, maxY } = this.frame;
    this.frame = boundsOf([moved([minX, minY], by), moved([maxX, maxY], by)]);
    this.shift = moved(this.shift, by);
    this.origin = moved(this.origin, by);
    this.lattice = this.paper.latticeAt(this.origin);
  }
}
