import type { MountainAnswer } from "../../../schemas/descent.js";
import { descentVerdict } from "./descent.js";
import { type Picture, sideOf, type Style } from "../picture.js";
import { type Element, moved, path, px, texts } from "../drawing.js";

const LARGEST_CELL = 32;
const SMALLEST_CELL = 6;
const USUAL_SIDE = 720;
const NORTH = { width: 22, height: 40 };

/** As a puzzle, neither the picture nor its title may give the answer away. As an answer, it has the easiest face in bold. */
export function mountainPicture({ map, solution }: MountainAnswer, _scene: unknown, style: Style): Picture {
  const columnCount = Math.max(...map.map(({ length }) => length));
  const fitting = Math.floor(USUAL_SIDE / Math.max(columnCount, map.length));
  const cell = sideOf(style) ?? Math.max(SMALLEST_CELL, Math.min(LARGEST_CELL, fitting));
  const isAnswer = style.view !== "puzzle";
  const [nw, ne, sw] = solution.faces.toSorted((a, b) => a.face - b.face).map(({ length }) => length);
  const marks = map.flatMap((row, y) =>
    Array.from(row.matchAll(/\S/g), ({ 0: mark, index: x }) => {
      const face = 1 + Number(x >= Math.max(nw, sw)) + 2 * Number(y >= Math.max(nw, ne));
      return { x, y, rise: mark === "/" ? 1 : -1, isEasiest: isAnswer && face === solution.face };
    }),
  );
  const draw = (isEasiest: boolean): Element[] => {
    const own = marks.filter((mark) => mark.isEasiest === isEasiest);
    const squares = own.map(({ x, y }) => `M${px(x * cell)} ${px(y * cell)}h${px(cell)}v${px(cell)}h${px(-cell)}z`);
    // Each slash stops short of the corners of its square, so that the slashes in a row can be counted.
    const slashes = own.map(
      ({ x, y, rise }) =>
        `M${px((x + 0.2) * cell)} ${px((y + 0.5 + 0.3 * rise) * cell)}l${px(0.6 * cell)} ${px(-0.6 * rise * cell)}`,
    );
    const width = Math.max(1, cell / 11) * (isEasiest ? 2.2 : 1);
    const look = { colour: isEasiest ? "#b5d5ec" : "#edf0f3", width: style.ink ? 0.5 : 0 };
    return [...path("square", squares, look), ...path("line", slashes, { width })];
  };
  const north = moved(columnCount * cell + NORTH.width - 6, 0, [
    ...texts("label", [[0, 11, "N"]], { anchor: "middle" }),
    ...path("line", [`M0 ${NORTH.height}V16m-4 7 4-7 4 7`], { width: 1.5 }),
  ]);
  const size = { width: columnCount * cell + NORTH.width, height: Math.max(NORTH.height, map.length * cell) };
  return {
    title: isAnswer ? "A mountain, and its easiest way down" : "A mountain, from above",
    verdict: isAnswer ? descentVerdict(solution) : undefined,
    caption: "",
    parts: [[{ ...size, elements: [...draw(false), ...draw(true), ...north] }]],
  };
}
