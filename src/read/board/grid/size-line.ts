// A line of two numbers just above a diagram gives its size, in either order.
import { signsInUse } from "../../title.js";
import type { Preview } from "../form.js";
import { TWO_NUMBERS } from "../forms/size.js";
import type { Grid } from "./cells.js";
import { startingAt, type Surroundings } from "./labels.js";

export function findSizeLine(whole: Preview): Surroundings | undefined {
  const { lines, first: above, marks } = whole;
  const size = TWO_NUMBERS.exec(above.sample)?.slice(1).map(Number);
  const first = lines.at(lines.indexOf(above) + 1);
  if (size === undefined || first === undefined || (marks === undefined && first.role === "words")) return undefined;
  const preview = startingAt(first, whole);
  const { rows } = preview;
  const height = rows.positionOf(rows.content.trimEnd().length).line - rows.origin.line + 1;
  // Where digits are signs, `1 1` is a row, and `10 11` is a size only above that many rows.
  const signs = signsInUse(preview);
  const isSign = (sign: string): boolean => signs.has(sign) || (marks === undefined && signs.has("0") && sign === "1");
  const mayBeRow = Array.from(above.sample.replace(/[\s,;]/g, "")).every(isSign);
  if (mayBeRow && (size.includes(1) || !size.includes(height))) return undefined;

  const checkSize = (grid: Grid): void => {
    let [left, right, width, bottom] = [Infinity, 0, 0, 0];
    let hasGaps = true;
    grid.forEach((cell, x, y) => {
      width = Math.max(width, x);
      if (cell === "") return;
      hasGaps &&= left === Infinity || (x - left) % 2 === 0;
      [left, right, bottom] = [Math.min(left, x), Math.max(right, x), y];
    });
    // The size may count trailing blanks, and may leave out the spaces between cells.
    const fits = (across: number, down: number): boolean =>
      [right, width, hasGaps && (right - left) / 2 + 1].includes(across) && [bottom, height].includes(down);
    if (fits(size[0], size[1]) || fits(size[1], size[0])) return;
    const cause = `This line gives a size of ${size.join(" by ")}, but the diagram below is ${right} wide and ${bottom} high.`;
    throw whole.text.fault(above.start, "invalid_board", `${cause} Correct the line, or remove it.`);
  };
  return { preview, above, checkSize };
}
