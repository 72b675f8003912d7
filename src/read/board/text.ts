// Reads a board from text, in steps that each run once:
//
// 1. preview.ts looks at the first lines, and marks those that have words.
// 2. The first of the forms below that recognises those lines reads the text: FEN, a size, a list of squares, or
//    a plain diagram in # and dots. Whatever stands above it is dropped, if src/read/title.ts takes it for a title.
//    `input` leaves only the forms of that name, and `marks` leaves none.
// 3. Any other text is a grid. grid/find.ts takes off its title, size, labels, rules and bars, and splits it into cells.
// 4. grid/reading.ts decides from the cells whether it is a diagram or a numbered board, and what each sign means.
import type { ReadContext } from "../context.js";
import type { Text } from "../text/text.js";
import { dropTitle, endOfTitle } from "../title.js";
import type { BoardOptions, Form, FoundSquares } from "./form.js";
import { algebraic } from "./forms/algebraic.js";
import { fen } from "./forms/fen.js";
import { fourPlayerFen } from "./forms/four-player-fen.js";
import { headerTable } from "./forms/header-table.js";
import { labelledFen } from "./forms/labelled-fen.js";
import { pairs } from "./forms/pairs.js";
import { plainDiagram } from "./forms/plain-diagram.js";
import { size, warnOfOneSquare } from "./forms/size.js";
import { table } from "./forms/table.js";
import { readGridText } from "./grid/find.js";
import { previewText } from "./preview.js";
import { SquareList } from "./square-list.js";

const forms: readonly Form[] = [
  headerTable,
  fourPlayerFen,
  labelledFen,
  fen,
  algebraic,
  size,
  plainDiagram,
  table,
  pairs,
];

export function readBoardText(sent: Text, options: BoardOptions, context: ReadContext): FoundSquares {
  const preview = previewText(withoutWarnings(sent), options);
  if (preview === undefined) return { squares: new SquareList(context).finish(), form: "pairs" };
  const { input, marks } = options;
  for (const form of forms.filter(({ name }) => marks === undefined && name === (input ?? name))) {
    const match = form.match(preview, input !== undefined);
    if (match === undefined) continue;
    const text = dropTitle(preview.text, endOfTitle(preview, match.top, match.titleRule).start, context.warnings);
    const squares = match.read(text, context);
    if (input === undefined && (form === table || form === pairs)) warnOfOneSquare(text, context.warnings);
    return { squares, form: form.name };
  }
  return readGridText(preview, context);
}

/** gridwalk's own text of a board may end in its warnings. */
function withoutWarnings(text: Text): Text {
  const at = text.content.indexOf("\nwarning: ");
  return at === -1 || /\n(?!warning: ) *\S/.test(text.content.slice(at)) ? text : text.slice(0, at + 1);
}
