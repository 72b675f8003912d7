// Titles above a drawing whose signs may be letters or digits, so that a word alone does not tell a title from a row.
import { hasWord, isRule } from "../text/title.js";
import type { Page, PageLine } from "./form.js";
import { signsOf } from "./signs.js";

/** The lines that can only be rows, or else the last line. */
function rowsOf({ lines, first }: Page): PageLine[] {
  const rows = lines.filter(({ role, start }) => role === "row" && start >= first.start);
  return rows.length > 0 ? rows : lines.slice(-1);
}

export function signsInUse(page: Page, rows = rowsOf(page)): Set<string> {
  return new Set(signsOf((page.marks ?? "") + rows.map(({ sample }) => sample).join("")));
}

/** A line with its signs all alike, and its spaces and separators as they are. */
function outlineOf({ sample }: PageLine): string {
  return signsOf(sample.trimEnd())
    .join("")
    .replace(/[^\s,;]/gu, "x");
}

/** The outline of all the rows other than this line, if they are several and share one. */
function sharedOutline(line: PageLine, page: Page): string | undefined {
  const outlines = rowsOf(page)
    .filter((row) => row !== line)
    .map(outlineOf);
  return outlines.length > 1 && outlines.every((outline) => outline === outlines[0]) ? outlines[0] : undefined;
}

/** Whether a line has a letter or digit that no row has, and breaks a pattern that all the rows keep. */
function standsOut(line: PageLine, page: Page): boolean {
  const signs = signsInUse(
    page,
    rowsOf(page).filter((row) => row !== line),
  );
  const hasStranger = signsOf(line.sample).some((sign) => /[\p{L}\d]/u.test(sign) && !signs.has(sign));
  return hasStranger && (sharedOutline(line, page) ?? outlineOf(line)) !== outlineOf(line);
}

export function isTitleAboveSigns(line: PageLine, page: Page): boolean {
  const { sample, role } = line;
  const signs = signsInUse(page);
  const all = signsOf(sample.replace(/[\s,;"]/g, ""));
  const others = all.filter((sign) => !signs.has(sign));
  if (role === "padding") {
    const isUnderTitle = line !== page.lines[0] && isTitleAboveSigns(page.lines[0], page);
    return others.length === all.length && (isUnderTitle || (page.marks === undefined && isRule(sample)));
  }
  // A sheet's own column letters.
  if (role === "names") return /^[\s,;"]*(?:A\W+B|[VX]1\W+[VX]2)\b/.test(sample);
  const cells = sample.split(/[,;\t]/).map((cell) => cell.trim());
  if (!hasWord(sample) || (cells.length > 1 && cells.some((cell) => signs.has(cell)))) return false;
  // Capitals in a line that keeps the rows' pattern are a start and an end, or chessmen.
  if (others.length < all.length && !/\p{Ll}/u.test(sample) && sharedOutline(line, page) === outlineOf(line))
    return false;
  return (
    (hasWord(others.join("")) && 2 * others.length > all.length) || (/\s/.test(sample.trim()) && standsOut(line, page))
  );
}

/** Under `marks` anything can be read as a row, so this finds a line at either end that is neither a title nor a row. */
export function findStrayLine(page: Page, start: number): PageLine | undefined {
  const lines = page.lines.filter((line) => line.start >= start);
  const isCaption = (line: PageLine): boolean =>
    line.role === "words" &&
    /\p{Ll}{2}/u.test(line.sample) &&
    line.start > page.first.start &&
    isTitleAboveSigns(line, page);
  return [...lines.slice(0, 2), ...lines.slice(-1)].find((line) => standsOut(line, page)) ?? lines.find(isCaption);
}
