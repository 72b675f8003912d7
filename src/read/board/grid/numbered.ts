// Decides which signs of a numbered board are squares with no number, here called blanks.
import type { Warning } from "../../../../schemas/common.js";
import type { ProblemCode } from "../../../../schemas/problem.js";
import type { Explanation } from "../../../core/errors.js";
import { listed, plural, quote } from "../../../notation/words.js";
import { signsOf } from "../../text/line-kinds.js";
import { type BoardOptions, offerInput } from "../form.js";
import { EMPTY, NEGATIVE } from "./cell.js";
import type { CellCounts } from "./counts.js";
import type { Grid, Layout } from "./split.js";

/** This is the manual's table of signs. The ambiguous ones are squares in some grids, and no square in others. */
const BLANKS = ["_", "?", "0"];
const HOLES = ["*", "x", "X", "-", NEGATIVE];
const AMBIGUOUS = [".", "#", EMPTY];
/** Every choice of the signs is tried, so a grid with more than this many is refused. */
const MAX_SIGNS = 10;

export interface Reading {
  form: "diagram" | "numbered";
  /** These are the cells, as they are written, that are squares with no number. */
  blanks: ReadonlySet<string>;
  squareCount: number;
  /** The numbers run from 0, so each is read as one more. */
  isFromZero?: boolean;
  /** This many empty rows at the top belong to the title. */
  skippedRows: number;
  warnings: Warning[];
}

export interface Refused extends Explanation {
  place: number;
  /** By default this is invalid_board. */
  code?: ProblemCode;
}

/** This holds the count and the first place of each sign. */
type Signs = Map<string, { count: number; place: number }>;

export function readAsNumbered(grid: Grid, counts: CellCounts, options: BoardOptions): Reading | Refused {
  const { marks, input } = options;
  const isInferred = marks === undefined && input === undefined;
  const signs: Signs = new Map();
  for (const { text, value, count, place } of counts.tallies) {
    // A gap in columns is no cell at all.
    if (typeof value === "number" || (value === EMPTY && grid.layout === "columns")) continue;
    const isLetter = marks === undefined && /^[^\P{L}xX]/u.test(text) && value !== EMPTY;
    if (value === undefined || isLetter || /^[^\P{N}0]|[|│┃║]/u.test(value)) {
      const cause = `A cell of a numbered board is a whole number, _ for a square with none, or * for no square, and not ${quote(text)}.`;
      return { place, cause };
    }
    signs.set(value, { count: count + (signs.get(value)?.count ?? 0), place: signs.get(value)?.place ?? place });
  }
  const warnings: Warning[] = [];
  const isFromZero = signs.get("0")?.count === 1 && counts.hasNoneMissing && !marks?.includes("0");
  if (isFromZero) {
    signs.delete("0");
    warnings.push({ code: "numbered_from_zero", detail: "The numbers run from 0. The answer counts them from 1." });
  } else if (isInferred && signs.has("0") && counts.hasNoneMissing && counts.clueCount > 1) {
    const detail = "Each 0 was read as a square with no number yet. If the tour is finished, write * for no square.";
    warnings.push({ code: "zeros_are_squares", detail });
  }
  if (counts.hasBlankLine)
    warnings.push({ code: "blank_lines_dropped", detail: "The blank lines between the rows were dropped." });

  // A dash in `marks` names -1 too, unless the grid has both.
  const isMarked = (sign: string): boolean =>
    signsOf(marks ?? "").includes(sign === NEGATIVE && !signs.has("-") ? "-" : sign);
  const blanks =
    marks === undefined ? chooseBlanks(signs, counts, isFromZero, warnings) : [...signs.keys()].filter(isMarked);
  const mayBeRagged = "cause" in blanks || blanks.includes(EMPTY) || counts.firstGap !== undefined;
  const uneven = mayBeRagged ? findUnevenRow(grid, counts, ["sheet", "bars", "words", "matrix"]) : undefined;
  if (uneven !== undefined) return uneven;
  if ("cause" in blanks) return blanks;

  const squareCount = counts.clueCount + Number(isFromZero) + countOf(blanks, signs);
  const spareCount = squareCount - counts.highest.number - Number(isFromZero);
  if (input === undefined && mayHavePandasHeader(grid, counts, isFromZero ? 0 : spareCount)) {
    const cause =
      "This line may be a row of the puzzle, or a header as pandas writes it. If it is a header, remove it.";
    return { place: counts.tallies[0].place, cause, remedies: [offerInput("If it is a row", "numbered")] };
  }
  let skippedRows: number | Refused = grid.isUnderTitle && !blanks.includes(EMPTY) ? counts.filled.top : 0;
  if (isInferred && grid.layout === "sheet" && !grid.labelledAxis && blanks.includes(EMPTY) && spareCount > 0)
    skippedRows = judgeEmptyEdges(grid, counts, spareCount);
  if (typeof skippedRows !== "number") return skippedRows;
  const texts = counts.tallies.filter(({ value }) => blanks.includes(String(value))).map(({ text }) => text);
  return { form: "numbered", blanks: new Set(texts), squareCount, isFromZero, skippedRows, warnings };
}

