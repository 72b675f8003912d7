// A board drawn in signs: in #, in any one sign and blanks, or in those that `marks` names.
import { forEachMark } from "../../../core/bit-rows.js";
import { GridwalkError } from "../../../core/errors.js";
import type { Squares } from "../../../core/leaper/board/board.js";
import { listed, quote } from "../../../notation/words.js";
import { diagram, isDrawingTitle } from "../../map/drawing.js";
import { packMarks } from "../../map/pack-marks.js";
import type { ReadContext } from "../../context.js";
import { checkSquareCount } from "../../square-limit.js";
import { checkLostLineBreaks } from "../../text/line-breaks.js";
import type { Text } from "../../text/text.js";
import type { Extent, Form, Preview } from "../form.js";
import { offerMarks } from "../marks.js";
import { looksNumeric } from "../numbers.js";
import { findStrayLine, isTitleAboveSigns } from "../sign-titles.js";
import { findSeparator, forEachCell, type SignCounts, signsOf, countSigns } from "../signs.js";
import { SquareList } from "../square-list.js";
import { isTitlePadding } from "../titles.js";

/** Text that has digits or words is taken for a drawing only if it has no more signs than this. */
const FEW_SIGNS = 5;
const MAX_LISTED = 6;

export const drawing: Form = {
  name: "diagram",
  find: (preview) =>
    preview.marks !== undefined || isInHashes(preview) || isInSigns(preview) ? preview.first : undefined,
  isTitle: (line, preview) =>
    preview.marks === undefined && isInHashes(preview)
      ? isTitlePadding(line, preview) || isDrawingTitle(line.sample, diagram)
      : isTitleAboveSigns(line, preview),
  read(text, preview, context) {
    const { marks, sizeLine } = preview;
    if (marks !== undefined) checkIsDrawing(text, preview);
    const isPlain =
      marks === undefined && sizeLine === undefined && text.content.includes("#") && !/[^#. \n]/.test(text.content);
    return isPlain ? readHashes(text, context) : readSigns(text, marks, context);
  },
};

function isInHashes({ rows }: Preview): boolean {
  const row = rows.content.slice(0, rows.lineEnd(0)).trimStart().slice(0, 1000);
  return /^(?:#(?!\p{L}{3}|N\/A)|\.(?!\d))/u.test(row) || /^[^\d#]*#[ .]*#/.test(row);
}

/** Whether the rows have signs that cannot be words or numbers. */
export function isInSigns({ lines, first }: Preview): boolean {
  const rows = lines.filter(({ start }) => start >= first.start).map(({ sample }) => sample);
  const all = rows.join("\n");
  const signs = new Set(all.match(/[^\s,;"]/gu));
  if (signs.size === 0 || /^\s*[([{]/.test(all)) return false;
  if (!/\d/.test(all)) return first.role === "row" || (rows.length > 1 && signs.size <= FEW_SIGNS);
  if (rows.length < 2 || signs.size > FEW_SIGNS || rows[0].replace(/[\s,;"]/g, "").length < 3) return false;

  const tokens = rows.map((row) => row.match(/[^\s,;|"]+/g) ?? []);
  const hasLong = tokens.flat().some(({ length }) => length > 1);
  if (/[,;\t|]/.test(all)) return !hasLong && !tokens.flat().every(looksNumeric);
  return (
    !tokens.flat().every(looksNumeric) ||
    (/^[01\s]*$/.test(all) && hasLong && tokens.some(({ length }) => length !== tokens[0].length))
  );
}

/** `marks` would read any text character by character, so what is plainly something else is refused first. */
function checkIsDrawing(text: Text, preview: Preview): void {
  const stray = findStrayLine(preview, preview.text.content.length - text.content.length);
  // A sheet names a cell that is too wide by itself.
  if (stray !== undefined && !/[,;\t]/.test(stray.sample)) {
    throw preview.text.fault(stray.start, "invalid_board", {
      cause: "This line is unlike the rows of the diagram, and is no title. Remove it if it is no row.",
      remedies: [["If it is one, add its signs to ", { option: "marks" }, "."]],
    });
  }
  const head = text.content.slice(0, 1000);
  const at = head.search(/\[\s*-?\d\.?[, ]|^\|(?: *:?-{3,}:? *\|){2,} *$/m);
  if (at === -1) return;
  const detail =
    "This is a list in brackets or a Markdown table. Give a matrix alone, in its outer brackets, or a sheet separated by commas.";
  throw text.fault(at, "invalid_board", detail);
}

/** A diagram that holds only #, dots and spaces is read as a star map is. */
function readHashes(text: Text, context: ReadContext): Squares {
  const rows = packMarks(text, diagram);
  checkLostLineBreaks(text.source, "one row of a diagram", context.warnings);
  checkSquareCount(rows.markCount, context.maxSquares);
  if (isSpaced(text.content)) warnOfSpacing(context);
  const squares = new SquareList(context);
  forEachMark(rows, (x, y) => {
    squares.add(x + 1, y + 1);
  });
  return squares.finish();
}

function readSigns(text: Text, named: string | undefined, context: ReadContext): Squares & { extent: Extent } {
  const height = text.positionOf(text.content.trimEnd().length).line - text.origin.line + 1;
  const separator = named === undefined && height === 1 ? undefined : findSeparator(text, named);
  const counts = countSigns(text, separator);
  const marks = new Set(signsOf(named ?? findOneSign(text, counts, height)));
  checkLostLineBreaks(text.source, "one row of a diagram", context.warnings);

  const hasGaps = separator === undefined && counts.stride > 1 && !marks.has(" ");
  const hasOwnBlank = named !== undefined && Array.from(counts.signs.keys()).some((sign) => !marks.has(sign));
  const { left, stride } = hasGaps && hasOwnBlank ? counts : { left: 0, stride: 1 };
  const widths = [(counts.right - left) / stride + 1, ...(stride === 1 ? [counts.width] : [])];
  if (hasGaps && !hasOwnBlank && counts.stride % 2 === 0) {
    warnOfSpacing(context);
    widths.push((counts.right - counts.left) / 2 + 1);
  }
  if (
    separator === undefined &&
    hasOwnBlank &&
    counts.stride === 1 &&
    !/\S\S/u.test(text.content) &&
    /\S \S \S/u.test(text.content)
  ) {
    const detail =
      "The signs are separated by spaces but are not in straight columns, so each space was read as a place.";
    context.warnings.add("spaced_diagram", `${detail} If the spaces are only for looks, line the columns up.`);
  }
  const squares = new SquareList(context);
  forEachCell(text, separator, (sign, x, y) => {
    if (marks.has(sign)) squares.add((x - left) / stride + 1, y + 1);
  });
  return { ...squares.finish(), extent: { widths, height } };
}

/** The sign for a square, where nobody has named it and only one can be meant. */
function findOneSign(text: Text, { signs }: SignCounts, height: number): string {
  const all = Array.from(signs.keys());
  if (all.every((sign) => sign === ".")) {
    throw new GridwalkError("empty_input", {
      cause: "The input has dots and no #.",
      remedies: [["If the dots are the squares, use ", { option: "marks", value: "." }, "."]],
    });
  }
  const commonest = all.reduce((best, sign) =>
    (signs.get(sign)?.count ?? 0) > (signs.get(best)?.count ?? 0) ? sign : best,
  );
  const expected = signs.has("#") ? ["#", "."] : [commonest];
  const unexpected = all.find((sign) => !expected.includes(sign));
  const hasDigit = all.some((sign) => /\p{Nd}/u.test(sign));
  if (unexpected === undefined && !hasDigit && (height > 1 || signs.has("#"))) return expected[0];

  const shown = [...all.slice(0, MAX_LISTED).map(quote), ...(all.length > MAX_LISTED ? ["more"] : [])];
  const doubt =
    unexpected === undefined
      ? `and as ${hasDigit ? "that is a digit" : "it is one row"} it may be something else`
      : "and any of them could be the squares";
  throw text.fault(
    signs.get(unexpected ?? commonest)?.offset ?? 0,
    signs.has("#") || all[0] === "." ? "unexpected_character" : "invalid_board",
    offerMarks(`This looks like a diagram in ${listed(shown, "and")}, ${doubt}.`),
  );
}

function warnOfSpacing({ warnings }: ReadContext): void {
  const detail = "Every second column is spaces, and was read as a column with no squares.";
  warnings.add("spaced_diagram", `${detail} If the spaces are only for looks, remove them.`);
}

/** Whether the marks and dots stand in several columns, all an even distance apart. */
function isSpaced(content: string): boolean {
  let first = -1;
  let several = false;
  for (let at = 0, x = 0; at < content.length; x = content[at++] === "\n" ? 0 : x + 1) {
    if (content[at] !== "#" && content[at] !== ".") continue;
    if (first === -1) first = x;
    if ((x - first) % 2 !== 0) return false;
    several ||= x !== first;
  }
  return several;
}
