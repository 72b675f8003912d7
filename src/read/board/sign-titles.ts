// Titles above a drawing whose signs may be letters or digits, so that a word alone does not tell a title from a row.
import { hasWord, isRule } from "../text/title.js";
import type { Preview, PreviewLine } from "./form.js";
import { signsOf } from "./signs.js";

/** The lines that can only be rows, or else the last line. */
function rowsOf({ lines, first }: Preview): PreviewLine[] {
  const rows = lines.filter(({ role, start }) => role === "row" && start >= first.start);
  return rows.length > 0 ? rows : lines.slice(-1);
}

export function signsInUse(preview: Preview, rows = rowsOf(preview)): Set<string> {
  return new Set(signsOf((preview.marks ?? "") + rows.map(({ sample }) => sample).join("")));
}

/** The line with an x for every sign, which leaves only its spacing and separators to compare. */
function patternOf({ sample }: PreviewLine): string {
  return signsOf(sample.trimEnd())
    .join("")
    .replace(/[^\s,;]/gu, "x");
}

/** The pattern of all the rows other than this line, if they are several and share one. */
function sharedPattern(line: PreviewLine, preview: Preview): string | undefined {
  const patterns = rowsOf(preview)
    .filter((row) => row !== line)
    .map(patternOf);
  return patterns.length > 1 && patterns.every((pattern) => pattern === patterns[0]) ? patterns[0] : undefined;
}

/** Whether a line has a letter or digit that no row has, and breaks a pattern that all the rows keep. */
function standsOut(line: PreviewLine, preview: Preview): boolean {
  const signs = signsInUse(
    preview,
    rowsOf(preview).filter((row) => row !== line),
  );
  const hasUnknownSign = signsOf(line.sample).some((sign) => /[\p{L}\d]/u.test(sign) && !signs.has(sign));
  return hasUnknownSign && (sharedPattern(line, preview) ?? patternOf(line)) !== patternOf(line);
}

export function isTitleAboveSigns(line: PreviewLine, preview: Preview): boolean {
  const { sample, role } = line;
  const signs = signsInUse(preview);
  const all = signsOf(sample.replace(/[\s,;"]/g, ""));
  const others = all.filter((sign) => !signs.has(sign));
  if (role === "padding") {
    const isUnderTitle = line !== preview.lines[0] && isTitleAboveSigns(preview.lines[0], preview);
    return others.length === all.length && (isUnderTitle || (preview.marks === undefined && isRule(sample)));
  }
  // A sheet's own column letters are a title.
  if (role === "names") return /^[\s,;"]*(?:A\W+B|[VX]1\W+[VX]2)\b/.test(sample);
  const cells = sample.split(/[,;\t]/).map((cell) => cell.trim());
  if (!hasWord(sample) || (cells.length > 1 && cells.some((cell) => signs.has(cell)))) return false;
  // Capitals in a line that keeps the rows' pattern are a start and an end, or chessmen.
  if (others.length < all.length && !/\p{Ll}/u.test(sample) && sharedPattern(line, preview) === patternOf(line))
    return false;
  return (
    (hasWord(others.join("")) && 2 * others.length > all.length) ||
    (/\s/.test(sample.trim()) && standsOut(line, preview))
  );
}

/** Under `marks` anything can be read as a row, so this finds a line at either end that is neither a title nor a row. */
export function findStrayLine(preview: Preview, start: number): PreviewLine | undefined {
  const lines = preview.lines.filter((line) => line.start >= start);
  const isCaption = (line: PreviewLine): boolean =>
    line.role === "words" &&
    /\p{Ll}{2}/u.test(line.sample) &&
    line.start > preview.first.start &&
    isTitleAboveSigns(line, preview);
  return [...lines.slice(0, 2), ...lines.slice(-1)].find((line) => standsOut(line, preview)) ?? lines.find(isCaption);
}
