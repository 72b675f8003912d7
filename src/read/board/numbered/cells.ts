// Says which cells of a numbered grid are squares, and which are clues. docs/input.md has the same rules as a table.
import { listed, quote } from "../../../notation/words.js";
import type { ReadContext } from "../../context.js";
import type { BoardOptions, ReadSquares } from "../form.js";
import type { Grid } from "../grid/cells.js";
import { isNegative, isOneSign } from "../grid/squares.js";
import { SquareList } from "../square-list.js";

const BLANKS = ["_", "?", "0"];
const WALLS = ["*", "x", "X", "-"];
/** These are squares in some grids and walls in others. A space stands for an empty cell. */
const DOUBTFUL = [".", "#", " "];
/** A grid with more unknown cells than this is some other text, so the rest of it is not read. */
const MAX_UNKNOWN_CELLS = 3;

/** What one pass over a grid has seen. */
export interface Survey {
  width: number;
  height: number;
  cellCount: number;
  clueCount: number;
  highest: number;
  /** The count and the first place of each sign. */
  signs: Map<string, { count: number; place: number }>;
  unknown: { cell: string; place: number }[];
}

/** Returns a cell's positive number, or else its sign, or undefined if it is neither. */
function parseCell(cell: string, marks: string | undefined): number | string | undefined {
  if (/^\d{1,9}(?:\.0*)?$/.test(cell)) return Number(cell) || "0";
  if (isNegative(cell)) return "-";
  const sign = /^_+$/.test(cell) ? "_" : cell || " ";
  const isKnown = BLANKS.includes(sign) || WALLS.includes(sign) || DOUBTFUL.includes(sign);
  return isKnown || (marks !== undefined && isOneSign(sign)) ? sign : undefined;
}

export function surveyCells(grid: Grid, marks: string | undefined): Survey {
  const survey: Survey = { width: 0, height: 0, cellCount: 0, clueCount: 0, highest: 0, signs: new Map(), unknown: [] };
  let left = Infinity;
  let right = -Infinity;
  let lastY: number | undefined;
  grid.forEach((cell, x, y, place) => {
    if (y !== lastY) survey.height++;
    lastY = y;
    left = Math.min(left, x);
    right = Math.max(right, x);
    survey.cellCount++;
    const value = parseCell(cell, marks);
    if (value === undefined) {
      if (survey.unknown.push({ cell, place }) > MAX_UNKNOWN_CELLS) refuseUnknown(grid, survey);
    } else if (typeof value === "number") {
      survey.clueCount++;
      survey.highest = Math.max(survey.highest, value);
    } else {
      const seen = survey.signs.get(value);
      if (seen) seen.count++;
      else survey.signs.set(value, { count: 1, place });
    }
  });
  return { ...survey, width: right - left + 1 };
}

/** Whether a grid can be taken for numbered without being asked, if it has a clue of at least `least`. */
export function looksNumbered({ width, height, highest, signs, unknown }: Survey, least: number): boolean {
  // Only a numbered board has _ or ?, so a stray cell beside those is a slip in one.
  const isKnown = unknown.length === 0 || signs.has("_") || signs.has("?");
  return height >= 2 && width >= 3 && highest >= least && isKnown;
}

function refuseUnknown(grid: Grid, { unknown }: Survey): void {
  if (unknown.length === 0) return;
  const cause = `A cell of a numbered board is a whole number, _ for a square with none, or * for no square, and not ${quote(unknown[0].cell)}.`;
  throw grid.fault(unknown[0].place, "invalid_board", cause);
}

export function readNumberedCells(
  grid: Grid,
  survey: Survey,
  options: BoardOptions,
  context: ReadContext,
): ReadSquares {
  refuseUnknown(grid, survey);
  const { marks } = options;
  const { signs, highest, clueCount } = survey;
  const isFromZero = signs.get("0")?.count === 1 && clueCount > 0 && highest === clueCount && !marks?.includes("0");
  if (isFromZero) context.warnings.add("numbered_from_zero", "The numbers run from 0. The answer counts them from 1.");
  const blanks = marks === undefined ? chooseBlanks(grid, survey, isFromZero, options, context) : Array.from(marks);

  const [squares, numbered] = [new SquareList(context), new SquareList(context)];
  const [numbers, places]: number[][] = [[], []];
  grid.forEach((cell, x, y, place) => {
    const parsed = parseCell(cell, marks) ?? "";
    const value = isFromZero && parsed === "0" ? 0 : parsed;
    if (typeof value === "number" || blanks.includes(value)) squares.add(x, y);
    if (typeof value !== "number") return;
    numbered.add(x, y);
    numbers.push(value + Number(isFromZero));
    places.push(place);
  });
  const fault = (index: number, cause: string) => grid.fault(places[index], "invalid_board", cause);
  return { ...squares.finish(), clues: { ...numbered.finish(), numbers, fault } };
}

/** Returns the signs that are squares with no number. */
function chooseBlanks(
  grid: Grid,
  { signs, highest, clueCount, cellCount }: Survey,
  isFromZero: boolean,
  { input }: BoardOptions,
  { warnings }: ReadContext,
): string[] {
  const hasNoneMissing = clueCount > 0 && highest === clueCount;
  if (signs.has("0") && !isFromZero && hasNoneMissing && input === undefined) {
    const detail = "Each 0 was read as a square with no number yet. If the tour is finished, write * for no square.";
    warnings.add("zeros_are_squares", detail);
  }
  const doubtful = Array.from(signs).filter(([sign]) => DOUBTFUL.includes(sign));
  if (doubtful.length === 0 || BLANKS.some((sign) => signs.has(sign) && !(sign === "0" && isFromZero))) return BLANKS;

  const names = listed(
    doubtful.map(([sign]) => (sign === " " ? "empty cells" : quote(sign))),
    "and",
  );
  if (hasNoneMissing && 2 * (clueCount + Number(isFromZero)) > cellCount) {
    const detail = `No number is missing, so this was read as a finished tour, with no square at ${names}.`;
    warnings.add("read_as_finished", `${detail} Write _ for a square with no number yet.`);
    return [];
  }
  if (doubtful.length === 1) return DOUBTFUL;
  throw grid.fault(doubtful[1][1].place, "invalid_board", {
    cause: `This numbered board has ${names}, and any of them could be the squares.`,
    remedies: [
      ["Set ", { option: "marks" }, " to the signs that are, with ", { option: "input", value: "numbered" }, "."],
    ],
  });
}
