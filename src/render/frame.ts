import type { Pair } from "../../schemas/common.js";
import type { Grid } from "../core/shapes/grid.js";
import { Axis } from "./axis.js";
import { type Drawing, type Element, type Label, path, px, texts, textWidth } from "./drawing.js";
import { colours } from "./theme.js";

const TICK_SIZE = 11;
/** A drawing's longer side is usually this many pixels. One with many cells may grow up to the maximum. */
const USUAL_SIDE = 560;
const MAX_SIDE = 1400;

export interface Layout {
  grid: Grid;
  yAxis: "up" | "down";
  xLabel?: (x: number) => string;
  hasAxes: boolean;
  /** If this is set, the drawing is a thumbnail, whose longer side is this many pixels. */
  thumbnail?: number;
  /** If this is set, a cell's side is exactly this many pixels. */
  side?: number;
}

/**
 * Lays cells out within a picture: it chooses the scale, maps coordinates to pixels, and draws the axes. `Chessboard` and
 * `Tiles` extend it with ways to draw the cells.
 */
export class Frame {
  /** This is the length of a cell's side in pixels, at the picture's scale. */
  readonly side: number;
  /** Cells are drawn with this side, which exceeds `side` if a sparse drawing would make them too small to see. */
  readonly markSide: number;
  readonly width: number;
  readonly height: number;
  private readonly across: Axis;
  private readonly down: Axis;
  private readonly box: { left: number; top: number; width: number; height: number };

  constructor(
    cells: readonly Pair[],
    readonly layout: Layout,
  ) {
    const isToScale = layout.side !== undefined;
    const [xs, ys] = [cells.map(([x]) => x), cells.map(([, y]) => y)];
    this.across = new Axis(xs, isToScale);
    this.down = new Axis(ys, isToScale);
    const columns = this.across.length * layout.grid.columnWidth;
    const rows = this.down.length * layout.grid.rowHeight;
    const longest = Math.max(columns, rows);
    const crowdedSide = Math.min(MAX_SIDE, 14 * Math.sqrt(cells.length));
    const side = Math.min(48, (layout.thumbnail ?? Math.max(USUAL_SIDE, crowdedSide)) / longest);
    this.side = layout.side ?? (side > 3 ? Math.floor(side) : side);
    const visibleSide = Math.min(7, Math.max(1.5, (layout.thumbnail ? 70 : 200) / Math.sqrt(cells.length)));
    this.markSide = layout.side ?? Math.max(this.side, visibleSide);

    const overhang = (this.markSide - this.side * layout.grid.columnWidth) / 2;
    const labelled = Number(layout.hasAxes);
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
    const axes = this.layout.hasAxes ? this.drawAxes() : [];
    return { width, height, elements: [...axes, ...path("dashed", breaks, { width: 1 }), ...layers.flat()] };
  }

  /** This ends a caption. */
  breakNote(): string {
    const isBroken = this.across.segments.length > 1 || this.down.segments.length > 1;
    return isBroken ? " A dashed line stands for a long empty stretch." : "";
  }

  private drawAxes(): Element[] {
    const { across, down, side, layout } = this;
    const xLabel = layout.xLabel ?? String;
    const xSpacing = (textWidth(widestLabel(across, xLabel), TICK_SIZE) + 10) / (side * layout.grid.columnWidth);
    const right = textWidth(widestLabel(down, String), TICK_SIZE);
    const files = across.ticks(xSpacing).map((x): Label => [this.x(x), this.height - 3, xLabel(x)]);
    const ranks = down
      .ticks((TICK_SIZE + 5) / (side * layout.grid.rowHeight))
      .map((y): Label => [right, this.y(y) + 4, String(y)]);
    const look = { colour: colours.soft, size: TICK_SIZE };
    return [
      ...texts("label", files, { ...look, anchor: "middle" }),
      ...texts("label", ranks, { ...look, anchor: "end" }),
    ];
  }

  private xAt(position: number): number {
    return this.box.left + position * this.side * this.layout.grid.columnWidth;
  }

  private yAt(position: number): number {
    const fromTop = this.layout.yAxis === "down" ? position : this.down.length - position;
    return this.box.top + fromTop * this.side * this.layout.grid.rowHeight;
  }
}

function widestLabel({ segments }: Axis, format: (value: number) => string): string {
  const first = format(segments[0].first);
  const last = format(segments[segments.length - 1].last);
  return first.length > last.length ? first : last;
}
