// Decides what a title is. A title stands above the puzzle, has a word, and holds nothing that the puzzle's form would
// read. Any other line there is kept, so that a mistyped row is refused and not lost. docs/input.md gives the same rules.
import { quote } from "../notation/words.js";
import type { Preview, PreviewLine, TitleRule } from "./board/form.js";
import { looksNumeric } from "./board/numbers.js";
import { areSeparated, FENCE, hasWord, isRule, MAX_TITLE_LINES, signsOf, withDatesAsWords } from "./text/line-kinds.js";
import type { Line, Text } from "./text/text.js";
import type { Warnings } from "./warnings.js";

/** A map in a numbered list starts with `4)` or the like. */
export const LIST_NUMBER = /^ *(?:\d{1,9}[.)]|\(\d{1,9}\))(?: |$)/;
/** What programs write for a missing number. */
const MISSING = /^(?:nan|na|n\/a|<na>|null|none|nil|undefined|[-+]?inf(?:inity)?|#[a-z/\d]+[!?]|#n\/a)$/i;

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
export function withoutMapTitle(text: Text, marks: string, warnings: Warnings): Text {
  let last: Line | undefined;
  for (const line of text.filledLines(MAX_TITLE_LINES)) {
    const { sample } = line;
    const isPadding = isRule(sample) || (last !== undefined && /^[\s,;]+$/.test(sample));
    const isTitle =
      isPadding || isTitleAboveMarks(sample, marks) || LIST_NUMBER.exec(sample)?.[0].trim() === sample.trim();
    if (isWhole(line) && isTitle) last = line;
    else return last === undefined ? text : dropTitle(text, last.end + 1, warnings);
  }
  return text;
}

/** Returns the first line above `top` that is no title of a board, or else `top`. */
export function endOfTitle(preview: Preview, top: Line, rule: TitleRule): Line {
  const isTitle = (line: PreviewLine): boolean => rule === "any" || (isWhole(line) && rules[rule](line, preview));
  return preview.lines.find((line) => line.start < top.start && !isTitle(line)) ?? top;
}

function isWhole({ sample, start, end }: Line): boolean {
  return sample.length === end - start;
}

const rules: Record<Exclude<TitleRule, "any">, (line: PreviewLine, preview: Preview) => boolean> = {
  words: (line, preview) => line.role === "names" || isWords(line, preview),
  hashes: (line, preview) => isPadding(line, preview) || isTitleAboveMarks(line.sample, "#"),
  signs: isTitleAboveSigns,

  squares(line, preview) {
    // V1 is a square too, so only R's quotes make it a column's name. After a word, v2 is a version.
    if (line.role === "names") return line.sample.startsWith('"');
    return (
      isWords(line, preview) && !/(?<![\p{L}\d])[a-z]{1,2}\d/iu.test(line.sample.replace(/(?<=\p{L}{2} )v\d/u, ""))
    );
  },

  numbers(line, preview) {
    // These letters are most likely mistyped digits.
    if (line.role !== "padding" && /^[\s,;\dlIOo]+$/.test(line.sample)) return false;
    if (line.role === "names") return true;
    return isWords(line, preview) && !holdsNumbers(withDatesAsWords(line.sample), preview.first.sample);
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

function holdsNumbers(line: string, firstRow: string): boolean {
  const opensList = /[([{]\s*$/.test(line);
  const hasTwoInARow = /(?<![\p{L}\d.])\d[\d.]*[\s,;|]+[-−]?\d/u.test(line);
  if (opensList || hasTwoInARow) return true;

  const split = (separators: RegExp): string[] =>
    line
      .split(separators)
      .map((cell) => cell.replace(/["()[\]{}]/g, "").trim())
      .filter((cell) => cell !== "");
  const isValue = (cell: string): boolean => looksNumeric(cell) || MISSING.test(cell);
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
  const signs = signsInUse(preview);
  const all = signsOf(sample.replace(/[\s,;"]/g, ""));
  const others = all.filter((sign) => !signs.has(sign));
  if (role === "padding") {
    // A line of _ is a row if it has the width and spacing of one.
    const isRow = /^[\s_]+$/.test(sample) && rowsOf(preview).some((row) => patternOf(row) === patternOf(line));
    if (others.length < all.length || (isRow && marks !== undefined)) return false;
    return (line !== lines[0] && isTitleAboveSigns(lines[0], preview)) || (marks === undefined && isRule(sample));
  }
  // A sheet's own column letters are a title.
  if (role === "names") return /^[\s,;"]*(?:A\W+B|[VX]1\W+[VX]2)\b/.test(sample);
  const cells = sample.split(/[,;\t]/).map((cell) => cell.trim());
  if (!hasWord(sample) || (cells.length > 1 && cells.some((cell) => signs.has(cell)))) return false;
  if (isMarkedRow(line, preview)) return false;
  // Capitals in a line that keeps the rows' pattern are a start and an end, or chessmen.
  if (others.length < all.length && !/\p{Ll}/u.test(sample) && sharedPattern(line, preview) === patternOf(line))
    return false;
  if (hasWord(others.join("")) && 2 * others.length > all.length) return true;
  return /\s/.test(sample.trim()) && standsOut(line, preview);
}

/** Under `marks` anything can be read as a row, so this finds a line from `start` on that is neither a title nor a row. */
export function findStrayLine(preview: Preview, start: number): PreviewLine | undefined {
  const lines = preview.lines.filter((line) => line.start >= start);
  const isCaption = (line: PreviewLine): boolean =>
    line.role === "words" &&
    /\p{Ll}{2}/u.test(line.sample) &&
    line.start > preview.first.start &&
    isTitleAboveSigns(line, preview);
  const ends = [...lines.slice(0, 2), ...lines.slice(-1)];
  return ends.find((line) => standsOut(line, preview) && !isMarkedRow(line, preview)) ?? lines.find(isCaption);
}

/** A line as wide as the rows is one if it holds a mark that no word would, unless it is a Markdown heading. */
function isMarkedRow(line: PreviewLine, preview: Preview): boolean {
  const rows = rowsOf(preview, line).map(({ sample }) => sample);
  const widthOf = (row: string): number => signsOf(row.trimEnd()).length;
  return (
    signsOf(preview.marks ?? "").some((mark) => /[^\p{L}\p{N}\s]/u.test(mark) && line.sample.includes(mark)) &&
    widthOf(line.sample) === Math.max(...rows.map(widthOf)) &&
    !/^#{1,6} +\p{L}/u.test(line.sample) &&
    !areSeparated(rows)
  );
}

/** Returns the lines that can only be rows, or else the last line, leaving out `except`. */
function rowsOf({ lines, first }: Preview, except?: PreviewLine): PreviewLine[] {
  const rows = lines.filter(({ role, start }) => role === "row" && start >= first.start);
  return (rows.length > 0 ? rows : lines.slice(-1)).filter((row) => row !== except);
}

export function signsInUse(preview: Preview, except?: PreviewLine): Set<string> {
  return new Set([preview.marks ?? "", ...rowsOf(preview, except).map(({ sample }) => sample)].flatMap(signsOf));
}

/** The line with an x for every sign, which leaves only its spacing and separators to compare. */
function patternOf({ sample }: PreviewLine): string {
  return sample
    .trimEnd()
    .replace(/\p{M}/gu, "")
    .replace(/[^\s,;]/gu, "x");
}

/** The pattern of all the rows other than this line, if they are several and share one. */
function sharedPattern(line: PreviewLine, preview: Preview): string | undefined {
  const patterns = rowsOf(preview, line).map(patternOf);
  return patterns.length > 1 && new Set(patterns).size === 1 ? patterns[0] : undefined;
}

/** Whether a line has a letter or digit that no row has, and breaks a pattern that all the rows keep. */
function standsOut(line: PreviewLine, preview: Preview): boolean {
  const signs = signsInUse(preview, line);
  const hasUnknownSign = signsOf(line.sample).some((sign) => /[\p{L}\d]/u.test(sign) && !signs.has(sign));
  return hasUnknownSign && (sharedPattern(line, preview) ?? patternOf(line)) !== patternOf(line);
}
