// Takes stock of a grid in one pass, to tell whether it is a numbered board and how its signs are meant.
import { plural, quote } from "../../../notation/words.js";
import type { Grid } from "../grid/cells.js";
import { isNegative, isOneSign } from "../grid/squares.js";

export const BLANKS = ["_", "?", "0"];
const WALLS = ["*", "x", "X", "-"];
/** These are squares in some grids and walls in others. A space stands for an empty cell. */
export const DOUBTFUL = [".", "#", " "];
/** A grid with more unknown cells than this is some other text, so the rest of it is not read. */
const MAX_UNKNOWN_CELLS = 3;

export interface Survey {
  width: number;
  height: number;
  cellCount: number;
  clueCount: number;
  highest: number;
  /** The clues run from 1 with none missing, as far as their count and their sum can tell. */
  hasNoneMissing: boolean;
  /** The clues are all in one row or all in one column, as labels are. */
  isInOneLine: boolean;
  /** A number starts with 0, as in `01`. */
  isPadded: boolean;
  /** The count and the first place of each sign. */
  signs: Map<string, { count: number; place: number }>;
  /** This is the first unknown cell or blank line, or else the first row that is too short. */
  flaw?: { place: number; cause: string };
}

interface Row {
  y: number;
  place: number;
  width: number;
}

/** Returns a cell's positive number, or else its sign, or undefined if it is neither. */
export function parseCell(cell: string, marks: string | undefined): number | string | undefined {
  if (/^\d{1,9}(?:\.0*)?$/.test(cell)) return Number(cell) || "0";
  if (isNegative(cell)) return "-";
  const sign = /^_+$/.test(cell) ? "_" : cell || " ";
  const isKnown = BLANKS.includes(sign) || WALLS.includes(sign) || DOUBTFUL.includes(sign);
  return isKnown || (marks !== undefined && isOneSign(sign)) ? sign : undefined;
}

/** Rows may stop short only in a grid that `isAligned` in columns, since elsewhere a cell may have been left out. */
export function surveyCells(grid: Grid, marks: string | undefined, isAligned = false): Survey {
  const signs: Survey["signs"] = new Map();
  // The first row that is too short is narrower than all before it, so only such rows are kept.
  const narrowest: Row[] = [];
  let row: Row | undefined;
  let height = 0;
  const endRow = (): void => {
    if (row && row.width < (narrowest.at(-1)?.width ?? Infinity)) narrowest.push(row);
  };
  let [filledWidth, cellCount, clueCount, highest, sum, unknownCount] = [0, 0, 0, 0, 0, 0];
  let [left, right] = [Infinity, -Infinity];
  let [isInOneRow, isInOneColumn, isPadded] = [true, true, false] as boolean[];
  let firstClue: { x: number; y: number } | undefined;
  let flaw: Survey["flaw"];
  grid.forEach((cell, x, y, place) => {
    const lastY = row?.y;
    if (row?.y !== y) {
      endRow();
      row = { y, place, width: 0 };
      height++;
    }
    if (!isAligned && Math.abs(y - (lastY ?? y)) > 1)
      flaw ??= { place, cause: "A blank line stands above this row. Remove it." };
    const column = ++row.width;
    if (cell !== "") filledWidth = Math.max(filledWidth, column);
    left = Math.min(left, x);
    right = Math.max(right, x);
    cellCount++;
    const value = parseCell(cell, marks);
    if (value === undefined) {
      const cause = `A cell of a numbered board is a whole number, _ for a square with none, or * for no square, and not ${quote(cell)}.`;
      flaw ??= { place, cause };
      if (++unknownCount > MAX_UNKNOWN_CELLS) throw grid.fault(flaw.place, "invalid_board", flaw.cause);
    } else if (typeof value === "number") {
      firstClue ??= { x, y };
      isInOneRow &&= y === firstClue.y;
      isInOneColumn &&= x === firstClue.x;
      isPadded ||= cell.startsWith("0");
      highest = Math.max(highest, value);
      sum += value;
      clueCount++;
    } else {
      const seen = signs.get(value);
      if (seen) seen.count++;
      else signs.set(value, { count: 1, place });
    }
  });
  endRow();
  const short = isAligned ? undefined : narrowest.find(({ width }) => width < filledWidth);
  flaw ??= short && {
    place: short.place,
    cause: `This row has ${plural(short.width, "cell")}, and another has ${filledWidth}. Write * or -1 where there is no square.`,
  };
  return {
    width: right - left + 1,
    height,
    cellCount,
    clueCount,
    highest,
    hasNoneMissing: clueCount > 0 && highest === clueCount && 2 * sum === highest * (highest + 1),
    isInOneLine: isInOneRow || isInOneColumn,
    isPadded,
    signs,
    flaw,
  };
}
