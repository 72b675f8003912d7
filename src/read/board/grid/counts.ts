// Counts the cells of a grid in one pass. That is all that is needed to decide how it is read.
import { EMPTY, parseCell } from "./cell.js";
import type { Grid } from "./split.js";

const MAX_DISTINCT_CELLS = 1000;
const MAX_LISTED_CLUES = 1000;

/** These are the cells that have one text. `value` is what `parseCell` makes of it, and `place` is that of the first. */
export interface CellTally {
  text: string;
  value: number | string | undefined;
  count: number;
  place: number;
}

export interface CellCounts {
  /** The tallies are in reading order. Of the numbers above 9, only the first has one. */
  tallies: CellTally[];
  cellCount: number;
  /** These count empty cells too. A blank line has no cells, and adds nothing to the height. */
  width: number;
  height: number;
  /** These are the first and last columns and rows, counted from 0, that have a cell which is not empty. */
  filled: { left: number; right: number; top: number; bottom: number };
  hasBlankLine: boolean;
  /** This is the first row that has more or fewer cells than the top one. */
  unevenRow?: { place: number; cellCount: number; expected: number };
  /** This is the first place where the cells that are not empty fail to make a rectangle. */
  firstGap?: number;
  /** A clue is a positive number. Only the first thousand are listed. */
  clueCount: number;
  firstClues: { number: number; place: number; x: number; y: number }[];
  highest: { number: number; place: number };
  /** The clues run from 1 with none missing, as far as their count and their sum can tell. */
  hasNoneMissing: boolean;
}

export function countCells(grid: Grid): CellCounts {
  const tallies = new Map<string, CellTally>();
  const filled = { left: Infinity, right: -Infinity, top: Infinity, bottom: -Infinity };
  const firstClues: CellCounts["firstClues"] = [];
  const highest = { number: 0, place: 0 };
  let [cellCount, width, height, clueCount, sum, topWidth, filledCount] = [0, 0, 0, 0, 0, 0, 0];
  let hasBlankLine = false;
  let unevenRow: CellCounts["unevenRow"];
  let firstGap: number | undefined;
  // These describe the row that is being counted. `end` is the column after its last cell that is not empty.
  const row = { y: NaN, place: 0, cellCount: 0, end: 0 };
  const endRow = (): void => {
    cellCount += row.cellCount;
    topWidth ||= row.cellCount;
    if (row.cellCount !== topWidth) unevenRow ??= { place: row.place, cellCount: row.cellCount, expected: topWidth };
    if (row.end > 0 && row.end <= filled.right) firstGap ??= row.place;
  };
  const startRow = (text: string, y: number, place: number): void => {
    endRow();
    hasBlankLine ||= Math.abs(y - row.y) > 1;
    if (hasBlankLine && text !== "") firstGap ??= place;
    [row.y, row.place, row.cellCount, row.end] = [y, place, 0, 0];
    height++;
  };
  const addTally = (text: string, value: CellTally["value"], place: number): void => {
    if (tallies.size === MAX_DISTINCT_CELLS)
      throw grid.fault(place, `A grid has at most ${MAX_DISTINCT_CELLS} different signs.`);
    tallies.set(text, { text, value, count: 1, place });
  };
  // In a rectangle, the cells before this one fill the rows above it and the columns to its left.
  const addFilled = (column: number, place: number): void => {
    filled.left = Math.min(filled.left, column);
    filled.right = Math.max(filled.right, column);
    filled.top = Math.min(filled.top, height - 1);
    filled.bottom = height - 1;
    const { left, right, top, bottom } = filled;
    if (filledCount !== (bottom - top) * (right - left + 1) + column - left) firstGap ??= place;
    filledCount++;
    row.end = column + 1;
  };

  grid.forEach((text, x, y, place) => {
    if (y !== row.y) startRow(text, y, place);
    // Labels may count from anywhere, but leave no cell out.
    const column = grid.labelledAxis ? row.cellCount : x - 1;
    row.cellCount++;
    if (column >= width) width = column + 1;

    const tally = tallies.get(text);
    const value = tally ? tally.value : parseCell(text);
    if (tally) tally.count++;
    else if (typeof value !== "number" || value <= 9 || highest.number <= 9) addTally(text, value, place);
    if (value === EMPTY) return;
    addFilled(column, place);
    if (typeof value !== "number") return;
    if (clueCount < MAX_LISTED_CLUES) firstClues.push({ number: value, place, x, y });
    if (value > highest.number) {
      highest.number = value;
      highest.place = place;
    }
    sum += value;
    clueCount++;
  });
  endRow();
  const hasNoneMissing = clueCount > 0 && highest.number === clueCount && 2 * sum === clueCount * (clueCount + 1);
  const shape = { cellCount, width, height, filled, hasBlankLine, unevenRow, firstGap };
  return { tallies: [...tallies.values()], ...shape, clueCount, firstClues, highest, hasNoneMissing };
}
