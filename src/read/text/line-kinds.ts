// What a single line looks like, whatever stands around it.

const MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\\.?";
const DATE_OR_TIME = new RegExp(
  [
    "\\b\\d{4}[-/.]\\d\\d?[-/.]\\d\\d?",
    "\\b\\d\\d?[-/.]\\d\\d?[-/.]\\d{4}\\b",
    `\\b${MONTH} \\d\\d?(?:st|nd|rd|th)?,? \\d{4}\\b`,
    `\\b\\d\\d? ${MONTH},? \\d{4}\\b`,
    "\\d\\d?:\\d\\d(?::\\d\\d)?",
  ].join("|"),
  "gi",
);

/** The line with each date and time as a plain word, so that its numbers are not taken for a square. */
export function withDatesAsWords(line: string): string {
  return line.replace(DATE_OR_TIME, "date");
}

/** A word has two different letters, so `xxx` and `o o` are rows in the wrong character, not words. Bytes that are not UTF-8 may be letters. */
export function hasWord(line: string): boolean {
  return /(\p{L})(?!\1)[\p{L}\ufffd]|\ufffd[\p{L}\ufffd]/iu.test(withDatesAsWords(line));
}

/** A line such as `-----`, which underlines a title or a header. */
export function isRule(line: string): boolean {
  return /^[-=_+|:\s]+$/.test(line) && /[-=_]/.test(line);
}

/** A row of a sheet with nothing in it is saved as separators alone. */
export function isEmptyRow(line: string): boolean {
  return /^[\s,;|"]*$/.test(line);
}

/** Column names that are no words: `"x"`, `(i,j)`, `A,B,C`, or R's `V1,V2` and `X1,X2`. */
export function namesColumns(line: string): boolean {
  const names = line.split(/[\s,;"()]+/).filter((name) => name !== "");
  if (names.length === 0 || (names.length === 1 && !line.includes('"'))) return false;
  if (names.every((name, i) => name === `V${i + 1}` || name === `X${i + 1}`)) return true;
  return new Set(names).size === names.length && names.every((name) => /^\p{L}$/u.test(name));
}

/** The signs of a drawing are its characters, without what combines with them, such as the selector after an emoji. */
export function signsOf(line: string): string[] {
  return Array.from(line.replace(/\p{M}/gu, ""));
}

/** Whether spaces or a sheet's separators stand between all the signs of these lines, as they do between cells. */
export function areSeparated(lines: readonly string[]): boolean {
  const all = lines.join("\n").replace(/[\p{M}"]/gu, "");
  return /[^\s,;][ \t,;]+[^\s,;]/u.test(all) && !/[^\s,;]{2}/u.test(all);
}

/** The start of a Markdown fence. Only a language's name may follow the backticks, since anything else may be a row. */
export const FENCE = /^( *)(`{3,}|~{3,})[ \t]*(?:[a-z]{1,2}|[a-z]{3}[\w+-]*)?[ \t]*$/i;

/** Advice for an unexpected backtick or tilde, which most likely belongs to a malformed Markdown fence. */
export function fenceHint(found: string): string {
  return /^[`~]/.test(found)
    ? " A Markdown fence must stand on lines of its own, close at the very end, and have no line start left of it."
    : "";
}
