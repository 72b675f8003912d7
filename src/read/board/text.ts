// Reads a board from text, in these steps:
// 1. Lines: preview.ts classifies the first lines, and the first form that recognises them is chosen.
// 2. Title: src/read/title.ts drops what stands above the form.
// 3. The form reads the rest. For a diagram, grid/ finds its labels and splits it into cells, which become squares.
// A text that no form reads may be a numbered board: see numbered/numbered.ts.
import type { ReadContext } from "../context.js";
import type { Text } from "../text/text.js";
import { dropTitle, endOfTitle } from "../title.js";
import type { BoardOptions, Form, FoundSquares } from "./form.js";
import { algebraic } from "./forms/algebraic.js";
import { diagram } from "./forms/diagram.js";
import { fen } from "./forms/fen.js";
import { fourPlayerFen } from "./forms/four-player-fen.js";
import { headerTable } from "./forms/header-table.js";
import { labelledFen } from "./forms/labelled-fen.js";
import { pairs } from "./forms/pairs.js";
import { size, warnOfOneSquare } from "./forms/size.js";
import { table } from "./forms/table.js";
import { offerMarks } from "./marks.js";
import { readNumberedOr } from "./numbered/numbered.js";
import { findNumberedGrid } from "./numbered/text.js";
import { previewText } from "./preview.js";
import { SquareList } from "./square-list.js";

const forms: readonly Form[] = [headerTable, fourPlayerFen, labelledFen, fen, algebraic, size, diagram, table, pairs];

const NO_FORM = offerMarks(
  "The text is in no form that is read. A board is a size such as 8x8, FEN, algebraic squares such as a1 b3, " +
    "a table with an x,y header, a diagram, pairs of numbers, or JSON.",
);

export function readBoardText(text: Text, options: BoardOptions, context: ReadContext): FoundSquares {
  return readNumberedOr(
    (trial) => readForm(text, options, trial),
    () => findNumberedGrid(text, options),
    options,
    context,
  );
}

function readForm(whole: Text, options: BoardOptions, context: ReadContext): FoundSquares {
  const preview = previewText(whole, options);
  if (preview === undefined) return { squares: new SquareList(context).finish(), form: "pairs" };
  const named = options.input ?? (options.marks === undefined ? undefined : "diagram");
  for (const form of forms.filter(({ name }) => name === (named ?? name))) {
    const match = form.match(preview, named !== undefined);
    if (match === undefined) continue;
    const { start } = endOfTitle(match.preview ?? preview, match.top, match.titleRule);
    const text = dropTitle(whole, start, context.warnings);
    const squares = match.read(text, context);
    if (named === undefined && (form === table || form === pairs)) warnOfOneSquare(text, context.warnings);
    return { squares, form: form.name };
  }
  throw whole.fault(preview.first.start, "invalid_board", NO_FORM);
}