/** pandas numbers a sheet's columns from 0. That row may be the puzzle's, unless the highest number needs its squares. */
function mayHavePandasHeader(
  { layout }: Grid,
  { tallies, firstClues, width }: CellCounts,
  spareCount: number,
): boolean {
  const countsUp = firstClues.filter(({ number, x, y }) => y === 1 && number === x - 1).length === width - 1;
  return layout === "sheet" && tallies[0].text === "0" && countsUp && spareCount >= width - 1;
}

/** In these layouts a short row gives no sign of which cell it lacks. */
export function findUnevenRow({ layout }: Grid, { unevenRow }: CellCounts, layouts: Layout[]): Refused | undefined {
  if (unevenRow === undefined || !layouts.includes(layout)) return undefined;
  const cause = `This row has ${plural(unevenRow.cellCount, "cell")}, and the first has ${unevenRow.expected}.`;
  return { place: unevenRow.place, cause: `${cause} Write a sign, such as * or -1, where there is no square.` };
}

function countOf(chosen: readonly string[], signs: Signs): number {
  return chosen.reduce((sum, sign) => sum + (signs.get(sign)?.count ?? 0), 0);
}

function nameSign(sign: string): string {
  return sign === EMPTY ? "an empty cell" : quote(sign);
}

/** The table of signs holds if it leaves enough squares. Otherwise the highest number must tell which signs are blanks. */
function chooseBlanks(signs: Signs, counts: CellCounts, isFromZero: boolean, warnings: Warning[]): string[] | Refused {
  const { clueCount, cellCount, highest, hasNoneMissing } = counts;
  const all = [...signs.keys()];
  const [blanks, holes, ambiguous] = [BLANKS, HOLES, AMBIGUOUS].map((kind) =>
    all.filter((sign) => kind.includes(sign)),
  );
  const known = [...blanks, ...holes, ...ambiguous];
  const missingCount = highest.number - clueCount;

  if (known.length === all.length) {
    const isFinished = hasNoneMissing && 2 * (clueCount + Number(isFromZero)) > cellCount;
    if (isFinished && blanks.length === 0 && ambiguous.length > 0) {
      const detail = `No number is missing, so this was read as a finished tour, with no square at ${listed(ambiguous.map(nameSign), "and")}.`;
      warnings.push({ code: "read_as_finished", detail: `${detail} Write _ for a square with no number yet.` });
      return [];
    }
    const chosen = blanks.length > 0 ? blanks : ambiguous;
    // With no other sign to try, a number that is too high is refused later, at its place.
    const isEnough = countOf(chosen, signs) >= missingCount || chosen.length === all.length;
    if ((blanks.length > 0 || ambiguous.length <= 1) && isEnough) return chosen;
  }

  const isTableKept = signs.has("_") || signs.has("?");
  const open = all.filter((sign) => !isTableKept || !known.includes(sign));
  let choices = [isTableKept ? blanks : []];
  for (const sign of open.slice(0, MAX_SIGNS)) choices = choices.flatMap((choice) => [choice, [...choice, sign]]);
  choices = all.length === 1 ? [all] : choices.filter((choice) => countOf(choice, signs) === missingCount);
  if (choices.length === 1 && open.length <= MAX_SIGNS) {
    const meanings = all.map(
      (sign) => `${nameSign(sign)} for ${choices[0].includes(sign) ? "a square with no number" : "no square"}`,
    );
    warnings.push({
      code: "signs_inferred",
      detail: `To fit its numbers, this board was read with ${listed(meanings, "and")}.`,
    });
    return choices[0];
  }
  const doubt =
    open.length === 0
      ? `and with their usual meanings too few squares for ${highest.number}`
      : "and its numbers do not tell which are squares";
  const alsoNumbered = highest.number > 9 ? [] : [", with ", { option: "input", value: "numbered" }];
  return {
    place: signs.get(open.at(-1) ?? "")?.place ?? highest.place,
    cause: `This numbered board has ${listed(all.slice(0, MAX_SIGNS).map(nameSign), "and")}, ${doubt}.`,
    remedies: [["Set ", { option: "marks" }, " to the signs that are squares", ...alsoNumbered, "."]],
  };
}

/**
 * A spreadsheet may save empty rows and columns around a puzzle whose own blanks are empty cells. They are squares,
 * unless the highest number would be the last without some of them. This returns how many go with a title above.
 */
function judgeEmptyEdges({ isUnderTitle }: Grid, counts: CellCounts, spareCount: number): number | Refused {
  const { width, height, cellCount, filled, tallies } = counts;
  const spareRows = spareCount / width;
  if (isUnderTitle && Number.isInteger(spareRows) && spareRows <= filled.top) return spareRows;
  let mayBeSmaller = isUnderTitle === true && filled.top > 0;
  for (let across = Math.max(2, filled.right - filled.left + 1); across <= width; across++) {
    const down = (cellCount - spareCount) / across;
    mayBeSmaller ||= Number.isInteger(down) && down >= Math.max(2, filled.bottom - filled.top + 1) && down <= height;
  }
  if (!mayBeSmaller) return 0;
  const cause = `The empty rows or columns at the edge of this sheet of ${width} × ${height} cells may be squares, or may only stand around the puzzle. If they are no part of it, remove them.`;
  const remedies = [offerInput("If they are squares", "numbered")];
  return { place: tallies.find(({ value }) => value === EMPTY)?.place ?? 0, cause, remedies };
}
