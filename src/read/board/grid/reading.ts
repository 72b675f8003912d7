// Decides from a grid's counts how it is read. The functions here and in numbered.ts are pure, and each returns a
// reading or one refusal. docs/input.md has the same rules in words.
import type { Warning } from "../../../../schemas/common.js";
import type { ProblemCode } from "../../../../schemas/problem.js";
import { listed, quote } from "../../../notation/words.js";
import { signsOf } from "../../text/line-kinds.js";
import { type BoardOptions, offerInput, offerMarks } from "../form.js";
import { EMPTY, isOneSign } from "./cell.js";
import type { CellCounts, CellTally } from "./counts.js";
import { findUnevenRow, type Reading, readAsNumbered, type Refused } from "./numbered.js";
import type { Grid } from "./split.js";

const MAX_LISTED_SIGNS = 6;

export function chooseReading(grid: Grid, counts: CellCounts, options: BoardOptions): Reading | Refused {
  const { input, marks, usesClues } = options;
  const { tallies, clueCount, cellCount, width, height, highest } = counts;
  if (input === "numbered") return readAsNumbered(grid, counts, options);
  if (input === "diagram" || clueCount === 0) return readAsDiagram(grid, counts, options);
  const isSeparated = grid.layout !== "characters";

  if (marks !== undefined) {
    // No diagram has a number of two digits, or a repeated sign such as `--`.
    const hasLongCell = tallies.some((tally) => tally.value !== undefined && signOf(tally) === undefined);
    if (isSeparated && hasLongCell && !areRowLabels(counts)) return readAsNumbered(grid, counts, options);
    const detail = "This was read as a diagram, so its numbers are signs. If they are clues, set input to numbered.";
    const mayBeClues = usesClues && isSeparated && highest.number >= (/[1-9]/.test(marks) ? 4 : 1);
    return readAsDiagram(grid, counts, options, mayBeClues ? [{ code: "numbers_ignored", detail }] : []);
  }

  const signs = tallies.filter(({ value }) => typeof value !== "number");
  const hasOnly = (...values: string[]): boolean => signs.every(({ value }) => values.includes(String(value)));
  if (highest.number === 1 && hasOnly("0", EMPTY)) {
    const isStart = clueCount === 1 && counts.firstGap === undefined && signs.some(({ value }) => value === "0");
    if (isStart && usesClues) return readAsNumbered(grid, counts, options);
    const detail = "The 1 was read as the only square. If the zeros are squares too, set marks to 01.";
    return readAsDiagram(grid, counts, options, isStart ? [{ code: "numbers_ignored", detail }] : []);
  }
  const table =
    width >= 3 && highest.number >= 2 && hasOnly("0", "undefined") && isSeparated ? findWideTable(counts) : undefined;
  if (table !== undefined) return table;
  const letters = signs.filter(({ text }) => /^(?!x+$|None|null)\p{L}/iu.test(text));
  const letterCount = letters.reduce((sum, { count }) => sum + count, 0);
  if (!isSeparated || 4 * letterCount > cellCount) return readAsDiagram(grid, counts, options);
  if (width >= 3 && height >= 2 && highest.number >= 4) return readAsNumbered(grid, counts, options);

  // A smaller grid is numbered only for an operation that uses clues, and only where nothing else can be meant.
  const hasUnderscore = signs.some(({ value }) => value === "_");
  const reading = readAsNumbered(grid, counts, options);
  // A puzzle that gridwalk sets may give every number, with * for no square.
  const isFinished = signs.length > 0 && hasOnly("*") && (clueCount > 1 || cellCount === 2);
  const isFull = "form" in reading && reading.squareCount === highest.number && (reading.blanks.size > 0 || isFinished);
  if (usesClues && (hasUnderscore || isFull)) return reading;
  if (hasUnderscore || isFull) {
    const cause = "This has numbers among signs, but fewer than two rows, three columns and a number above 3.";
    return {
      place: tallies[0].place,
      cause,
      remedies: [offerInput("For a numbered board as small as this", "numbered")],
    };
  }
  if (counts.filled.right - counts.filled.left >= 2 || 2 * clueCount < cellCount)
    return readAsDiagram(grid, counts, options);
  const place = signs.find(({ value }) => value !== "0")?.place ?? counts.unevenRow?.place ?? tallies[0].place;
  return { place, ...offerMarks("A square is two whole numbers, its x and its y, and this row has something else.") };
}

/** Numbers that count along one row or one column, and are the only ones, are labels that were not recognised. */
function areRowLabels({ firstClues, hasNoneMissing }: CellCounts): boolean {
  return (
    hasNoneMissing &&
    (["x", "y"] as const).some((axis) => firstClues.every((clue) => clue[axis] === firstClues[0][axis]))
  );
}

