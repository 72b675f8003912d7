import type { TextForm } from "../../../schemas/leaper.js";
import type { Squares } from "../../core/leaper/board/board.js";
import type { ReadContext } from "../context.js";
import type { Line, Text } from "../text/text.js";
import { dropTitle } from "../text/title.js";
import type { BoardOptions, Form, Preview } from "./form.js";
import { algebraic } from "./forms/algebraic.js";
import { drawing } from "./forms/drawing.js";
import { fen } from "./forms/fen.js";
import { fourPlayerFen } from "./forms/four-player-fen.js";
import { grid } from "./forms/grid.js";
import { headerTable } from "./forms/header-table.js";
import { labelledFen } from "./forms/labelled-fen.js";
import { matrix } from "./forms/matrix.js";
import { pairs } from "./forms/pairs.js";
import { table } from "./forms/table.js";
import { offerMarks } from "./marks.js";
import { previewText } from "./preview.js";
import { belowSizeLine, checkSize } from "./size-line.js";
import { SquareList } from "./square-list.js";

/** These are tried in order. If `input` names a form and no reader of that name recognises the text, the last of them reads it. */
const forms: readonly Form[] = [
  headerTable,
  fourPlayerFen,
  labelledFen,
  fen,
  algebraic,
  matrix,
  grid,
  drawing,
  table,
  pairs,
];

const NO_FORM = offerMarks(
  "The text is in no form that is read. A board is FEN, algebraic squares such as a1 b3, a table with an x,y header, " +
    "a diagram, pairs of numbers, or JSON.",
);

/** Finds the form, drops the title by that form's rule, and reads the rest. */
export function readBoardText(
  whole: Text,
  options: BoardOptions,
  context: ReadContext,
): { squares: Squares; form: TextForm } {
  const initial = previewText(whole, options);
  if (initial === undefined) return { squares: new SquareList(context).finish(), form: "pairs" };
  const isDiagram = (preview: Preview): boolean => forms.some((form) => form.name === "diagram" && form.find(preview));
  const preview = belowSizeLine(initial, isDiagram) ?? initial;
  const { form, row } = findForm(preview);
  const { sizeLine } = preview;
  const start = endOfTitle(preview, form, sizeLine ?? row);
  const hasSize = sizeLine?.start === start;
  const squares = form.read(dropTitle(whole, hasSize ? row.start : start, context.warnings), preview, context);
  if (hasSize) checkSize(sizeLine, squares.extent, whole);
  return { squares, form: form.name };
}

function findForm(preview: Preview): { form: Form; row: Line } {
  const named =
    preview.input ?? (preview.marks === undefined && preview.sizeLine === undefined ? undefined : "diagram");
  const allowed = forms.filter(({ name }) => name === (named ?? name));
  for (const form of allowed) {
    const row = form.find(preview);
    if (row !== undefined) return { form, row };
  }
  if (named === undefined) throw preview.text.fault(preview.first.start, "invalid_board", NO_FORM);
  return { form: allowed[allowed.length - 1], row: preview.first };
}

/** The start of the first line that is no title. If that is above the first row, the reader will refuse it. */
function endOfTitle(preview: Preview, form: Form, firstRow: Line): number {
  const isWhole = ({ sample, start, end }: Line): boolean => sample.length === end - start;
  const kept = preview.lines.find(
    (line) => line.start < firstRow.start && form.isTitle && !(isWhole(line) && form.isTitle(line, preview)),
  );
  return (kept ?? firstRow).start;
}
