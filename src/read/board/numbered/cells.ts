// Says which cells of a numbered grid are squares, and which are clues. docs/input.md has the same rules as a table.
import type { GridwalkError } from "../../../core/errors.js";
import { listed, quote } from "../../../notation/words.js";
import type { ReadContext } from "../../context.js";
import type { BoardOptions, ReadSquares } from "../form.js";
import type { Grid } from "../grid/cells.js";
import { SquareList } from "../square-list.js";
import { BLANKS, DOUBTFUL, parseCell, type Survey } from "./survey.js";

export function readNumberedCells(
  grid: Grid,
  survey: Survey,
  options: BoardOptions,
  context: ReadContext,
): ReadSquares {
  if (survey.flaw) throw grid.fault(survey.flaw.place, "invalid_board", survey.flaw.cause);
  const { marks } = options;
  const { signs, hasNoneMissing } = survey;
  const isFromZero = signs.get("0")?.count === 1 && hasNoneMissing && !marks?.includes("0");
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
  const fault = (index: number, cause: string): GridwalkError => grid.fault(places[index], "invalid_board", cause);
  return { ...squares.finish(), clues: { ...numbered.finish(), numbers, fault } };
}

/** Returns the signs that are squares with no number. */
function chooseBlanks(
  grid: Grid,
  { signs, hasNoneMissing, clueCount, cellCount }: Survey,
  isFromZero: boolean,
  { input }: BoardOptions,
  { warnings }: ReadContext,
): string[] {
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
