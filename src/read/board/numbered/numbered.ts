// Decides whether a grid is read as a numbered board, or in one of the other forms.
import { GridwalkError } from "../../../core/errors.js";
import type { ReadContext } from "../../context.js";
import { Warnings } from "../../warnings.js";
import type { BoardOptions, FoundSquares, ReadSquares } from "../form.js";
import type { Grid } from "../grid/cells.js";
import { looksNumbered, readNumberedCells, type Survey, surveyCells } from "./cells.js";

/** Unless the form was asked for, a grid needs a clue this high. With `marks`, one digit could be a diagram's sign. */
const LEAST_CLUE = { plain: 4, withMarks: 10 };

export interface NumberedGrid extends Pick<ReadSquares, "labelledAxis"> {
  grid: Grid;
  /** These apply only if the grid is then read as numbered. */
  warnings?: Warnings;
}

export function readNumberedOr(
  readOther: (context: ReadContext) => FoundSquares,
  findGrid: () => NumberedGrid,
  options: BoardOptions,
  context: ReadContext,
): FoundSquares {
  const { input, marks, usesClues } = options;
  const survey = (found = findGrid()): NumberedGrid & Survey => ({ ...found, ...surveyCells(found.grid, marks) });
  const read = (found: NumberedGrid & Survey, grid = found.grid): FoundSquares => {
    for (const { code, detail } of found.warnings?.list ?? []) context.warnings.add(code, detail);
    const squares = readNumberedCells(grid, found, options, context);
    return { squares: { ...squares, labelledAxis: found.labelledAxis }, form: "numbered" };
  };
  if (input !== undefined) return input === "numbered" ? read(survey()) : readOther(context);

  // Almost any text is a diagram under `marks`, so there the numbers are looked for first.
  const hasDigitMarks = /[1-9]/.test(marks ?? "");
  const early = marks !== undefined && (usesClues || !hasDigitMarks) ? attempt(survey) : undefined;
  const marked = early instanceof GridwalkError ? undefined : early;
  if (marked && !hasDigitMarks && looksNumbered(marked, LEAST_CLUE.withMarks)) return read(marked);

  const warnings = new Warnings();
  const other = attempt(() => readOther({ ...context, warnings }));
  if (!(other instanceof GridwalkError)) {
    for (const { code, detail } of warnings.list) context.warnings.add(code, detail);
    if (usesClues && marked && looksNumbered(marked, hasDigitMarks ? LEAST_CLUE.plain : 1)) {
      const detail = "This was read as a diagram, so its numbers are signs. If they are clues, ask for input=numbered.";
      context.warnings.add("numbers_ignored", detail);
    }
    return other;
  }
  const found = other.code === "too_large" ? other : (early ?? attempt(survey));
  const least = marks === undefined ? LEAST_CLUE.plain : LEAST_CLUE.withMarks;
  if (found instanceof GridwalkError || !looksNumbered(found, least)) throw other;
  return read(found, withOtherFault(found, other));
}

/** Returns the refusal, where there is one, in place of throwing it. */
function attempt<Result>(work: () => Result): Result | GridwalkError {
  try {
    return work();
  } catch (error) {
    if (error instanceof GridwalkError) return error;
    throw error;
  }
}

/** A grid of numbers alone may be a mistyped table, so its faults say too why it was not read as anything else. */
function withOtherFault({ grid, signs }: NumberedGrid & Survey, { refusal }: GridwalkError): Grid {
  if (signs.has("_") || signs.has("?")) return grid;
  return {
    ...grid,
    fault(place, code, why) {
      if (typeof why !== "string") return grid.fault(place, code, why);
      const cause = `${why} If this is no numbered board, the fault is another: ${refusal.cause}`;
      return grid.fault(place, code, { cause, remedies: refusal.remedies });
    },
  };
}
