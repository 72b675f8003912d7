// Chooses, from a grid's first rows, how all its rows are split into cells.
import { gcd } from "../../../core/gcd.js";
import { areSeparated } from "../../text/line-kinds.js";
import type { Text } from "../../text/text.js";
import type { Warnings } from "../../warnings.js";
import { gridOfMatrix, isMatrix } from "../brackets.js";
import { parseRow } from "../csv.js";
import type { BoardOptions } from "../form.js";
import type { Border } from "./border.js";
import { isOneSign, parseCell, wordsOf } from "./cell.js";
import { byCharacter, byLabel, bySeparator, byWord, type Grid, splitCells } from "./split.js";

const WALLS =
  "These bars and rules have gaps, and walls between cells are not read. Give the cells alone, or in full boxes.";
const HEXAGONS =
  "These rows are set off by half a cell in turn, and hexagons are not read. Line the cells up in columns.";

/** Returns a function that splits the grid, once its first line is known. It returns undefined for a drawing. */
export function chooseLayout(
  rows: readonly string[],
  border: Border,
  options: BoardOptions,
): ((text: Text) => Grid) | undefined {
  const { input, marks } = options;
  const { bars, labels } = border;
  if (isMatrix(rows.join("\n"), marks === undefined && input === undefined ? 3 : 2)) return gridOfMatrix;
  const hasNumbers = input === "numbered" || holdsNumbers(rows, marks);
  if (bars === "walls") return hasNumbers || marks === undefined ? refuse(WALLS) : undefined;
  if (bars === "cells") return (text) => splitCells(text, "bars", border, bySeparator("|"));
  const separator = ["\t", ";", ","].find((sign) => !marks?.includes(sign) && separates(sign, rows));
  if (separator !== undefined) return (text) => splitCells(text, "sheet", border, bySeparator(separator));
  if (labels) return (text) => splitCells(text, "columns", border, byLabel(labels.ends));
  if (!hasNumbers) return undefined;
  return areStaggered(rows) ? refuse(HEXAGONS) : (text) => splitWords(text, border);
}

function refuse(cause: string): (text: Text) => never {
  return (text) => {
    throw text.fault(text.content.search(/\S/), cause);
  };
}

/** A comma here and there is a sign like any other, and a tab may only indent or pad a row. */
function separates(separator: string, rows: readonly string[]): boolean {
  const split = rows.map((row) => parseRow(row, separator).map((cell) => cell.trim()));
  const cells = split.flat();
  if (cells.length === rows.length) return false;
  if (cells.every((cell) => isOneSign(cell) || typeof parseCell(cell) === "number")) {
    return separator !== "\t" || rows.some((row) => /\t *\S|^\d+\t/.test(row));
  }
  // Among numbers, a few rows that lack it are mistyped.
  const hasNumber = cells.some((cell) => typeof parseCell(cell) === "number");
  const isInEveryRow =
    split.filter(({ length }) => length > 1).length > (hasNumber ? rows.length / 2 : rows.length - 1);
  const isPadding = separator === "\t" && split.every((row) => row.filter(Boolean).length <= 1);
  return isInEveryRow && !isPadding;
}

/** Says whether the rows are numbers and signs with spaces between them, and not a drawing that has some digits. */
function holdsNumbers(rows: readonly string[], marks: string | undefined): boolean {
  const split = rows.map(wordsOf).filter(({ length }) => length > 0);
  const words = split.flat();
  const numbers = words.filter((word) => /\d/.test(word) && parseCell(word) !== undefined);
  if (numbers.length === 0 || 2 * words.filter((word) => parseCell(word) === undefined).length >= words.length)
    return false;
  // A run of digits that are all signs, as 0110 is, belongs to a drawing unless the rows have as many words each.
  const areRuns = numbers.every((word) => Array.from(word).every((digit) => `01${marks ?? ""}`.includes(digit)));
  const hasColumns =
    split.every(({ length }) => length > 1 && length === split[0].length) && !/[1-9]/.test(marks ?? "");
  if (areRuns && !hasColumns && numbers.some(({ length }) => length > 1) && !words.includes("_")) return false;
  // Under `marks`, single digits are signs, unless they stand among repeated signs such as `--`.
  const hasRepeats = hasColumns && numbers.some(Number) && words.some((word) => /^(\D)\1$/u.test(word));
  return marks === undefined || hasRepeats || numbers.some((word) => /[1-9]\d|\D/.test(word));
}

