// Says which cells of a grid are squares.
import { type Explanation, GridwalkError } from "../../../core/errors.js";
import type { Squares } from "../../../core/board/board.js";
import { listed, plural, quote } from "../../../notation/words.js";
import type { ReadContext } from "../../context.js";
import { signsOf } from "../../text/line-kinds.js";
import { offerMarks } from "../marks.js";
import { parseCoordinate } from "../numbers.js";
import { SquareList } from "../square-list.js";
import type { Grid } from "./cells.js";

/** numpy saves a digit in this form. */
export const FLOAT = String.raw`\d\.0*(?:e\+0+)?`;
const ONE_SIGN = new RegExp(String.raw`^(?:\P{M}\p{M}*|${FLOAT})$`, "u");
const MAX_LISTED_SIGNS = 6;

export function isOneSign(cell: string): boolean {
  return cell.length < 2 || ONE_SIGN.test(cell);
}

/** Under `marks`, a cell such as -1 is a place with no square. */
export function isNegative(cell: string): boolean {
  return /^-\d+(?:\.0*)?$/.test(cell);
}

/**
 * Reads a grid of digits, in which 1 is a square unless `marks` names others. It could as well be a mistyped list of
 * numbers, so it must have equal rows and no empty cell. `code` is the error's code for a cell that is no such digit.
 */
export function readDigits(
  grid: Grid,
  marks: string | undefined,
  context: ReadContext,
  code: "invalid_board" | "invalid_request" = "invalid_board",
): Squares {
  const squares = new SquareList(context);
  const explain = (cause: string): Explanation => (marks === undefined ? offerMarks(cause) : { cause });
  let firstWidth: number | undefined;
  let row = { y: NaN, place: 0, width: 0 };
  const checkWidth = (): void => {
    if (row.width === 0) return;
    firstWidth ??= row.width;
    if (row.width === firstWidth) return;
    const cause = `This row has ${plural(row.width, "cell")}, and the first has ${firstWidth}.`;
    throw grid.fault(row.place, "invalid_board", explain(`${cause} Write 0 where there is no square.`));
  };
  grid.forEach((cell, x, y, place) => {
    if (y !== row.y) {
      checkWidth();
      if (Math.abs(y - row.y) > 1)
        throw grid.fault(place, "invalid_board", explain("A blank line stands above this row."));
      row = { y, place, width: 0 };
    }
    row.width++;
    const digit = cell === "0" || cell === "1" ? cell : String(parseCoordinate(cell));
    const isAllowed = marks === undefined ? digit === "0" || digit === "1" : digit.length === 1 || isNegative(digit);
    if (!isAllowed) throw grid.fault(place, code, explain(describeCell(cell, marks)));
    if (digit.length === 1 && (marks ?? "1").includes(digit)) squares.add(x, y);
  });
  checkWidth();
  return squares.finish();
}

function describeCell(cell: string, marks: string | undefined): string {
  if (cell === "") return "This cell is empty. Write 1 for a square and 0 for none, in straight columns.";
  if (cell === "...") return 'A matrix cannot be read with "..." in it. Print the whole matrix.';
  if (marks !== undefined) return `A matrix holds single digits, and not ${quote(cell)}.`;
  return `A grid holds only 1 and 0, and not ${quote(cell)}. A square is written as x,y, and a wider table needs an x,y header.`;
}

/**
 * Reads a grid whose cells are each one sign or empty. The squares are the `marks`, or else the one sign that can be meant.
 * Where the grid `isCertain` to be no list of numbers, that may be a 1 among 0s.
 */
export function readSigns(grid: Grid, marks: string | undefined, context: ReadContext, isCertain: boolean): Squares {
  const chosen = new Set(signsOf(marks ?? findOneSign(grid, isCertain)));
  const squares = new SquareList(context);
  // There are few different cells, so each is checked only the first time.
  const verdicts = new Map<string, boolean>();
  grid.forEach((cell, x, y, place) => {
    let isSquare = verdicts.get(cell);
    if (isSquare === undefined) {
      isSquare = !isNegative(cell) && chosen.has(signOf(cell, place, grid));
      verdicts.set(cell, isSquare);
    }
    if (isSquare) squares.add(x, y);
  });
  return squares.finish();
}

/** An empty cell is a space, which `marks` can name too. */
function signOf(cell: string, place: number, grid: Grid): string {
  if (!isOneSign(cell))
    throw grid.fault(place, "invalid_board", `A cell is one sign or empty, and not ${quote(cell)}.`);
  if (cell.length < 2 && cell <= "~" && (cell >= " " || cell === "")) return cell || " ";
  const [sign = cell] = signsOf(cell);
  if (!/\p{C}/u.test(sign)) return sign;
  let hasHash = false as boolean;
  grid.forEach((other) => {
    hasHash ||= other === "#";
  });
  throw grid.fault(
    place,
    hasHash ? "unexpected_character" : "invalid_board",
    `${quote(sign)} does not belong in a diagram.`,
  );
}

function findOneSign(grid: Grid, isCertain: boolean): string {
  const seen = new Map<string, { count: number; place: number }>();
  let firstY: number | undefined;
  let hasRows = false as boolean;
  grid.forEach((cell, _x, y, place) => {
    firstY ??= y;
    hasRows ||= y !== firstY;
    if (cell === "") return;
    const sign = signOf(cell, place, grid);
    const entry = seen.get(sign);
    if (entry) entry.count++;
    else seen.set(sign, { count: 1, place });
  });
  const all = Array.from(seen.keys());
  if (isCertain && all.every((sign) => sign === "0" || sign === "1")) return "1";
  if (all.every((sign) => sign === ".")) {
    const remedies = [["If the dots are the squares, use ", { option: "marks", value: "." }, "."]];
    throw new GridwalkError("empty_input", { cause: "The input has dots and no #.", remedies });
  }
  const [[commonest]] = Array.from(seen).sort((a, b) => b[1].count - a[1].count);
  const expected = seen.has("#") ? ["#", "."] : [commonest];
  const unexpected = all.find((sign) => !expected.includes(sign));
  const hasDigit = all.some((sign) => /\p{Nd}/u.test(sign));
  if (unexpected === undefined && !hasDigit && (hasRows || seen.has("#"))) return expected[0];

  const shown = [...all.slice(0, MAX_LISTED_SIGNS).map(quote), ...(all.length > MAX_LISTED_SIGNS ? ["more"] : [])];
  const doubt =
    unexpected === undefined
      ? `and as ${hasDigit ? "that is a digit" : "it is one row"} it may be something else`
      : "and any of them could be the squares";
  throw grid.fault(
    seen.get(unexpected ?? commonest)?.place ?? 0,
    seen.has("#") || all[0] === "." ? "unexpected_character" : "invalid_board",
    offerMarks(`This looks like a diagram in ${listed(shown, "and")}, ${doubt}.`),
  );
}
