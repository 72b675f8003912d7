// A fast path for a diagram that holds only #, dots and spaces, which is packed into bits as a star map is.
// Invariant: it gives what the reader of grids would give with no warning, so it takes no diagram that may be spaced out.
import { forEachMark } from "../../../core/bit-rows.js";
import { diagram } from "../../map/drawing.js";
import { packMarks } from "../../map/pack-marks.js";
import type { Form } from "../form.js";
import { SquareList } from "../square-list.js";

export const plainDiagram: Form = {
  name: "diagram",
  match({ text: { content }, first, spaced }) {
    if (spaced || /[^#. \n]/.test(content) || !/#[#.]/.test(content) || !content.includes("\n")) return undefined;
    return {
      top: first,
      titleRule: "any",
      read(text, context) {
        const squares = new SquareList(context);
        forEachMark(packMarks(text, diagram), (x, y) => {
          squares.add(x + 1, y + 1);
        });
        return squares.finish();
      },
    };
  },
};
