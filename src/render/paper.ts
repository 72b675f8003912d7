// Sets a figure on sheets of paper. A scale is kept or refused, and a figure without one is fitted to the page.
import type { Paper } from "../../schemas/common.js";
import { GridwalkError, type Remedy } from "../core/errors.js";
import { centred, type Drawing, inked, moved, type Page, PIXELS_PER_MM, stack, widestOf, zoomed } from "./drawing.js";
import { bodyOf, type Figure, type FigureDrawer, layOut, rowsOf, type Style, toPage } from "./picture.js";

/** This is the part of a page that may be drawn on, in pixels. */
export type Area = Pick<Drawing, "width" | "height">;

/** The content of one page, and which way up that page is. */
export interface Leaf {
  content: Drawing;
  isLandscape: boolean;
}

const PAPER_MM = { a4: [210, 297], letter: [215.9, 279.4] };
const MARGIN = 10 * PIXELS_PER_MM;
const MAX_ZOOM = 3;
/** A figure with no scale turns the page if its zoom in portrait is below this, and landscape makes it this much larger. */
const TURNING = { below: 1.5, gain: 1.25 };
/** A heavy outline reaches this far beyond the two sides of its drawing, together. */
const OVERHANG = 3;

export const NO_ROOM_ON_PAPER = "At this scale the picture does not fit on the paper, whichever way that is turned.";

/** A page in a booklet keeps the height of its `footer` free. */
export class Stationery {
  constructor(
    private readonly paper: Exclude<Paper, "fit">,
    private readonly footer = 0,
  ) {}

  areaOf(isLandscape: boolean): Area {
    const [width, height] = this.sizeOf(isLandscape);
    return { width: width - 2 * MARGIN, height: height - 2 * MARGIN - this.footer };
  }

  toPage({ content, isLandscape }: Leaf): Page {
    const [width, height] = this.sizeOf(isLandscape);
    return { title: "", width, height, elements: moved(MARGIN, MARGIN, content.elements) };
  }

  /** Breaks a figure into pages, in portrait if it fits so. It returns undefined if its scale is too large. */
  paginate(figure: Figure): Leaf[] | undefined {
    const [portrait, landscape] = [false, true].map((isLandscape) => {
      const area = this.areaOf(isLandscape);
      const zoom = figure.isToScale ? 1 : zoomToFit(figure, area);
      return { zoom, leaves: fill(figure, area, zoom)?.map((content) => ({ content, isLandscape })) };
    });
    const isTurned = portrait.zoom < TURNING.below && landscape.zoom > TURNING.gain * portrait.zoom;
    return isTurned ? landscape.leaves : (portrait.leaves ?? landscape.leaves);
  }

  private sizeOf(isLandscape: boolean): number[] {
    const size = PAPER_MM[this.paper].map((millimetres) => millimetres * PIXELS_PER_MM);
    return isLandscape ? size.reverse() : size;
  }
}

/** Gives the pages of one picture. `draw` is called again, at other scales, only to word a refusal. */
export function toPages(draw: FigureDrawer, style: Style): { pages: Page[]; title: string } {
  const { paper = "a4" } = style;
  const figure = draw(style);
  if (paper === "fit") return { pages: [toPage(figure)], title: figure.heading };
  const stationery = new Stationery(paper);
  const leaves = stationery.paginate(figure);
  if (leaves) return { pages: leaves.map((leaf) => stationery.toPage(leaf)), title: figure.heading };
  const ownSize = ["Or use ", { option: "paper", value: "fit" }, " for a page of the picture's own size."];
  throw refuseScale(style, (other) => stationery.paginate(draw(other)) !== undefined, NO_ROOM_ON_PAPER, ownSize);
}

/** Explains that a figure does not fit. The largest scale that does is found by bisection, in tenths of a millimetre. */
export function refuseScale(
  style: Style,
  fits: (style: Style) => boolean,
  cause: string,
  ...otherRemedies: Remedy[]
): GridwalkError {
  let [fitting, failing] = [9, Math.ceil(10 * (style.scale ?? 0))];
  while (failing - fitting > 1) {
    const middle = (fitting + failing) >> 1;
    if (fits({ ...style, scale: middle / 10 })) fitting = middle;
    else failing = middle;
  }
  const value = fitting / 10;
  const largest = value < 1 ? "No scale is small enough." : `The largest scale that fits is ${value}.`;
  const lower = value < 1 ? ["Leave out ", { option: "scale" }, "."] : ["Use ", { option: "scale", value }, "."];
  return new GridwalkError("too_large", {
    cause: `${cause} ${largest}`,
    remedies: [lower, ...otherRemedies],
    limit: value < 1 ? undefined : { name: "scale", value, setting: null },
  });
}

/** Only the drawing is zoomed, so that text has one size on every page. */
function zoomToFit(figure: Figure, { width, height }: Area): number {
  const body = bodyOf(figure, width);
  const textHeight = stack(Object.values(layOut(figure, [], width)).flat()).height;
  return Math.min(
    MAX_ZOOM,
    width / (body.width + OVERHANG),
    Math.max(height / 2, height - textHeight) / (body.height + OVERHANG),
  );
}

function fill(figure: Figure, area: Area, zoom: number): Drawing[] | undefined {
  const rows = figure.isToScale ? rowsOf(figure, area.width) : [zoomed(bodyOf(figure, area.width), zoom)];
  if (rows.some(({ width, height }) => width > area.width || height > area.height)) return undefined;
  const { head, body } = layOut(figure, rows, figure.isToScale ? undefined : area.width);
  // A heading stays with its drawing, unless the words alone take most of a page.
  const headHeight = stack(head).height;
  if (headHeight < area.height / 2 && headHeight + (rows.at(0)?.height ?? 0) > area.height) return undefined;
  const blocks = [...head, ...body];
  const pages: Drawing[][] = [[]];
  let used = 0;
  for (const block of blocks) {
    const fits = used + block.height <= area.height;
    // A gap is not carried over to the next page.
    if (!fits && block.elements.length > 0) pages.push([]);
    if (fits || block.elements.length > 0) pages[pages.length - 1].push(block);
    used = fits ? used + block.height : block.elements.length > 0 ? block.height : area.height;
  }
  const width = widestOf(blocks);
  return pages.map((page) => inked(centred({ ...stack(page), width }, area.width), figure.ink));
}
