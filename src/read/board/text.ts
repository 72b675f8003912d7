// Reads a board from text, in steps that each run once:
//
// 1. preview.ts looks at the first lines, and marks those that have words.
// 2. `findForm` recognises FEN, a size, a list of squares, or a plain diagram in # and dots, and that form reads the text.
//    Whatever stands above it is dropped, if src/read/title.ts takes it for a title. A text with `marks` is none of these.
// 3. Any other text is a grid. grid/find.ts takes off its title, size, labels, rules and bars, and splits it into cells.
// 4. grid/reading.ts decides from the cells whether it is a diagram or a numbered board, and what each sign means.
import type { TextForm } from "../../../schemas/leaper.js";
import type { ReadContext } from "../context.js";
import type { Text } from "../text/text.js";
import { dropTitle, endOfTitle } from "../title.js";
import type { BoardOptions, FoundSquares, Match, Preview } from "./form.js";
import { readAlgebraic, startsWithSquare } from "./forms/algebraic.js";
import { readFen } from "./forms/fen.js";
import { matchFourPlayerFen } from "./forms/four-player-fen.js";
import { matchHeaderTable } from "./forms/header-table.js";
import { matchLabelledFen } from "./forms/labelled-fen.js";
import { isListOfNumbers, readPairs } from "./forms/pairs.js";
import { isPlainDiagram, readPlainDiagram } from "./forms/plain-diagram.js";
import { isSize, readSize, warnOfOneSquare } from "./forms/size.js";
import { matchTable } from "./forms/table.js";
import { readGridText } from "./grid/find.js";
import { previewText } from "./preview.js";

export function readBoardText(sent: Text, options: BoardOptions, context: ReadContext): FoundSquares {
  const preview = previewText(withoutWarnings(sent), options);
  if (preview === undefined) return { xs: new Int32Array(), ys: new Int32Array(), form: "pairs" };
  const match = options.marks === undefined ? findForm(preview) : undefined;
  if (match === undefined) return readGridText(preview, context);
  const { form, top, titleRule, read } = match;
  const text = dropTitle(preview.text, endOfTitle(preview, top, titleRule).start, context.warnings);
  const squares = read(text, context);
  if (options.input === undefined) warnOfOneSquare(text, context.warnings);
  return { ...squares, form };
}

/** The first form that fits is chosen. One that `input` names is the only one, and need not look as if it fits. */
function findForm(preview: Preview): Match | undefined {
  const { input, first: top, rows } = preview;
  const is = (form: TextForm, fits = true): boolean => (input === undefined ? fits : input === form);
  const match =
    (is("table") ? matchHeaderTable(preview) : undefined) ??
    (is("fen") ? (matchFourPlayerFen(preview) ?? matchLabelledFen(preview)) : undefined);
  if (match !== undefined) return match;
  if (is("fen", top.role === "fen")) return { form: "fen", top, titleRule: "words", read: readFen };
  if (is("algebraic", startsWithSquare(top.sample)))
    return { form: "algebraic", top, titleRule: "squares", read: readAlgebraic };
  if (is("size", isSize(rows.content))) return { form: "size", top, titleRule: "words", read: readSize };
  if (is("diagram") && isPlainDiagram(preview))
    return { form: "diagram", top, titleRule: "any", read: readPlainDiagram };
  const isList = isListOfNumbers(preview);
  const table = is("table", isList) ? matchTable(preview) : undefined;
  return table ?? (is("pairs", isList) ? { form: "pairs", top, titleRule: "numbers", read: readPairs } : undefined);
}

/** gridwalk's own text of a board may end in its warnings. */
function withoutWarnings(text: Text): Text {
  const at = text.content.indexOf("\nwarning: ");
  return at === -1 || /\n(?!warning: ) *\S/.test(text.content.slice(at)) ? text : text.slice(0, at + 1);
}
