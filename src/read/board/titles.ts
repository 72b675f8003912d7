// What tells a title from a mistyped first row: it has a word, and holds nothing that the form below it would read.
// docs/input.md gives the same rules.
import { isFence } from "../text/fence.js";
import { hasWord, isRule, withDatesAsWords } from "../text/title.js";
import type { Page, PageLine } from "./form.js";
import { looksNumeric } from "./numbers.js";
import { signsOf } from "./signs.js";

/** What programs write for a missing number. */
const MISSING = /^(?:nan|na|n\/a|<na>|null|none|nil|undefined|[-+]?inf(?:inity)?|#[a-z/\d]+[!?]|#n\/a)$/i;

/** Column names that are no words: `"x"`, `(i,j)`, `A,B,C`, or R's `V1,V2` and `X1,X2`. */
export function namesColumns(line: string): boolean {
  const names = line.split(/[\s,;"()]+/).filter((name) => name !== "");
  if (names.length === 0 || (names.length === 1 && !line.includes('"'))) return false;
  if (names.every((name, i) => name === `V${i + 1}` || name === `X${i + 1}`)) return true;
  return new Set(names).size === names.length && names.every((name) => /^\p{L}$/u.test(name));
}

/** A rule, or the blank row under a title, which a spreadsheet saves as separators. */
export function isTitlePadding(line: PageLine, { lines }: Page): boolean {
  return (
    line.role === "padding" &&
    (isRule(line.sample) ||
      lines.some(({ start, role, sample }) => start < line.start && (role !== "padding" || isRule(sample))))
  );
}

export function isTitleOfWords(line: PageLine, page: Page): boolean {
  return (line.role === "words" && !isFence(line.sample)) || isTitlePadding(line, page);
}

export function isTitleAboveNumbers(line: PageLine, page: Page): boolean {
  // Letters typed for digits.
  if (line.role !== "padding" && /^[\s,;\dlIOo]+$/.test(line.sample)) return false;
  return (
    line.role === "names" ||
    (isTitleOfWords(line, page) && !holdsNumbers(withDatesAsWords(line.sample), page.first.sample))
  );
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

/** The marks, and the signs of the lines that can only be rows, or else of the last line. */
export function signsInUse({ lines, first, marks = "" }: Page): Set<string> {
  const rows = lines.filter(({ role, start }) => role === "row" && start >= first.start);
  return new Set(signsOf(marks + (rows.length > 0 ? rows : lines.slice(-1)).map(({ sample }) => sample).join("")));
}

/** Letters can be signs here, so a title must have a word in other letters, no cell that is a sign, and mostly other characters. */
export function isTitleAboveSigns(line: PageLine, page: Page): boolean {
  const signs = signsInUse(page);
  const all = signsOf(line.sample.replace(/[\s,;"]/g, ""));
  const others = all.filter((sign) => !signs.has(sign));
  if (line.role === "padding") {
    const isUnderTitle = line !== page.lines[0] && isTitleAboveSigns(page.lines[0], page);
    return others.length === all.length && (isUnderTitle || (page.marks === undefined && isRule(line.sample)));
  }
  if (line.role === "names") return others.length === all.length;
  const cells = line.sample.split(/[,;\t]/).map((cell) => cell.trim());
  if (cells.length > 1 && cells.some((cell) => cell !== "" && signs.has(cell))) return false;
  return hasWord(line.sample) && hasWord(others.join("")) && 2 * others.length > all.length;
}

/** Words under a drawing would be read as a row, and their letters as squares. */
export function findCaption(page: Page): PageLine | undefined {
  const { lines, first, marks = "" } = page;
  const holdsMark = ({ sample }: PageLine): boolean => signsOf(marks.trim()).some((mark) => sample.includes(mark));
  return lines.find(
    (line) =>
      line.start > first.start &&
      /\p{L}{2}.* \S/u.test(line.sample) &&
      holdsMark(line) &&
      isTitleAboveSigns(line, page),
  );
}
