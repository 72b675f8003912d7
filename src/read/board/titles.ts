// What tells a title from a mistyped first row: it has a word, and holds nothing that the form below it would read.
// docs/input.md gives the same rules.
import { isFence } from "../text/fence.js";
import { isRule, withDatesAsWords } from "../text/title.js";
import type { Preview, PreviewLine } from "./form.js";
import { looksNumeric } from "./numbers.js";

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
export function isTitlePadding(line: PreviewLine, { lines }: Preview): boolean {
  return (
    line.role === "padding" &&
    (isRule(line.sample) ||
      lines.some(({ start, role, sample }) => start < line.start && (role !== "padding" || isRule(sample))))
  );
}

export function isTitleOfWords(line: PreviewLine, preview: Preview): boolean {
  return (line.role === "words" && !isFence(line.sample)) || isTitlePadding(line, preview);
}

export function isTitleAboveNumbers(line: PreviewLine, preview: Preview): boolean {
  // These letters are most likely mistyped digits.
  if (line.role !== "padding" && /^[\s,;\dlIOo]+$/.test(line.sample)) return false;
  return (
    line.role === "names" ||
    (isTitleOfWords(line, preview) && !holdsNumbers(withDatesAsWords(line.sample), preview.first.sample))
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
