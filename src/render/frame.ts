import type { Pair } from "../../schemas/common.js";
import { Axis } from "./axis.js";
import { checkLengthOnPaper } from "./picture.js";
import { colours, element, label, path, px, textWidth } from "./svg.js";

const TICK_SIZE = 11;
/** A drawing's longer side is usually this many pixels. One with many cells may grow up to the maximum. */
const USUAL_SIDE = 560;
const MAX_SIDE = 1400;

export interface FrameStyle {
  /** A column's width and a row's height are fractions of a cell's side. */
  columnWidth: number;
  rowHeight: number;
  yAxis: "up" | "down";
  xLabel?: (x: number) => string;
  /** If this is set, the drawing is a thumbnail with no axis labels, whose longer side is this many pixels. */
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
    private readonly style: FrameStyle,
  ) {
    this.across = new Axis(
      cells.map(([x]) => x),
      style.side !== undefined,
    );
    this.down = new Axis(
      cells.map(([, y]) => y),
      style.side !== undefined,
    );
    const columns = this.across.length * style.columnWidth;
    const rows = this.down.length * style.rowHeight;
    const longest = Math.max(columns, rows);
    if (style.side !== undefined) checkLengthOnPaper(longest * style.side);
    const crowdedSide = Math.min(MAX_SIDE, 14 * Math.sqrt(cells.length));
    const side = Math.min(48, (style.thumbnail ?? Math.max(USUAL_SIDE, crowdedSide)) / longest);
    this.side = style.side ?? (side > 3 ? Math.floor(side) : side);
    const visibleSide = Math.min(7, Math.max(1.5, (style.thumbnail ? 70 : 200) / Math.sqrt(cells.length)));
    this.markSide = style.side ?? Math.max(this.side, visibleSide);

    const overhang = (this.markSide - this.side * style.columnWidth) / 2;
    const labelled = style.thumbnail === undefined ? 1 : 0;
    const left = Math.ceil(labelled * (textWidth(widestLabel(this.down, String), TICK_SIZE) + 8) + overhang);
    this.box = { left, top: Math.ceil(overhang / 2), width: columns * this.side, height: rows * this.side };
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

  /** Draws the labels of both axes, and a dashed line at each break. */
  drawAxes(): string {
    const { across, down, side, style } = this;
    const xLabel = style.xLabel ?? String;
    const xSpacing = (textWidth(widestLabel(across, xLabel), TICK_SIZE) + 10) / (side * style.columnWidth);
    const labels = [
      ...across.ticks(xSpacing).map((x) => label(this.x(x), this.height - 3, xLabel(x), { "text-anchor": "middle" })),
      ...down
        .ticks((TICK_SIZE + 5) / (side * style.rowHeight))
        .map((y) => label(textWidth(widestLabel(down, String), TICK_SIZE), this.y(y) + 4, y, { "text-anchor": "end" })),
    ];
    return element("g", { fill: colours.soft, "font-size": TICK_SIZE }, labels.join("")) + this.drawBreaks();
  }

  drawBreaks(): string {
    const { across, down, box } = this;
    const breaks = [
      ...across.breaks().map((position) => `M${px(this.xAt(position))} ${box.top - 4}v${px(box.height + 8)}`),
      ...down.breaks().map((position) => `M${box.left - 4} ${px(this.yAt(position))}h${px(box.width + 8)}`),
    ];
    return path(breaks, { stroke: colours.soft, "stroke-dasharray": "3 4" });
  }

  private xAt(position: number): number {
    return this.box.left + position * this.side * this.style.columnWidth;
  }

  private yAt(position: number): number {
    const fromTop = this.style.yAxis === "down" ? position : this.down.length - position;
    return this.box.top + fromTop * this.side * this.style.rowHeight;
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
