import type { Pair } from "../../schemas/common.js";
import { Axis } from "./axis.js";
import { element, ink, label, path, px, textWidth } from "./svg.js";

const TICK_SIZE = 11;
/** The longer side of a drawing, in pixels: what it aims for, and the most that a crowded one may take. */
const USUAL_SIDE = 560;
const LONGEST_SIDE = 1400;

export interface FrameStyle {
  /** A column's width, as a fraction of a cell's side. A row's height likewise. */
  columnWidth: number;
  rowHeight: number;
  yAxis: "up" | "down";
  /** Spells a column's label. */
  xLabel?: (x: number) => string;
  /** For a small drawing with no axes: its longer side, in pixels. */
  thumbnail?: number;
}

/** Fits cells into a picture with labelled axes, and says where each is. */
export class Frame {
  /** A cell's side in pixels, to scale. */
  readonly side: number;
  /** The side at which to draw a cell: the same, unless a sparse drawing would make it too small to see. */
  readonly markSide: number;
  readonly width: number;
  readonly height: number;

  private readonly across: Axis;
  private readonly down: Axis;
  private readonly box: { left: number; top: number; width: number; height: number };

  constructor(
    cells: readonly Pair[],
    private readonly style: FrameStyle,
  ) {
    this.across = new Axis(cells.map(([x]) => x));
    this.down = new Axis(cells.map(([, y]) => y));
    const columns = this.across.length * style.columnWidth;
    const rows = this.down.length * style.rowHeight;
    const longest = Math.max(columns, rows);
    const crowdedSide = Math.min(LONGEST_SIDE, 14 * Math.sqrt(cells.length));
    const side = Math.min(48, (style.thumbnail ?? Math.max(USUAL_SIDE, crowdedSide)) / longest);
    this.side = side > 3 ? Math.floor(side) : side;
    this.markSide = Math.max(
      this.side,
      Math.min(7, Math.max(1.5, (style.thumbnail ? 70 : 200) / Math.sqrt(cells.length))),
    );

    const overhang = (this.markSide - this.side * style.columnWidth) / 2;
    const labelled = style.thumbnail === undefined ? 1 : 0;
    const left = Math.ceil(labelled * (textWidth(widestLabel(this.down, String), TICK_SIZE) + 8) + overhang);
    this.box = { left, top: Math.ceil(overhang / 2), width: columns * this.side, height: rows * this.side };
    this.width =
      left +
      this.box.width +
      Math.max(overhang, (labelled * textWidth(widestLabel(this.across, String), TICK_SIZE)) / 2);
    this.height = this.box.top + this.box.height + labelled * (TICK_SIZE + 10);
  }

  get isBroken(): boolean {
    return this.across.stretches.length > 1 || this.down.stretches.length > 1;
  }

  /** The middle of a column, in pixels. */
  x(value: number): number {
    return this.xAt(this.across.place(value));
  }

  y(value: number): number {
    return this.yAt(this.down.place(value));
  }

  /** The labels of both axes, and a dashed line at each break. */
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
    return element("g", { fill: ink.soft, "font-size": TICK_SIZE }, labels.join("")) + this.drawBreaks();
  }

  drawBreaks(): string {
    const { across, down, box } = this;
    const breaks = [
      ...across.breaks().map((place) => `M${px(this.xAt(place))} ${box.top - 4}v${px(box.height + 8)}`),
      ...down.breaks().map((place) => `M${box.left - 4} ${px(this.yAt(place))}h${px(box.width + 8)}`),
    ];
    return path(breaks, { stroke: ink.soft, "stroke-dasharray": "3 4" });
  }

  private xAt(place: number): number {
    return this.box.left + place * this.side * this.style.columnWidth;
  }

  private yAt(place: number): number {
    const fromTop = this.style.yAxis === "down" ? place : this.down.length - place;
    return this.box.top + fromTop * this.side * this.style.rowHeight;
  }
}

export function breakNote(frame: Frame): string {
  return frame.isBroken ? " A dashed line stands for a long empty stretch." : "";
}

function widestLabel({ stretches }: Axis, spell: (value: number) => string): string {
  const first = spell(stretches[0].first);
  const last = spell(stretches[stretches.length - 1].last);
  return first.length > last.length ? first : last;
}
