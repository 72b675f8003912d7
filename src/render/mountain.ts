import type { MountainAnswer } from "../../schemas/descent.js";
import { ink, path, type Picture, px } from "./svg.js";

const LARGEST_CELL = 32;
const SMALLEST_CELL = 6;
const USUAL_SIDE = 720;

/** Draws a mountain as an unsolved puzzle, so neither the picture nor its title may give the answer away. */
export function mountainPicture({ map }: MountainAnswer): Picture {
  const columnCount = Math.max(...map.map(({ length }) => length));
  const fitting = Math.floor(USUAL_SIDE / Math.max(columnCount, map.length));
  const cell = Math.max(SMALLEST_CELL, Math.min(LARGEST_CELL, fitting));
  // Each slash stops short of the corners of its grey square, so that the slashes in a row can be counted.
  const [inset, span] = [0.2 * cell, 0.6 * cell];
  const squares: string[] = [];
  const slashes: string[] = [];
  map.forEach((row, y) => {
    for (const { 0: mark, index: x } of row.matchAll(/\S/g)) {
      const rise = mark === "/" ? span : -span;
      squares.push(`M${x * cell} ${y * cell}h${cell}v${cell}h${-cell}z`);
      slashes.push(`M${px(x * cell + inset)} ${px((y + 0.5) * cell + rise / 2)}l${px(span)} ${px(-rise)}`);
    }
  });
  return {
    title: "A mountain, from above",
    caption: "",
    width: columnCount * cell,
    height: map.length * cell,
    markup:
      path(squares, { fill: "#edf0f3" }) +
      path(slashes, { stroke: ink.text, "stroke-width": Math.max(1, cell / 11), "stroke-linecap": "round" }),
  };
}
