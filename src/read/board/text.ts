import type { TextForm } from "../../../schemas/leaper.js";
import type { Squares } from "../../core/leaper/board/board.js";
import type { Reading } from "../reading.js";
import type { Line, Text } from "../text/text.js";
import { dropTitle } from "../text/title.js";
import type { BoardOptions, Form, Page } from "./form.js";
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
import { surveyPage } from "./page.js";
import { belowSizeLine, checkSize } from "./size-line.js";
import { SquareList } from "./square-list.js";

/** A text is in the first of these that finds it. Of those with one name, the last takes any text that `input` gives it. */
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

const NO_FORM =
  "The text is in no form that is read. A board is FEN, algebraic squares such as a1 b3, a table with an x,y header, " +
  "a diagram, pairs of numbers, or JSON. For a diagram in letters, set marks to those that are squares.";

/** Finds the form, drops the title by that form's rule, and reads the rest. */
export function readBoardText(
  whole: Text,
  options: BoardOptions,
  reading: Reading,
): { squares: Squares; form: TextForm } {
  const surveyed = surveyPage(whole, options);
  if (surveyed === undefined) return { squares: new SquareList(reading).finish(), form: "pairs" };
  const isDiagram = (page: Page): boolean => forms.some((form) => form.name === "diagram" && form.find(page));
  const page = belowSizeLine(surveyed, isDiagram) ?? surveyed;
  const { form, row } = findForm(page);
  const { sizeLine } = page;
  const start = endOfTitle(page, form, sizeLine ?? row);
  const hasSize = sizeLine?.start === start;
  const squares = form.read(dropTitle(whole, hasSize ? row.start : start, reading.warnings), page, reading);
  if (hasSize) checkSize(sizeLine, squares.extent, whole);
  return { squares, form: form.name };
}

function findForm(page: Page): { form: Form; row: Line } {
  const named = page.input ?? (page.marks === undefined && page.sizeLine === undefined ? undefined : "diagram");
  const allowed = forms.filter(({ name }) => name === (named ?? name));
  for (const form of allowed) {
    const row = form.find(page);
    if (row !== undefined) return { form, row };
  }
  if (named === undefined) throw page.text.fault(page.first.start, "invalid_board", NO_FORM);
  return { form: allowed[allowed.length - 1], row: page.first };
}

/** The start of the first line that is no title. If that is above the first row, the reader will refuse it. */
function endOfTitle(page: Page, form: Form, firstRow: Line): number {
  const isWhole = ({ sample, start, end }: Line): boolean => sample.length === end - start;
  const kept = page.lines.find(
    (line) => line.start < firstRow.start && form.isTitle && !(isWhole(line) && form.isTitle(line, page)),
  );
  return (kept ?? firstRow).start;
}
