// Decides whether a grid is read as a numbered board, or in one of the other forms.
import { GridwalkError } from "../../../core/errors.js";
import type { ReadContext } from "../../context.js";
import { Warnings } from "../../warnings.js";
import type { BoardOptions, FoundSquares, ReadSquares } from "../form.js";
import type { Grid } from "../grid/cells.js";
import { readNumberedCells } from "./cells.js";
import { type Survey, surveyCells } from "./survey.js";

export interface NumberedGrid extends Pick<ReadSquares, "labelledAxis"> {
  grid: Grid;
  /** The cells stand in columns, which may have gaps. */
  isAligned?: boolean;
  /** These apply only if the grid is then read as numbered. */
  warnings?: Warnings;
}

type Surveyed = NumberedGrid & Survey;
type Reader = (context: ReadContext) => FoundSquares;

export function readNumberedOr(
  readOther: Reader,
  findGrid: () => NumberedGrid,
  options: BoardOptions,
  context: ReadContext,
): FoundSquares {
  const { input, marks } = options;
  const survey = (): Surveyed => {
    const found = findGrid();
    return { ...found, ...surveyCells(found.grid, marks, found.isAligned) };
  };
  if (input !== undefined) return input === "numbered" ? readNumbered(survey(), options, context) : readOther(context);
  if (marks !== undefined) return readUnderMarks(readOther, survey, options, context);

  const warnings = new Warnings();
  const other = attempt(() => readOther({ ...context, warnings }));
  if (!(other instanceof GridwalkError)) {
    context.warnings.addAll(warnings);
    return other;
  }
  const found = other.code === "too_large" ? other : attempt(survey);
  if (found instanceof GridwalkError) throw other;
  // Only a numbered board has numbers among _ or ?, so there a flaw is a slip in one.
  const isPlainlyNumbered = found.clueCount > 0 && ["_", "?"].some((sign) => (found.signs.get(sign)?.count ?? 0) > 1);
  if (isPlainlyNumbered && isLargeEnough(found, 4)) return readNumbered(found, options, context);
  if (found.flaw) throw other;
  if (isLargeEnough(found, 4))
    return readNumbered({ ...found, grid: withOtherFault(found.grid, other) }, options, context);
  if (!isPlainlyNumbered) throw other;
  const remedy = ["For a numbered board as small as this, use ", { option: "input", value: "numbered" }, "."];
  throw GridwalkError.from({ ...other.refusal, remedies: [...(other.refusal.remedies ?? []), remedy] });
}

/** Almost any text is a diagram under `marks`, so the numbers are looked for first. One digit alone could be a sign. */
function readUnderMarks(
  readOther: Reader,
  survey: () => Surveyed,
  options: BoardOptions,
  context: ReadContext,
): FoundSquares {
  const { marks = "", usesClues } = options;
  const found = /[1-9]/.test(marks) && !usesClues ? undefined : attempt(survey);
  if (found === undefined || found instanceof GridwalkError || found.flaw) return readOther(context);
  const areDigitsSigns = /[1-9]/.test(marks) || (marks.includes("0") && found.isPadded);
  const areLabels = found.isInOneLine && found.hasNoneMissing;
  if (isLargeEnough(found, 10) && !areDigitsSigns && !areLabels) {
    const other = attempt(() => readOther({ ...context, warnings: new Warnings() }));
    const grid = other instanceof GridwalkError ? withOtherFault(found.grid, other) : found.grid;
    return readNumbered({ ...found, grid }, options, context);
  }
  if (usesClues && isLargeEnough(found, areDigitsSigns ? 4 : 1)) {
    const detail = "This was read as a diagram, so its numbers are signs. If they are clues, ask for input=numbered.";
    context.warnings.add("numbers_ignored", detail);
  }
  return readOther(context);
}

function isLargeEnough({ width, height, highest }: Survey, leastClue: number): boolean {
  return height >= 2 && width >= 3 && highest >= leastClue;
}

function readNumbered(found: Surveyed, options: BoardOptions, context: ReadContext): FoundSquares {
  if (found.warnings) context.warnings.addAll(found.warnings);
  const squares = readNumberedCells(found.grid, found, options, context);
  return { squares: { ...squares, labelledAxis: found.labelledAxis }, form: "numbered" };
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
function withOtherFault(grid: Grid, { refusal }: GridwalkError): Grid {
  return {
    ...grid,
    fault(place, code, why) {
      if (typeof why !== "string") return grid.fault(place, code, why);
      const cause = `${why} If this is no numbered board, the fault is another: ${refusal.cause}`;
      return grid.fault(place, code, { cause, remedies: refusal.remedies });
    },
  };
}
