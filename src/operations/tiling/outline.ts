import { OutlineAnswer, OutlineOptions } from "../../../schemas/tiling.js";
import { boundsOf } from "../../core/shapes/service.js";
import { plural } from "../../notation/words.js";
import { outlineBody } from "../../read/body.js";
import { readOutline } from "../../read/map/tile-body.js";
import { outlineText } from "../../render/tiling/challenge.js";
import { outlinePicture } from "../../render/tiling/picture.js";
import { checkShowable } from "../limits.js";
import { defineOperation } from "../operation.js";
import { aboutOutlines, withGridRoutes } from "./grid-routes.js";

const onEitherGrid = defineOperation({
  name: "outline",
  path: "/polyiamond/outline",
  summary: "Show how an outline for polyiamonds or polyominoes is read",
  body: outlineBody,
  options: OutlineOptions,
  answer: OutlineAnswer,
  example: { ...aboutOutlines.example, options: undefined },
  read: readOutline,
  isLight: (_outline, _options, medium) => medium === "none",
  solve: (outline, _options, { medium }) => {
    const { cells, optional, laid, convert, yAxis } = outline;
    const { width, height } = boundsOf(cells);
    checkShowable({ cellCount: cells.length, area: width * height }, medium);
    const placed = laid.map((piece) => ({ cells: piece.map(convert) }));
    return { solution: { cells: cells.map(convert), optional: optional.map(convert), placed, yAxis }, scene: outline };
  },
  text: (_answer, outline) => outlineText(outline),
  picture: (_answer, outline, style) => outlinePicture(outline, style),
  verdict: ({ cells }, { grid }) => ({ yes: true, line: plural(cells.length, grid.name) }),
});

export const outline = withGridRoutes(onEitherGrid);
