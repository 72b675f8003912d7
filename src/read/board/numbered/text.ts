// Finds the grid of a numbered board in a text: below its title, inside its labels, and above any warnings.
import { gcd } from "../../../core/gcd.js";
import { isEmptyRow } from "../../text/line-kinds.js";
import type { Text } from "../../text/text.js";
import { dropTitle } from "../../title.js";
import { Warnings } from "../../warnings.js";
import { gridOfMatrix } from "../brackets.js";
import type { BoardOptions, Preview, PreviewLine } from "../form.js";
import { TWO_NUMBERS } from "../forms/size.js";
import { BARS, type Border, findBorder, isGridRule } from "../grid/border.js";
import { type Grid, splitCells } from "../grid/cells.js";
import { findLabels, startingAt, type Surroundings } from "../grid/labels.js";
import { previewText } from "../preview.js";
import type { NumberedGrid } from "./numbered.js";
import { surveyCells } from "./survey.js";

export function findNumberedGrid(whole: Text, options: BoardOptions): NumberedGrid {
  const warningsAt = whole.content.indexOf("\nwarning: ");
  const endsInWarnings = warningsAt !== -1 && !/\n(?!warning: ) *\S/.test(whole.content.slice(warningsAt));
  let end = endsInWarnings ? warningsAt : whole.content.length;
  // Tabs stay, since they can be a sheet's empty cells.
  while (end > 0 && " \n".includes(whole.content[end - 1])) end--;
  const text = whole.slice(0, end);
  const general = previewText(text, options);
  const lines = general?.lines.map((line, _, all) => (isRow(line, all) ? { ...line, role: "row" as const } : line));
  const first = lines?.find(({ role }) => role === "row");
  if (general === undefined || lines === undefined || first === undefined)
    throw text.fault(0, "invalid_board", "A numbered board is rows of numbers, with _ for a square that has none.");

  const outer = startingAt(first, { ...general, lines });
  const { preview, labels, above } = findSurroundings(outer);
  const { start } = labels && above ? above : preview.first;
  // A sheet's empty first rows can be tabs alone, which the preview passes over.
  const emptyRows = /(?<=^|\n)(?:\t+\n)+$/.exec(text.content.slice(Math.max(0, start - 1000), start))?.[0] ?? "";
  const rows = labels ? preview.rows : preview.text.slice(start - emptyRows.length);
  const warnings = new Warnings();
  const top = lines.findLast((line) => line.start < start && !isGridRule(line.sample));
  if (top !== undefined) dropTitle(text, top.end + 1, warnings);
  return {
    ...toGrid(rows, preview, findBorder(preview, labels), warnings),
    warnings,
    labelledAxis: labels && (labels.ys.step < 0 ? "up" : "down"),
  };
}

/** A line that is mostly cells is a row, even if it looks like a rule, as `_ _ _` does, or has a mistyped word. */
function isRow(line: PreviewLine, lines: readonly PreviewLine[]): boolean {
  const { sample } = line;
  if (isGridRule(sample)) return false;
  // A Markdown table must have a header, even an empty one. Below a title in a sheet, an empty row only sets that apart.
  const rules = lines.filter((other) => isGridRule(other.sample));
  const isHeader = rules.length === 1 && rules[0].start === line.end + 1 && rules[0].sample.includes("|");
  const isUnderTitle = lines[0].role === "words" && /[,;]/.test(lines[0].sample);
  if (isEmptyRow(sample)) return sample.includes("|") ? !isHeader : !isUnderTitle;
  const words = sample.match(/[^\s,;|]+/g) ?? [];
  return words.length > 1 && 2 * words.filter((word) => /^(?:-?\d+|_+|[-?.*#])$/.test(word)).length > words.length;
}

/** Numbers above or below the columns are labels only if the rows have labels too, since a tour can count along a row. */
function findSurroundings(outer: Preview): Surroundings {
  const found = findLabels(outer);
  if (found?.labels || (found && /[a-z]/i.test((found.above ?? found.below)?.sample ?? ""))) return found;
  const size = TWO_NUMBERS.exec(outer.first.sample)?.slice(1).map(Number);
  const second = outer.lines.at(outer.lines.indexOf(outer.first) + 1);
  if (size === undefined || second === undefined) return { preview: outer };
  // Two numbers on the first line are a title if they give the size of the rest.
  const preview = startingAt(second, outer);
  const { grid, isAligned } = toGrid(preview.rows, preview, findBorder(preview), new Warnings());
  const { width, height } = surveyCells(grid, outer.marks, isAligned);
  return { preview: size.includes(width) && size[0] * size[1] === width * height ? preview : outer };
}

function toGrid(rows: Text, { first }: Preview, found: Border, warnings: Warnings): NumberedGrid {
  const border = { ...found, skipsRules: true, ...(!found.bars && !found.labels && findTightBars(first.sample)) };
  const separator = border.bars === "cells" ? "|" : /[,;\t]/.exec(first.sample)?.[0];
  if (/[[({]/.test(first.sample)) return { grid: gridOfMatrix(rows) };
  if (separator !== undefined) return { grid: splitCells(rows, { separator }, border) };
  if (border.labels) return { grid: gapsAsWalls(splitCells(rows, "labels", border)), isAligned: true };
  return alignWords(splitCells(rows, { separator: " " }, border), rows, warnings);
}

/** A bar is never a cell of a numbered board, so unlike a diagram's bars it needs no spaces around it. */
function findTightBars(row: string): Pick<Border, "bars" | "isFramed"> | undefined {
  const plain = row.trim().replace(BARS, "|");
  if (!plain.includes("|")) return undefined;
  return { bars: plain.slice(1, -1).includes("|") ? "cells" : "frame", isFramed: plain.startsWith("|") };
}

function gapsAsWalls(grid: Grid): Grid {
  return {
    ...grid,
    forEach(visit) {
      grid.forEach((cell, x, y, place) => {
        visit(cell || "-1", x, y, place);
      });
    },
  };
}

/** Words that end in columns of one width get their x from those, and so may leave gaps. */
function alignWords(words: Grid, { content }: Text, warnings: Warnings): NumberedGrid {
  const forEachWord = (visit: (cell: string, x: number, y: number, place: number, end: number) => void): void => {
    let lineStart = 0;
    words.forEach((cell, x, y, place) => {
      if (x === 1) lineStart = content.lastIndexOf("\n", place) + 1;
      visit(cell, x, y, place, place + cell.length - lineStart);
    });
  };
  let [left, stride, widest, rowCount, oddRowCount] = [Infinity, 0, 0, 0, 0];
  forEachWord((cell, x, y, _place, end) => {
    if (left !== Infinity) stride = gcd(end - left, stride);
    left = Math.min(left, end);
    widest = Math.max(widest, cell.length);
    if (x !== 1) return;
    if (y === 2 * rowCount + 1) oddRowCount++;
    rowCount++;
  });
  const isAligned = stride > widest;
  const isDoubleSpaced = rowCount > 2 && oddRowCount === rowCount;
  if (isDoubleSpaced) warnings.add("blank_lines_dropped", "The blank line after each row was dropped.");
  const grid: Grid = {
    ...words,
    forEach(visit) {
      forEachWord((cell, x, y, place, end) => {
        visit(cell, isAligned ? (end - left) / stride + 1 : x, isDoubleSpaced ? (y + 1) / 2 : y, place);
      });
    },
  };
  return { grid, isAligned };
}
