import { quote } from "../../notation/words.js";
import type { Warnings } from "../warnings.js";
import type { Line, Text } from "./text.js";

/** No title is longer than this, blank lines apart. */
export const MAX_TITLE_LINES = 100;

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

/** A word has two different letters, so `xxx` and `o o` are rows in the wrong character, not words. */
export function hasWord(line: string): boolean {
  return /(\p{L})(?!\1)\p{L}/iu.test(withDatesAsWords(line));
}

/** A line such as `-----`, which underlines a title or a header. */
export function isRule(line: string): boolean {
  return /^[-=_+|:\s]+$/.test(line) && /[-=_]/.test(line);
}

/** The text below its title, if it has one and anything stands below. */
export function withoutTitle(text: Text, isTitle: (line: string) => boolean, warnings: Warnings): Text {
  let last: Line | undefined;
  for (const line of text.filledLines(MAX_TITLE_LINES)) {
    const whole = line.sample.length === line.end - line.start;
    // A spreadsheet saves the blank row under a title as separators.
    const isPadding = isRule(line.sample) || (last !== undefined && /^[\s,;]+$/.test(line.sample));
    if (whole && (isPadding || isTitle(line.sample))) last = line;
    else return last === undefined ? text : dropTitle(text, last.end + 1, warnings);
  }
  return text;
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
