// Finds the grid in a text, which is the same for a diagram and a numbered board: below its title and its size, and
// inside its labels.
import { quote } from "../../../notation/words.js";
import type { ReadContext } from "../../context.js";
import { checkLostLineBreaks } from "../../text/line-breaks.js";
import { fenceHint, isEmptyRow, signsOf } from "../../text/line-kinds.js";
import type { Line, Text } from "../../text/text.js";
import { dropTitle, endOfTitle, findStrayLine } from "../../title.js";
import { gridOfMatrix } from "../brackets.js";
import { type FoundSquares, offerInput, offerMarks, type Preview, type TitleRule } from "../form.js";
import { headOf, startingAt } from "../preview.js";
import { type Border, findBorder } from "./border.js";
import { wordsOf } from "./cell.js";
import { type CellCounts, countCells } from "./counts.js";
import { findLabels } from "./labels.js";
import { chooseLayout, splitDrawing } from "./layout.js";
import { readGrid } from "./squares.js";

const SIZE_LINE = /^ *([1-9]\d{0,8})(?:(?:\s*[,;xX×]\s*|\s+)([1-9]\d{0,8}))?[\s,;]*$/;
/** Lines that all have words are taken for a drawing only if they have no more signs than this. */
const FEW_SIGNS = 5;

const NO_FORM = offerMarks(
  "The text is in no form that is read. A board is a size such as 8x8, FEN, algebraic squares such as a1 b3, " +
    "a table with an x,y header, a diagram, pairs of numbers, or JSON.",
);

/** A first line of one or two numbers is taken for the grid's size. If it proves to be a row, `mayHaveSize` is turned off. */
export function readGridText(whole: Preview, context: ReadContext, mayHaveSize = true): FoundSquares {
  const { warnings } = context;
  if (isProse(whole)) throw whole.text.fault(whole.first.start, NO_FORM);
  const labelled = findLabels(whole);
  const size = labelled === undefined && mayHaveSize ? findSize(whole) : undefined;
  const { preview = size?.preview ?? whole, above, below, labels } = labelled ?? {};

  const head = headOf(preview).filter(({ start }) => start > (above?.start ?? -1));
  const { border, rows } = findBorder(head, whole.marks, labels);
  const split = chooseLayout(rows, border, whole);

  const hasCells = split !== undefined || border.bars === "frame";
  const isRuled = labels !== undefined || border.bars === "cells" || border.bars === "frame";
  const titleRule = isRuled ? "words" : titleRuleOf(whole, rows, hasCells);
  const top = endOfTitle(preview, above ?? preview.first, titleRule, size?.line);
  // Rules and empty rows just above a grid of cells belong to the grid, and not to its title. A matrix has none.
  const inGrid = hasCells && split !== gridOfMatrix ? head : [];
  const title = preview.lines.findLast((line) => line.start < top.start && !inGrid.includes(line));
  const header = top === above ? above : findEmptyHeader(head, border);
  const text = withoutBlankTop(preview.text.slice(after(header ?? title)), hasCells);

  if (split === undefined) checkIsDrawing(text, preview);
  const grid = split?.(text) ?? splitDrawing(text, rows, border, whole, warnings);
  grid.isUnderTitle = grid.layout === "sheet" && !labels && /[,;\t]/.test(title?.sample ?? "");
  const counts = countCells(grid);
  if (size && !checkSize(size, counts, text, whole)) return readGridText(whole, context, false);

  dropTitle(whole.text, after(labels ? title : (header ?? title)), warnings);
  if (below && !labels) warnings.add("title_dropped", `The labels below were dropped: ${quote(below.sample.trim())}.`);
  const found = readGrid(grid, counts, whole, context);
  if (grid.layout !== "matrix") checkLostLineBreaks(text.source, "one row of a grid", warnings);
  return found;
}

function after(line: Line | undefined): number {
  return line === undefined ? 0 : line.end + 1;
}

function isProse({ lines, first, input, marks }: Preview): boolean {
  const all = lines.map(({ sample }) => sample).join("");
  const mayBeDrawing =
    /#[ .]*#|^\W*\d/.test(first.sample) || (lines.length > 1 && new Set(all.match(/[^\s,;"]/gu)).size <= FEW_SIGNS);
  return first.role === "words" && input === undefined && marks === undefined && !mayBeDrawing;
}

function titleRuleOf({ marks }: Preview, rows: readonly string[], hasCells: boolean): TitleRule {
  if (hasCells ? /\d/.test(rows.join("")) : marks === undefined && /^[01]+$/.test(rows.join(""))) return "cells";
  return marks === undefined && rows.some((row) => row.includes("#")) ? "hashes" : "signs";
}