/** A grid with no signs, in which many cells are words or numbers that no tour could have, is most like a table. */
function findWideTable({ tallies, firstClues, clueCount, cellCount }: CellCounts): Refused | undefined {
  const seen = new Set<number>();
  const numbers = firstClues.filter(({ number }) => number > cellCount || seen.size === seen.add(number).size);
  const misfits = [...tallies.filter(({ value }) => value === undefined), ...numbers];
  if (4 * misfits.length * (clueCount / firstClues.length) < cellCount) return undefined;
  const cause =
    "These rows have more than two cells, and are no numbered board. Write each square as x,y, or name the columns in an x,y header.";
  return { place: misfits[0].place, ...offerMarks(cause) };
}

function readAsDiagram(
  grid: Grid,
  counts: CellCounts,
  options: BoardOptions,
  warnings: Warning[] = [],
): Reading | Refused {
  const { tallies, filled } = counts;
  const bad = tallies.find((tally) => signOf(tally) === undefined);
  if (bad !== undefined) {
    const cause = isOneSign(bad.text)
      ? `${quote(bad.text)} does not belong in a diagram.`
      : `A cell of a diagram is one sign or empty, and not ${quote(bad.text)}.`;
    return { place: bad.place, code: codeOf(tallies), cause };
  }
  const marks = options.marks ?? findOneSign(grid, counts, options);
  if (typeof marks !== "string") return marks;
  const uneven = findUnevenRow(grid, counts, ["words", "matrix"]);
  if (uneven !== undefined) return uneven;
  const squares = tallies.filter((tally) => signsOf(marks).includes(signOf(tally) ?? ""));
  return {
    form: "diagram",
    blanks: new Set(squares.map(({ text }) => text)),
    squareCount: squares.reduce((sum, { count }) => sum + count, 0),
    skippedRows: grid.isUnderTitle ? filled.top : 0,
    warnings,
  };
}

/** In a diagram a digit is a sign too, even as numpy saves it. A repeated sign is none. */
function signOf({ text, value }: CellTally): string | undefined {
  if (value === undefined) return undefined;
  return isOneSign(text) || /^(?: |-1|\d)$/.test(String(value)) ? String(value) : undefined;
}

/** A fault in a drawing of # and dots is a character that does not belong. Anywhere else it may be anything. */
function codeOf(tallies: readonly CellTally[]): ProblemCode {
  const first = tallies.find(({ value }) => value !== EMPTY);
  return first?.text === "." || tallies.some(({ text }) => text === "#") ? "unexpected_character" : "invalid_board";
}

/** Returns the one sign that can be meant for a square: 1 among 0s, # among dots, or any other sign that stands alone. */
function findOneSign(grid: Grid, counts: CellCounts, { input }: BoardOptions): string | Refused {
  const { tallies, filled, firstGap } = counts;
  const used = tallies.filter(({ value }) => value !== EMPTY);
  const signs = [...new Set(used.map(({ value }) => String(value)))];
  const hasRows = counts.height > 1;
  if (signs.every((sign) => sign === "0" || sign === "1")) {
    // Without bars or labels these could be a mistyped list of numbers, so they must make a rectangle.
    if (grid.layout === "bars" || grid.labelledAxis) return "1";
    const cause =
      "A grid of 1 and 0 has equal rows, with no empty cell or blank line. Write 0 where there is no square.";
    if (firstGap !== undefined) return { place: firstGap, ...offerMarks(cause) };
    if (input === "diagram" || grid.layout === "matrix" || (hasRows && filled.right - filled.left >= 2)) return "1";
  }
  if (signs.every((sign) => sign === ".")) {
    const remedies = [["If the dots are the squares, use ", { option: "marks", value: "." }, "."]];
    return { place: tallies.at(0)?.place ?? 0, code: "empty_input", cause: "The input has dots and no #.", remedies };
  }
  const commonest = used.reduce((most, tally) => (tally.count > most.count ? tally : most));
  const expected = signs.includes("#") ? ["#", "."] : [String(commonest.value)];
  const unexpected = used.find(({ value }) => !expected.includes(String(value)));
  const hasDigit = signs.some((sign) => /\p{Nd}/u.test(sign));
  if (unexpected === undefined && !hasDigit && (hasRows || signs.includes("#"))) return expected[0];

  const shown = [...signs.slice(0, MAX_LISTED_SIGNS).map(quote), ...(signs.length > MAX_LISTED_SIGNS ? ["more"] : [])];
  const doubt = unexpected
    ? "any of them could be the squares"
    : `as ${hasDigit ? "that is a digit" : "it is one row"} it may be something else`;
  const why = offerMarks(`This looks like a diagram in ${listed(shown, "and")}, and ${doubt}.`);
  return { place: (unexpected ?? commonest).place, code: codeOf(tallies), ...why };
}
