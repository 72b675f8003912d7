// Draws a file for a laser cutter: the tray's opening within a frame, and each piece laid apart, in closed hairlines.
import type { Pair } from "../../../schemas/common.js";
import { checkCellCount } from "../../core/errors.js";
import { Inventory } from "../../core/tiling/inventory.js";
import { listFamilies } from "../../core/tiling/pieces.js";
import { type Drawing, type Element, moved, path, PIXELS_PER_MM, px } from "../drawing.js";
import { type Picture, sideOf, type Style } from "../picture.js";
import { Tiles } from "../shapes/pieces.js";
import type { TilingScene } from "./text.js";

/** Cutters take a line of a thousandth of an inch as a cut, and engrave a wider one. */
const HAIRLINE = 0.09;
const FRAME_WIDTH = 10 * PIXELS_PER_MM;
const MAX_CUT_CELLS = 100_000;

export function cuttingPicture({ grid, cells, kinds, tilings }: TilingScene, style: Style): Picture {
  const cutOut = (shape: readonly Pair[]): Drawing => {
    const tiles = new Tiles(shape, grid, { side: sideOf(style) });
    return tiles.draw(...tiles.contours([shape]).map(cut));
  };
  // A piece with no limit is cut as often as the first tiling has it, and no piece more often than could fit.
  const copies = new Inventory(listFamilies(kinds)).listLeft().map(({ kind, cells: shape, copies: most }) => {
    const used = tilings.at(0)?.filter((piece) => piece.kind === kind).length ?? 0;
    const count = most === Infinity ? used : Math.min(most, Math.floor(cells.length / shape.length));
    return { shape, count: Math.max(1, count) };
  });
  const cellCount = copies.reduce((sum, { shape, count }) => sum + count * shape.length, 0);
  checkCellCount(cellCount, MAX_CUT_CELLS);
  const pieces = copies.flatMap(({ shape, count }) => new Array<Drawing>(count).fill(cutOut(shape)));

  const opening = cutOut(cells);
  const [width, height] = [opening.width + 2 * FRAME_WIDTH, opening.height + 2 * FRAME_WIDTH];
  // The frame is cut last, since the sheet holds it in place until then.
  const elements = [...moved(FRAME_WIDTH, FRAME_WIDTH, opening.elements), ...cut(`M0 0H${px(width)}V${px(height)}H0z`)];
  return { title: "", caption: "", parts: [[{ width, height, elements }], pieces] };
}

function cut(contour: string): Element[] {
  return path("cut", [contour], { width: HAIRLINE });
}
