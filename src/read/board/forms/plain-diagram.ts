// A fast path for a diagram that holds only #, dots and spaces, which is packed into bits as a star map is.
// Invariant: it gives what the reader of grids would give with no warning, so it takes no diagram that may be spaced out.
import { forEachMark } from "../../../core/bit-rows.js";
import type { ReadContext } from "../../context.js";
import { packMarks } from "../../map/pack-marks.js";
import type { Text } from "../../text/text.js";
import type { Preview, ReadSquares } from "../form.js";
import { SquareList } from "../square-list.js";

export function isPlainDiagram({ text: { content }, spaced }: Preview): boolean {
  return !spaced && !/[^#. \n]/.test(content) && /#[#.]/.test(content) && content.includes("\n");
}

export function readPlainDiagram(text: Text, context: ReadContext): ReadSquares {
  const squares = new SquareList(context);
  forEachMark(packMarks(text, { name: "a diagram", marks: "#" }), (x, y) => {
    squares.add(x + 1, y + 1);
  });
  return squares.finish();
}
