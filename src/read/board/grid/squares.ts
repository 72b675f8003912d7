// Collects the squares and the clues of a grid, as its reading says.
import type { GridwalkError } from "../../../core/errors.js";
import type { ReadContext } from "../../context.js";
import { checkSquareCount } from "../../square-limit.js";
import type { BoardOptions, FoundSquares } from "../form.js";
import { SquareList } from "../square-list.js";
import { parseCell } from "./cell.js";
import type { CellCounts } from "./counts.js";
import { chooseReading } from "./reading.js";
import type { Grid } from "./split.js";

export function readGrid(grid: Grid, counts: CellCounts, options: BoardOptions, context: ReadContext): FoundSquares {
  const reading = chooseReading(grid, counts, options);
  if ("cause" in reading) throw grid.fault(reading.place, reading, reading.code);
  const { form, blanks, isFromZero = false, skippedRows } = reading;
  checkSquareCount(reading.squareCount, context.maxSquares);
  for (const { code, detail } of reading.warnings) context.warnings.add(code, detail);

  const [squares, numbered] = [new SquareList(context), new SquareList(context)];
  const [numbers, places]: number[][] = [[], []];
  const { labelledAxis } = grid;
  let [rowCount, lastLine] = [0, 0];
  grid.forEach((cell, x, line, place) => {
    if (rowCount === 0 || line !== lastLine) rowCount++;
    lastLine = line;
    // A blank line is a row of a diagram, but not of a numbered board.
    const y = labelledAxis ? line : (form === "diagram" ? line : rowCount) - skippedRows;
    if (y < 1 && !labelledAxis) return;
    const isBlank = blanks.has(cell);
    const value = isBlank || form === "diagram" ? undefined : parseCell(cell);
    const isClue = typeof value === "number" || (isFromZero && value === "0");
    if (isBlank || isClue) squares.add(x, y);
    if (!isClue) return;
    numbered.add(x, y);
    numbers.push(Number(value) + Number(isFromZero));
    places.push(place);
  });
  const fault = (index: number, cause: string): GridwalkError => grid.fault(places[index], cause);
  return { ...squares.finish(), form, labelledAxis, clues: { ...numbered.finish(), numbers, fault } };
}
