import type { Line, Text } from "../text/text.js";
import type { Extent, Preview } from "./form.js";
import { signsInUse } from "./sign-titles.js";

const SIZE = /^\s*([1-9]\d{0,8})(?:\s*[,;x×]\s*|\s+)([1-9]\d{0,8})[\s,;]*$/;

/** If the first row could give the size of a diagram below it, returns a preview that starts below. `checkSize` confirms it later. */
export function belowSizeLine(preview: Preview, isDiagram: (preview: Preview) => boolean): Preview | undefined {
  const { text, lines, first: sizeLine, input = "diagram", marks } = preview;
  const numbers = SIZE.exec(sizeLine.sample)?.slice(1);
  const first = lines.at(lines.indexOf(sizeLine) + 1);
  if (numbers === undefined || first === undefined || input !== "diagram") return undefined;
  const below = { ...preview, first, rows: text.slice(first.start), sizeLine };
  if (!isDiagram(below) || (marks === undefined && first.role === "words")) return undefined;

  // Where digits are signs, `1 1` is a row, and `10 11` is a size only above that many rows.
  const signs = signsInUse(below);
  const isSign = (sign: string): boolean => signs.has(sign) || (marks === undefined && signs.has("0") && sign === "1");
  if (!Array.from(sizeLine.sample.replace(/[\s,;]/g, "")).every(isSign)) return below;
  const rowCount = below.rows.positionOf(below.rows.content.trimEnd().length).line - below.rows.origin.line + 1;
  return !numbers.includes("1") && numbers.includes(String(rowCount)) ? below : undefined;
}

export function checkSize({ start, sample }: Line, extent: Extent | undefined, text: Text): void {
  const [a, b] = (SIZE.exec(sample)?.slice(1) ?? []).map(Number);
  const { widths = [0], height = 0 } = extent ?? {};
  if ((a === height && widths.includes(b)) || (b === height && widths.includes(a))) return;
  const detail = `This line gives a size of ${a} by ${b}, but the diagram below is ${widths[0]} wide and ${height} high.`;
  throw text.fault(start, "invalid_board", `${detail} Correct the line, or remove it.`);
}
