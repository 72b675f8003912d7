// Decides what a title is. A title stands above the puzzle, has a word, and holds nothing that the puzzle's form would
// read. Any other line there is kept, so that a mistyped row is refused and not lost. docs/input.md gives the same rules.
import { quote } from "../notation/words.js";
import type { Preview, PreviewLine, TitleRule } from "./board/form.js";
import { parseCell, wordsOf } from "./board/grid/cell.js";
import { looksNumeric } from "./board/numbers.js";
import type { DrawingKind } from "./map/drawing.js";
import { areSeparated, FENCE, hasWord, isRule, signsOf, withDatesAsWords } from "./text/line-kinds.js";
import type { Line, Text } from "./text/text.js";
import type { Warnings } from "./warnings.js";

/** Programs write these for a missing number. */
const MISSING = /^(?:nan|na|n\/a|<na>|null|none|nil|undefined|[-+]?inf(?:inity)?|#[a-z/\d]+[!?]|#n\/a)$/i;

/** These letters are most likely mistyped digits. */
const MISTYPED_DIGITS = /^[\s,;\dlIOo]+$/;

/** Returns the `4)` or the like that starts a map in a numbered list. In an outline to tile, `111.` is part of a row. */
export function findListNumber(line: string, { others }: DrawingKind): string | undefined {
  if (others && !/[^*#. ]/.test(line.replace(others.pattern, ""))) return undefined;
  return /^ *(?:\d{1,9}[.)]|\(\d{1,9}\))(?: |$)/.exec(line)?.[0];
}

/** Drops all before the line that starts at `start`, and says so. */
export function dropTitle(text: Text, start: number, warnings: Warnings): Text {
  const first = text.filledLine();
  if (first === undefined || first.start >= start) return text.slice(start);
  const from = text.positionOf(first.start).line;
  const to = text.positionOf(text.content.slice(0, start).trimEnd().length).line;
  const lines = from === to ? `Line ${from} was` : `Lines ${from} to ${to} were`;
  warnings.add("title_dropped", `${lines} dropped as a title: ${quote(first.sample.trim())}.`);
  return text.slice(start);
}

/** Returns a star map or a mountain without its title, if it has one and anything stands below. */
export function withoutMapTitle(text: Text, kind: DrawingKind, warnings: Warnings): Text {
  let last: Line | undefined;
  for (const line of text.firstLines()) {
    const { sample } = line;
    const isPadding = isRule(sample) || (last !== undefined && /^[\s,;]+$/.test(sample));
    const isTitle =
      isPadding || isTitleAboveMarks(sample, kind.marks) || findListNumber(sample, kind)?.trim() === sample.trim();
    if (isWhole(line) && isTitle) last = line;
    else return last === undefined ? text : dropTitle(text, last.end + 1, warnings);
  }
  return text;
}

/** Returns the first line above `top` that is no title of a board, or else `top`. A grid's `size` goes with the title. */
export function endOfTitle(preview: Preview, top: Line, rule: TitleRule, size?: Line): Line {
  const isTitle = (line: PreviewLine): boolean =>
    rule === "any" || line === size || (isWhole(line) && rules[rule](line, preview));
  return preview.lines.find((line) => line.start < top.start && !isTitle(line)) ?? top;
}

function isWhole({ sample, start, end }: Line): boolean {
  return sample.length === end - start;
}

const rules: Record<Exclude<TitleRule, "any">, (line: PreviewLine, preview: Preview) => boolean> = {
  words: (line, preview) => line.role === "names" || isWords(line, preview),
  hashes: (line, preview) => isPadding(line, preview) || isTitleAboveMarks(line.sample, "#"),
  signs: isTitleAboveSigns,

  // A line that is mostly cells is a row with a mistyped one, unless it has a long word and is unlike the rows.
  // In a sheet, one cell with a number or a missing value is enough.
  cells({ role, sample }, { first }) {
    if (role !== "words") return true;
    if (/[,;\t]/.test(first.sample) && sample.split(/[,;\t]/).some((cell) => isValue(cell.replaceAll('"', "").trim())))
      return false;
    const words = wordsOf(withDatesAsWords(sample).replace(/^#+ (?=\p{L})/u, ""));
    const isMostlyCells = 2 * words.filter((word) => parseCell(word) !== undefined).length > words.length;
    const mayBeRow = !/\p{L}{4}/u.test(sample) || words.length === wordsOf(first.sample).length;
    return !(isMostlyCells && mayBeRow) && !FENCE.test(sample) && !MISTYPED_DIGITS.test(sample);
  },
  squares(line, preview) {
    // V1 is a square too, so only R's quotes make it a column's name. After a word, v2 is a version.
    if (line.role === "names") return line.sample.startsWith('"');
    return (
      isWords(line, preview) && !/(?<![\p{L}\d])[a-z]{1,2}\d/iu.test(line.sample.replace(/(?<=\p{L}{2} )v\d/u, ""))
    );
  },

  numbers(line, preview) {
    if (line.role !== "padding" && MISTYPED_DIGITS.test(line.sample)) return false;
    if (line.role === "names") return true;
    return isWords(line, preview) && !mayBeCoordinates(withDatesAsWords(line.sample), preview.first.sample);
  },
};

function isWords(line: PreviewLine, preview: Preview): boolean {
  return (line.role === "words" && !FENCE.test(line.sample)) || isPadding(line, preview);
}

/** A rule goes with the title, and so does the empty row of a sheet below one. */
function isPadding(line: PreviewLine, { lines }: Preview): boolean {
  const isTitle = ({ start, role, sample }: PreviewLine): boolean =>
    start < line.start && (role !== "padding" || isRule(sample));
  return line.role === "padding" && (isRule(line.sample) || lines.some(isTitle));
}

/** Above a drawing in #, * or slashes, a title has such a mark only inside a word or number (`N/A`), or as Markdown. */
function isTitleAboveMarks(line: string, marks: string): boolean {
  const plain = line
    .trim()
    .replace(/^(?:#{1,3} +(?=\p{Lu})|# +(?=\p{L}{2})|#(?=\p{L}{4}))/u, "")
    .replace(/^\*\*(\p{Lu}\p{Ll}{2}[^*]*)\*\*:?$/u, "$1")
    .replace(/([\p{L}\d:] ?)[/\\](?= ?[\p{L}\d])|(\d ?)\*(?= ?\d)|(\p{L} )#(?=\d)/gu, "$1$2$3");
  return !FENCE.test(line) && hasWord(line) && !marks.split("").some((mark) => plain.includes(mark));
}

function isValue(cell: string): boolean {
  return looksNumeric(cell) || MISSING.test(cell);
}

/** Says whether a line with words may still be a mistyped row of a list of numbers. */
function mayBeCoordinates(line: string, firstRow: string): boolean {
  const opensList = /[([{]\s*$/.test(line);
  const hasTwoInARow = /(?<![\p{L}\d.])\d[\d.]*[\s,;|]+[-−]?\d/u.test(line);
  if (opensList || hasTwoInARow) return true;

  const split = (separators: RegExp): string[] =>
    line
      .split(separators)
      .map((cell) => cell.replace(/["()[\]{}]/g, "").trim())
      .filter((cell) => cell !== "");
  const cells = split(/[,;\t|]/);
  if (cells.length > 1 && (cells.some(isValue) || cells.every((cell) => /^[-−]?\d/.test(cell)))) return true;
  const words = split(/\s/);
  if (words.length > 0 && words.every(isValue)) return true;
  // Above rows such as `2 3`, `one 1` is a row and `Board 1` a title.
  const isSpaced = /^\s*[^\s,;]+ +[^\s,;]+\s*$/.test(firstRow);
  return isSpaced && words.length === 2 && words.some(looksNumeric) && !/^[#\p{Lu}]/u.test(words[0]);
}

/** The signs of a drawing may be letters or digits, so a word alone does not tell a title from a row. */
function isTitleAboveSigns(line: PreviewLine, preview: Preview): boolean {
  const { sample, role } = line;
  const { lines, marks } = preview;
  const { signs, foreign, isUnlike, isMarked } = compareWithRows(line, preview);
  // A rule goes with the title, unless it has the signs or the spacing of a row.
  if (role === "padding")
    return (
      foreign.length === signs.length &&
      !/_ +_/.test(sample) &&
      (line !== lines[0] || (marks === undefined && isRule(sample)))
    );
  // A sheet's own column letters are a title.
  if (role === "names") return /^[\s,;"]*(?:A\W+B|[VX]1\W+[VX]2)\b/.test(sample);
  // A line with only one sign that the rows lack is a mistyped row.
  if (!hasWord(sample) || isMarked || foreign.length < 2) return false;
  return (hasWord(foreign.join("")) && 2 * foreign.length > signs.length) || (isUnlike && /\S\s+\S/.test(sample));
}

/** Under `marks` anything can be read as a row, so this finds a line from `start` on that is neither a title nor a row. */
export function findStrayLine(preview: Preview, start: number): PreviewLine | undefined {
  const lines = preview.lines.filter((line) => line.start >= start);
  const isStray = (line: PreviewLine): boolean => {
    const { isUnlike, isMarked } = compareWithRows(line, preview);
    return isUnlike && !isMarked;
  };
  const isCaption = (line: PreviewLine): boolean => /\p{Ll}{2}/u.test(line.sample) && isTitleAboveSigns(line, preview);
  return (
    [...lines.slice(0, 2), ...lines.slice(-1)].find(isStray) ??
    lines.filter(({ role }) => role === "words").find(isCaption)
  );
}

/**
 * Compares a line with the lines that can only be rows, or else with the last line. Its `foreign` signs are those that
 * they lack. It `isUnlike` them if one of those is a letter or a digit, and it breaks a spacing that they all share.
 * It `isMarked` as a row if it is as wide as they are and holds a mark that no word would, or their signs among
 * capitals such as chessmen, or if one of its cells is a sign of theirs.
 */
function compareWithRows(
  line: PreviewLine,
  { lines, first, marks = "" }: Preview,
): { signs: string[]; foreign: string[]; isUnlike: boolean; isMarked: boolean } {
  const sample = withDatesAsWords(line.sample);
  const certain = lines.filter(({ role, start }) => role === "row" && start >= first.start);
  const rows = (certain.length > 0 ? certain : lines.slice(-1)).filter((row) => row !== line).map((row) => row.sample);
  const known = new Set(signsOf(marks + rows.join("")));
  const signs = signsOf(sample.replace(/[\s,;"]/g, ""));
  const foreign = signs.filter((sign) => !known.has(sign));

  const spacingOf = (row: string): string =>
    signsOf(row.trimEnd())
      .join("")
      .replace(/[^\s,;]/gu, "x");
  const spacings = [...new Set(rows.map(spacingOf))];
  const breaksSpacing = rows.length > 1 && spacings.length === 1 && spacings[0] !== spacingOf(sample);
  const isAsWide = spacingOf(sample).length === Math.max(...spacings.map(({ length }) => length));
  // A byte that is not UTF-8 may be a mark too.
  const hasMark = signsOf(`\ufffd${marks}`).some((mark) => /[^\p{L}\p{N}\s]/u.test(mark) && sample.includes(mark));
  const hasCell = /[,;\t]/.test(sample) && sample.split(/[,;\t]/).some((cell) => known.has(cell.trim()));
  const isCapitalRow = isAsWide && !breaksSpacing && foreign.length < signs.length && !/\p{Ll}/u.test(sample);
  return {
    signs,
    foreign,
    isUnlike: breaksSpacing && foreign.some((sign) => /[\p{L}\d]/u.test(sign)),
    isMarked:
      hasCell || isCapitalRow || (isAsWide && hasMark && !/^#{1,6} +\p{L}/u.test(sample) && !areSeparated(rows)),
  };
}
