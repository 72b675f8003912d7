import type { Squares } from "../../../core/leaper/board/board.js";
import { quote } from "../../../notation/words.js";
import type { ReadContext } from "../../context.js";
import { checkLostLineBreaks } from "../../text/line-breaks.js";
import type { Text } from "../../text/text.js";
import type { Extent, Form } from "../form.js";
import { offerMarks } from "../marks.js";
import { parseCoordinate } from "../numbers.js";
import { SquareList } from "../square-list.js";
import { withoutQuotes } from "../table-cells.js";
import { isTitleAboveNumbers } from "../titles.js";
import { isInSigns } from "./drawing.js";

/** A diagram written as a grid of 1 and 0. One that `input` names may be of any size. */
export const grid: Form = {
  name: "diagram",
  find(preview) {
    const { first, rows, input, marks } = preview;
    const isGrid = input === "diagram" ? /^[\s"]*[01]/.test(first.sample) : looksLikeGrid(rows);
    return isGrid && marks === undefined && !isInSigns(preview) ? first : undefined;
  },
  isTitle: isTitleAboveNumbers,
  read: (text, { first }, context) => readGrid(text, layoutOf(first.sample), context),
};

/** How a row is cut into cells: at a separator, or into columns of one width. */
type Layout = { separator: string } | { indent: number; stride: number };

function layoutOf(row: string): Layout {
  const separator = /[,;\t]/.exec(row.trimEnd())?.[0];
  if (separator !== undefined) return { separator };
  return { indent: row.search(/[^ ]/), stride: /^ *([^ ]+ +)[^ ]/.exec(row)?.[1].length ?? 1 };
}

function* cellsOf(row: string, layout: Layout): Generator<{ cell: string; offset: number }> {
  if ("separator" in layout) {
    for (let start = 0, end; start <= row.length; start = end + 1) {
      end = row.indexOf(layout.separator, start);
      if (end === -1) end = row.length;
      yield { cell: row.slice(start, end).trim(), offset: start };
    }
    return;
  }
  const { length } = row.trimEnd();
  // A row that starts left of the first is misaligned, and shows as an empty cell.
  if (row.search(/[^ ]/) < layout.indent) yield { cell: "", offset: 0 };
  for (let start = layout.indent; start < length; start += layout.stride) {
    yield { cell: row.slice(start, start + layout.stride).trimEnd(), offset: start };
  }
}

function valueOf(cell: string): number | string {
  if (cell === "0" || cell === "1") return Number(cell);
  return parseCoordinate(withoutQuotes(cell));
}

/** Whether the text has several lines, and starts with three or more cells, each 1, 0 or empty. */
function looksLikeGrid(text: Text): boolean {
  const [first, ...others] = text.filledLines(2);
  if (others.length === 0) return false;
  const cells = Array.from(cellsOf(first.sample, layoutOf(first.sample)), ({ cell }) => cell);
  if (first.sample.length < first.end - first.start) cells.pop();
  const filled = cells.filter((cell) => cell !== "");
  // With two cells filled it may be a table beside an empty column, and only the other rows can tell.
  if (filled.length < 3) return cells.length >= 3 && !/[^01,;\s]|[01]{2}/.test(text.content);
  return filled.map(valueOf).every((value) => value === 0 || value === 1);
}

function readGrid(text: Text, layout: Layout, context: ReadContext): Squares & { extent: Extent } {
  const squares = new SquareList(context);
  let length = text.content.length;
  while (length > 0 && " \t\n,;".includes(text.content[length - 1])) length--;

  let firstWidth: number | undefined;
  let y = 1;
  for (let start = 0; start < length; start = text.lineEnd(start) + 1, y++) {
    let width = 0;
    for (const { cell, offset } of cellsOf(text.content.slice(start, text.lineEnd(start)), layout)) {
      const value = valueOf(cell);
      width++;
      if (value === 1) squares.add(width, y);
      else if (value !== 0) throw text.fault(start + offset, "invalid_board", offerMarks(describeCell(cell)));
    }
    if (width !== (firstWidth ??= width)) {
      const detail = `This row of the grid has ${width} cells, and the first has ${firstWidth}. Write 0 where there is no square.`;
      throw text.fault(start, "invalid_board", offerMarks(detail));
    }
  }
  checkLostLineBreaks(text.source, "one row of a grid", context.warnings);
  return { ...squares.finish(), extent: { widths: [firstWidth ?? 0], height: y - 1 } };
}

function describeCell(cell: string): string {
  if (cell === "") return "This cell of the grid is empty. Write 1 for a square and 0 for none, in straight columns.";
  return `A grid holds only 1 and 0, and not ${quote(cell)}. If this is a table of squares, name its columns in an x,y header.`;
}
