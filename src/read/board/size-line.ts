import type { Line, Text } from "../text/text.js";
import type { Extent, Page } from "./form.js";
import { drawing } from "./forms/drawing.js";
import { grid } from "./forms/grid.js";
import { matrix } from "./forms/matrix.js";
import { signsInUse } from "./titles.js";

const SIZE = /^\s*([1-9]\d{0,8})(?:\s*[,;x×]\s*|\s+)([1-9]\d{0,8})[\s,;]*$/;

/** Whether a line is two numbers above a diagram. Whether they are its size is known once it is read. */
export function isSizeLine({ sample }: Line, pageBelow: () => Page): boolean {
  const numbers = SIZE.exec(sample)?.slice(1);
  if (numbers === undefined) return false;
  const below = pageBelow();
  if ((below.input ?? "diagram") !== "diagram") return false;
  const isDiagram = below.marks !== undefined || [matrix, grid, drawing].some((form) => form.find(below));
  if (!isDiagram || (below.marks === undefined && below.first.role === "words")) return false;
  // Where digits are signs, `1 1` is a row, and `10 11` is a size only above that many rows.
  const signs = signsInUse(below);
  if (grid.find(below)) signs.add("1").add("0");
  if (Array.from(numbers.join("")).some((digit) => !signs.has(digit))) return true;
  return (
    numbers.every((number) => number !== "1") &&
    numbers.includes(String(below.rows.content.trimEnd().split("\n").length))
  );
}

export function checkSize({ start, sample }: Line, extent: Extent | undefined, text: Text): void {
  const [a, b] = (SIZE.exec(sample)?.slice(1) ?? []).map(Number);
  const { widths = [0], height = 0 } = extent ?? {};
  if ((a === height && widths.includes(b)) || (b === height && widths.includes(a))) return;
  const detail = `This line gives a size of ${a} by ${b}, but the diagram below is ${widths[0]} wide and ${height} high.`;
  throw text.fault(start, "invalid_board", `${detail} Correct the line, or remove it.`);
}
