import type { Pair } from "../../schemas/common.js";
import type { Grid } from "../core/shapes/grid.js";
import { Axis } from "./axis.js";
import { type Drawing, type Element, type Label, path, px, texts, textWidth } from "./drawing.js";
import { colours } from "./theme.js";

const TICK_SIZE = 11;
/** A drawing's longer side is usually this many pixels. One with many cells may grow up to the maximum. */
const USUAL_SIDE = 560;
const MAX_SIDE = 1400;

export interface FrameStyle {
  grid: Grid;
  yAxis: "up" | "down";
  xLabel?: (x: number) => string;
  hasAxes: boolean;
  /** If this is set, the drawing is a thumbnail, whose longer side is this many pixels. */
  thumbnail?: number;
  /** If this is set, a cell's side is exactly this many pixels. */
  side?: number;
}

/** Lays cells out within a picture: it chooses the scale, maps coordinates to pixels, and draws the axes. */
export class Frame {
  /** This is the length of a cell's side in pixels, at the picture's scale. */
  readonly side: number;
  /** Cells are drawn with this side, which exceeds `side` if a sparse drawing would make them too small to see. */
  readonly markSide: number;
  readonly width: number;
  readonly height: number;
  readonly across: Axis;
  readonly down: Axis;
  private readonly box: { left: number; top: number; width: number; height: number };

  constructor(
    cells: readonly Pair[],
    readonly style: FrameStyle,
  ) {
    this.across = new Axis(
      cells.map(([x]) => x),
      style.side !== undefined,
    );
    this.down = new Axis(
      cells.map(([, y]) => y),
      style.side !== undefined,
    );
    const columns = this.across.length * style.grid.columnWidth;
    const rows = this.down.length * style.grid.rowHeight;
    const longest = Math.max(columns, rows);
    const crowdedSide = Math.min(MAX_SIDE, 14 * Math.sqrt(cells.length));
    const side = Math.min(48, (style.thumbnail ?? Math.max(USUAL_SIDE, crowdedSide)) / longest);
    this.side = style.side ?? (side > 3 ? Math.floor(side) : side);
    const visibleSide = Math.min(7, Math.max(1.5, (style.thumbnail ? 70 : 200) / Math.sqrt(cells.length)));
    this.markSide = style.side ?? Math.max(this.side, visibleSide);

    const overhang = (this.markSide - this.side * style.grid.columnWidth) / 2;
    const labelled = Number(style.hasAxes);
    const left = labelled * Math.ceil(textWidth(widestLabel(this.down, String), TICK_SIZE) + 8) + overhang;
    const top = (this.markSide - this.side) / 2;
    this.box = { left, top, width: columns * this.side, height: rows * this.side };
    const labelOverhang = (labelled * textWidth(widestLabel(this.across, String), TICK_SIZE)) / 2;
    this.width = left + this.box.width + Math.max(overhang, labelOverhang);
    this.height = this.box.top + this.box.height + labelled * (TICK_SIZE + 10);
  }

  /** Returns the position of a column's centre, in pixels. */
  x(value: number): number {
    return this.xAt(this.across.position(value));
  }

  y(value: number): number {
    return this.yAt(this.down.position(value));
  }

  /** Returns the position of a cell's centre or corner. */
  at([x, y]: Pair): Pair {
    return [this.x(x), this.y(y)];
  }

  /**
   * Returns a function that writes the position of a cell, moved by this many pixels, for a path. Writing numbers is
   * most of the cost of a large picture, so it writes each column and row only once.
   */
  pointWriter(dx = 0, dy = 0): (cell: Pair) => string {
    const cached = (write: (value: number) => string): ((value: number) => string) => {
      const written = new Map<number, string>();
      return (value) => written.get(value) ?? written.set(value, write(value)).get(value) ?? "";
    };
    const [writeX, writeY] = [cached((x) => `${px(this.x(x) + dx)} `), cached((y) => String(px(this.y(y) + dy)))];
    return (cell) => writeX(cell[0]) + writeY(cell[1]);
  }

  /** Makes the whole drawing, with the labels of the axes, and a dashed line at each break. */
  draw(...layers: Element[][]): Drawing {
    const { across, down, box, width, height } = this;
    const breaks = [
      ...across.breaks().map((position) => `M${px(this.xAt(position))} ${px(box.top - 4)}v${px(box.height + 8)}`),
      ...down.breaks().map((position) => `M${px(box.left - 4)} ${px(this.yAt(position))}h${px(box.width + 8)}`),
    ];
    const axes = this.style.hasAxes ? this.drawAxes() : [];
    return { width, height, elements: [...axes, ...path("dashed", breaks, { width: 1 }), ...layers.flat()] };
  }

  private drawAxes(): Element[] {
    const { across, down, side, style } = this;
    const xLabel = style.xLabel ?? String;
    const xSpacing = (textWidth(widestLabel(across, xLabel), TICK_SIZE) + 10) / (side * style.grid.columnWidth);
    const right = textWidth(widestLabel(down, String), TICK_SIZE);
    const files = across.ticks(xSpacing).map((x): Label => [this.x(x), this.height - 3, xLabel(x)]);
    const ranks = down
      .ticks((TICK_SIZE + 5) / (side * style.grid.rowHeight))
      .map((y): Label => [right, this.y(y) + 4, String(y)]);
    const look = { colour: colours.soft, size: TICK_SIZE };
    return [
      ...texts("label", files, { ...look, anchor: "middle" }),
      ...texts("label", ranks, { ...look, anchor: "end" }),
    ];
  }

  private xAt(position: number): number {
    return this.box.left + position * this.side * this.style.grid.columnWidth;
  }

  private yAt(position: number): number {
    const fromTop = this.style.yAxis === "down" ? position : this.down.length - position;
    return this.box.top + fromTop * this.side * this.style.grid.rowHeight;
  }
}

export function breakNote({ across, down }: Frame): string {
  const isBroken = across.segments.length > 1 || down.segments.length > 1;
  return isBroken ? " A dashed line stands for a long empty stretch." : "";
}

function widestLabel({ segments }: Axis, format: (value: number) => string): string {
  const first = format(segments[0].first);
  const last = format(segments[segments.length - 1].last);
  return first.length > last.length ? first : last;
}
