// A diagram is any grid of cells: a drawing, a sheet or a matrix. The files in grid/ each do one step of reading it.
import type { Squares } from "../../../core/board/board.js";
import { quote } from "../../../notation/words.js";
import type { ReadContext } from "../../context.js";
import { checkLostLineBreaks } from "../../text/line-breaks.js";
import { fenceHint } from "../../text/line-kinds.js";
import type { Text } from "../../text/text.js";
import { dropTitle, findStrayLine } from "../../title.js";
import { gridOfMatrix } from "../brackets.js";
import type { Form, Match, Preview, ReadSquares } from "../form.js";
import { type Border, findBorder, isGridRule } from "../grid/border.js";
import { type Grid, splitCells } from "../grid/cells.js";
import { readHashes } from "../grid/hashes.js";
import { classify, type Kind, titleRules } from "../grid/kinds.js";
import { findEmptyTopRows, findLabels, type Surroundings } from "../grid/labels.js";
import { layoutOfDigits, layoutOfSigns, splitDrawing } from "../grid/layout.js";
import { findSizeLine } from "../grid/size-line.js";
import { readDigits, readSigns } from "../grid/squares.js";

export const diagram: Form = {
  name: "diagram",
  match: (whole, isNamed) =>
    matchRows(whole, findLabels(whole)) ??
    matchRows(whole, findEmptyTopRows(whole)) ??
    matchRows(whole, findSizeLine(whole)) ??
    matchRows(whole, { preview: whole }, isNamed ? "signs" : undefined),
};

/** Matches if what is left inside the surroundings is a diagram. */
function matchRows(whole: Preview, around: Surroundings | undefined, otherwise?: Kind): Match | undefined {
  if (around === undefined) return undefined;
  const { preview, labels, above, below, checkSize } = around;
  const border = findBorder(preview, labels);
  const kind = classify(preview, border) ?? otherwise;
  if (kind === undefined) return undefined;
  const inner = above ?? preview.first;
  const before = whole.lines.findLast(({ start }) => start < inner.start);
  const top = kind === "ruled" && before && isGridRule(before.sample, whole.marks) ? before : inner;

  const read = (text: Text, context: ReadContext): ReadSquares => {
    const start = whole.text.content.length - text.content.length;
    // A line above that is no title is left among the rows, where it is most likely refused.
    const isBelowTitle = start === top.start;
    if (!isBelowTitle && kind === "ruled")
      throw text.fault(0, "invalid_board", "This line is no title, and no row of the grid below. Remove it.");
    if (!labels && above && isBelowTitle) dropTitle(text, preview.first.start - start, context.warnings);
    if (!labels && below)
      context.warnings.add("title_dropped", `The labels below were dropped: ${quote(below.sample.trim())}.`);
    const rows = isBelowTitle ? preview.rows : preview.text.slice(start);
    const squares = readRows(rows, kind, preview, border, context, isBelowTitle ? checkSize : undefined);
    if (kind !== "matrix") checkLostLineBreaks(text.source, "one row of a diagram", context.warnings);
    return { ...squares, labelledAxis: labels && (labels.ys.step < 0 ? "up" : "down") };
  };
  return { top, titleRule: titleRules[kind], preview, read };
}

function readRows(
  text: Text,
  kind: Kind,
  preview: Preview,
  border: Border,
  context: ReadContext,
  checkSize?: (grid: Grid) => void,
): Squares {
  const { marks, spaced } = preview;
  const isPlain = kind === "hashes" && text.content.includes("#") && !/[^#. \n]/.test(text.content);
  if (isPlain && !spaced && !checkSize) return readHashes(text, spaced, context);
  const grid = toGrid(text, kind, preview, border, context);
  const isDigits = kind === "matrix" || kind === "digits";
  const squares = isDigits ? readDigits(grid, marks, context) : readSigns(grid, marks, context, kind === "ruled");
  checkSize?.(grid);
  return squares;
}

function toGrid(text: Text, kind: Kind, preview: Preview, border: Border, { warnings }: ReadContext): Grid {
  if (kind === "matrix") return gridOfMatrix(text);
  if (kind === "digits") return splitCells(withoutEmptyRows(text), layoutOfDigits(preview.first.sample), {});
  if (kind !== "ruled") checkIsDrawing(text, preview);
  // In a single line, a comma may as well be a sign.
  const isOneLine = kind !== "ruled" && preview.marks === undefined && !text.content.trim().includes("\n");
  const layout = isOneLine ? "characters" : layoutOfSigns(text, border);
  return layout === "characters" ? splitDrawing(text, border, preview, warnings) : splitCells(text, layout, border);
}

/** A sheet may end in rows of separators alone. */
function withoutEmptyRows(text: Text): Text {
  let { length } = text.content;
  while (length > 0 && " \t\n,;".includes(text.content[length - 1])) length--;
  return text.slice(0, length && text.lineEnd(length));
}

/** Any text can be read character by character, so what is plainly something else is refused first. */
function checkIsDrawing(text: Text, preview: Preview): void {
  const { content } = text;
  const backtick = content.indexOf("`");
  if (content.startsWith("```", backtick)) {
    const code = content.includes("#") ? "unexpected_character" : "invalid_board";
    throw text.fault(backtick, code, `"\`" does not belong in a diagram.${fenceHint("`")}`);
  }
  if (preview.marks === undefined) return;
  const stray = findStrayLine(preview, preview.text.content.length - content.length);
  // A sheet names a cell that is too wide by itself.
  if (stray !== undefined && !/[,;\t]/.test(stray.sample)) {
    throw preview.text.fault(stray.start, "invalid_board", {
      cause: "This line is unlike the rows of the diagram, and is no title. Remove it if it is no row.",
      remedies: [["If it is one, add its signs to ", { option: "marks" }, "."]],
    });
  }
  const at = content.slice(0, 1000).search(/\[\s*-?\d\.?[, ]|^\|(?: *:?-{3,}:? *\|){2,} *$/m);
  if (at === -1) return;
  const cause = "This is a list in brackets, or a Markdown table whose cells are not padded with spaces.";
  throw text.fault(at, "invalid_board", `${cause} Give a matrix alone, in its outer brackets, or a sheet.`);
}