/** A Markdown table must have a header, even an empty one. */
function findEmptyHeader(head: readonly Line[], { isRule }: Border): Line | undefined {
  const top = head.findIndex(({ sample }) => sample.includes("|"));
  const rules = head.slice(top).filter(({ sample }) => isRule?.(sample));
  const isMarkdown = rules.length === 1 && rules[0] === head[top + 1] && rules[0].sample.includes("|");
  return isMarkdown && isEmptyRow(head[top].sample) ? head[top] : undefined;
}

/** Drops the blank lines above the first row. In a grid of cells, a line of tabs may be an empty row of a sheet. */
function withoutBlankTop(text: Text, hasCells: boolean): Text {
  const first = text.content.search(hasCells ? /[^ \n]/ : /\S/);
  return text.slice(text.content.lastIndexOf("\n", first) + 1);
}

/** Any text can be read character by character, so what is plainly something else is refused first. */
function checkIsDrawing(text: Text, preview: Preview): void {
  const { content } = text;
  const backtick = content.indexOf("`");
  if (content.startsWith("```", backtick)) {
    const code = content.includes("#") ? "unexpected_character" : "invalid_board";
    throw text.fault(backtick, `"\`" does not belong in a diagram.${fenceHint("`")}`, code);
  }
  if (preview.marks === undefined) return;
  const stray = findStrayLine(preview, preview.text.content.length - content.length);
  if (stray !== undefined) {
    throw preview.text.fault(stray.start, {
      cause: "This line is unlike the rows of the diagram, and is no title. Remove it if it is no row.",
      remedies: [["If it is one, add its signs to ", { option: "marks" }, "."]],
    });
  }
  const at = content.slice(0, 1000).search(/\[\s*-?\d\.?[, ]|^\|(?: *:?-{3,}:? *\|){2,} *$/m);
  if (at === -1) return;
  const cause = "This is a list in brackets, or a Markdown table whose cells are not padded with spaces.";
  throw text.fault(at, `${cause} Give a matrix alone, in its outer brackets, or a sheet.`);
}

interface Size {
  line: Line;
  sides: number[];
  /** This starts at the first row below the size. */
  preview: Preview;
}

/** A size is `3 4`, `4x3`, or `3` for a square. Numbers that are indented past the rows are in their columns instead. */
function findSize(whole: Preview): Size | undefined {
  const { lines, first: line, marks } = whole;
  const [, across, down = across] = SIZE_LINE.exec(line.sample) ?? ([] as (string | undefined)[]);
  const below = lines.slice(lines.indexOf(line) + 1);
  const first = below.find(({ role }) => role === "row") ?? (marks === undefined ? undefined : below.at(-1));
  if (across === undefined || first === undefined) return undefined;
  const isIndented = below.some(({ sample }) => sample.search(/[^ ]/) < line.sample.search(/\S/));
  const hasRowAbove = headOf(whole).some(({ start, sample }) => start < line.start && /\S +\S|^ *_+ *$/.test(sample));
  if (isIndented || hasRowAbove) return undefined;
  return { line, sides: [Number(across), Number(down)], preview: startingAt(first, whole) };
}

/** Says whether the line is the size of the grid below, in either order. If not, it is refused, unless it can be a row. */
function checkSize(
  { line, sides }: Size,
  counts: CellCounts,
  { content }: Text,
  { text, input, marks = "" }: Preview,
): boolean {
  const { width, height, filled, tallies, highest } = counts;
  const lineCount = content.trimEnd().split("\n", Math.max(...sides) + 1).length;
  // The size of a drawing may count its trailing blanks and blank lines, or leave out the spaces between its signs.
  const widths = [width, filled.right + 1, /\S\S/.test(content) ? width : (filled.right - filled.left) / 2 + 1];
  const fits = (across: number, down: number): boolean =>
    widths.includes(across) && [height, filled.bottom + 1, lineCount].includes(down);
  const isSize = fits(sides[0], sides[1]) || fits(sides[1], sides[0]);

  const signs = new Set([
    ...signsOf(marks),
    ...tallies.flatMap(({ value }) => (highest.number <= 1 && (value === "0" || value === 1) ? ["0", "1"] : [])),
  ]);
  const isOwnSigns = Array.from(line.sample.replace(/[\s,;]/g, "")).every((digit) => signs.has(digit));
  const cellCount = Math.max(wordsOf(line.sample).length, line.sample.split(/[,;\t]/).length);
  const mayBeRow =
    !/[x×]/i.test(line.sample) &&
    (input === "numbered" ||
      isOwnSigns ||
      (cellCount === (counts.unevenRow?.expected ?? width) && counts.clueCount > 0));
  if (mayBeRow) return isSize && highest.number <= sides[0] * sides[1] && !(isOwnSigns && sides.includes(1));
  if (isSize) return true;
  const cause = `This line gives a size of ${sides.join(" by ")}, but the grid below is ${width} wide and ${height} high. Correct the line, or remove it.`;
  const remedies = highest.number > 1 ? [offerInput("If it is a row of a numbered board", "numbered")] : [];
  throw text.fault(line.start, { cause, remedies });
}