/** Says whether each row starts part of a cell to the side of the one above, as in a honeycomb. */
function areStaggered(rows: readonly string[]): boolean {
  const split = rows.map((row) =>
    Array.from(row.matchAll(/\S+/g), ({ 0: word, index }) => [index, index + word.length]),
  );
  const width = split.flatMap((words) => words.map(([, end]) => end - words[0][1])).reduce(gcd, 0);
  const isSetOff = (shift: number): boolean => shift !== 0 && (width === 1 || shift % width !== 0);
  const firsts = split.flatMap((words) => words.slice(0, 1));
  const shifts = firsts.slice(1).map(([start, end], i) => [start - firsts[i][0], end - firsts[i][1]]);
  return width > 0 && shifts.length > 0 && shifts.every(([atStart, atEnd]) => atStart !== 0 && isSetOff(atEnd));
}

/** Words that all end in columns of one width get their x from those, and so may leave gaps. */
function splitWords(text: Text, border: Border): Grid {
  const words = splitCells(text, "words", border, byWord());
  let [left, width, widest, lineStart] = [Infinity, 0, 0, 0];
  words.forEach((cell, x, _y, place) => {
    if (x === 1) lineStart = text.content.lastIndexOf("\n", place) + 1;
    const end = place + cell.length - lineStart;
    if (left !== Infinity && width !== 1) width = gcd(end - left, width);
    left = Math.min(left, end);
    widest = Math.max(widest, cell.length);
  });
  return width > widest ? splitCells(text, "columns", border, byWord({ left, width })) : words;
}

/** Splits a drawing into characters, and takes out the columns of spaces between its signs if they only separate cells. */
export function splitDrawing(
  text: Text,
  rows: readonly string[],
  found: Border,
  options: BoardOptions,
  warnings: Warnings,
): Grid {
  const { marks, spaced } = options;
  // A line such as `----` is a row of places with no square, unless the signs are set apart as cells are.
  const hasRules = found.bars === "frame" || (marks?.includes(" ") === false && areSeparated(rows));
  const border = hasRules && found.bars !== "walls" ? found : {};
  const drawn = splitCells(text, "characters", border, byCharacter(text));
  if (spaced === false || marks?.includes(" ")) return drawn;

  // The signs stand only in columns that are `stride` apart, from `left` on.
  let [left, stride] = [Infinity, 0];
  let hasOwnBlank = false as boolean;
  drawn.forEach((sign, x) => {
    if (sign === "") return;
    if (stride !== 1 && left !== Infinity) stride = gcd(x - left, stride);
    left = Math.min(left, x);
    hasOwnBlank ||= marks !== undefined && !marks.includes(sign);
  });
  const everyNth = (width: number): Grid => splitCells(text, "columns", border, byCharacter(text, { left, width }));
  const isEven = stride > 0 && stride % 2 === 0;
  // With a sign of its own for no square, a drawing has no other use for its spaces.
  if (stride > 1 && (hasOwnBlank || (spaced && !isEven))) return everyNth(stride);
  // Blank lines between the rows as well suggest a lattice, whose gaps are meant.
  if (isEven && (spaced || (marks !== undefined && !/\n[ \t]*\n/.test(text.content.trim())))) return everyNth(2);
  if (spaced) return splitCells(text, "columns", border, byWord());
  const isCrooked = hasOwnBlank && stride === 1 && !/\S\S/u.test(text.content) && /\S \S \S/u.test(text.content);
  const detail = isEven
    ? "Every second column is spaces, and was read as a column with no squares."
    : "The signs are not in straight columns, so each space between them was read as a place.";
  if (isEven || isCrooked)
    warnings.add("spaced_diagram", `${detail} If the spaces are only for looks, turn on the switch "spaced".`);
  return drawn;
}
