import type { Explanation } from "../../../core/errors.js";
import type { ReadContext } from "../../context.js";
import { checkLostLineBreaks } from "../../text/line-breaks.js";
import { isEmptyRow } from "../../text/line-kinds.js";
import { Text } from "../../text/text.js";
import { CALL, Gap, isMatrix, tokenize } from "../brackets.js";
import { numberInOrder } from "../clues.js";
import { offerMarks, type Preview, type ReadSquares } from "../form.js";
import { findRules } from "../grid/border.js";
import { parseCell, wordsOf } from "../grid/cell.js";
import { parseCoordinate, ThousandsGuard } from "../numbers.js";
import { headOf } from "../preview.js";
import { SquareList } from "../square-list.js";

/** This matches a word that is meant as a number, whole or not. */
const NUMBER = /^[-+−([{]*\.?\d/;
/** A hyphen or an arrow between two pairs in brackets makes them a route. */
const JOINT = /(?<=[)\]}]\s{0,9})(?:->|[-–→])(?=\s*[([{])/g;

/** Tells a list of x and y, even one with a mistyped row, from a grid. A list has no signs, and its numbers come in pairs. */
export function isListOfNumbers(preview: Preview): boolean {
  const { first, rows: text } = preview;
  if (/^\s*[([{]/.test(first.sample) || CALL.test(first.sample)) return !isMatrix(text.content, 3);
  const head = headOf(preview).map(({ sample }) => sample);
  const isRule = findRules(head);
  const rows = head.filter((line) => !isRule(line) && !isEmptyRow(line));
  const words = rows.flatMap(wordsOf);
  if (words.some((word) => !NUMBER.test(word) && parseCell(word) !== undefined && !/[^\P{L}xX]/u.test(word)))
    return false;
  const paired = rows.filter(holdsPairs);
  // Two columns may stand among empty ones, but are the same two in every row.
  const margins = new Set(paired.map((row) => /^[,;\t]*/.exec(row.replace(/[ "]/g, ""))?.[0]));
  if (paired.length === rows.length) return margins.size === 1;
  if (words.some((word) => !NUMBER.test(word)))
    return 2 * paired.length >= rows.length || (rows.length === 1 && NUMBER.test(words[0]));
  return rows.length === 1 && !head.some(isEmptyRow);
}

/** A row holds pairs if it is two numbers side by side, or if a second separator groups its numbers. */
function holdsPairs(row: string): boolean {
  const gaps = row.split(/[^\s,;|"]+/).slice(1, -1);
  if (!wordsOf(row).every((word) => NUMBER.test(word))) return false;
  if (gaps.length === 1) return !/[,;|].*[,;|]|\t.*\t/.test(gaps[0]);
  const separators = new Set(gaps.map((gap) => /[,;\t]/.exec(gap)?.[0]));
  return (
    separators.size > 1 ||
    (gaps.length % 2 === 1 && gaps.every((gap, i) => (i % 2 === 0 ? gap === "," : /^, +$/.test(gap))))
  );
}

export function readPairs(sent: Text, context: ReadContext): ReadSquares {
  const content = sent.content.replace(JOINT, (joint) => " ".repeat(joint.length));
  const text = new Text(content, sent.source, sent.origin);
  const isTour = content !== sent.content;
  const places: number[] = [];
  const squares = new SquareList(context);
  const guard = new ThousandsGuard();
  let first = { token: "", offset: 0, value: 0 };
  let [inner, outer] = [Gap.Space, Gap.Space];
  let count = 0;
  for (const { token, offset, gap } of tokenize(text)) {
    const value = parseCoordinate(token);
    if (typeof value === "string") throw text.fault(offset, value);
    if (count === 1) inner = gap;
    if (count === 2) outer = gap;
    const fault = checkGap(gap, count, inner, outer) ?? (count % 2 === 1 ? guard.check(first.token, token) : undefined);
    if (fault !== undefined) throw text.fault(first.offset, fault);
    if (count++ % 2 === 0) first = { token, offset, value };
    else {
      squares.add(first.value, value);
      if (isTour) places.push(first.offset);
    }
  }
  if (count === 2 && inner === Gap.LineBreak) throw text.fault(first.offset, ONE_TO_A_LINE);
  if (count > 2 && (inner === outer || (isComma(inner) && isComma(outer))))
    checkLostLineBreaks(text.source, "a run of numbers", context.warnings);
  if (count % 2 === 1)
    throw text.fault(first.offset, `This x has no y: the board has an odd count of numbers, ${count}.`);
  if (!isTour) return squares.finish();
  return numberInOrder(squares.finish(), (i, cause) => text.fault(places[i], cause));
}

const ONE_TO_A_LINE = offerMarks("This line holds one number, and a square needs two. Put x and y on one line.");
const TOO_FEW = { cause: "This group holds one number, and a square needs two." };
const TOO_MANY = offerMarks(
  "This group holds more than two numbers. Write each square as x,y, or name a table's columns in an x,y header.",
);

/**
 * Says what is wrong, if this gap cannot stand after `count` numbers. The first gap, `inner`, and the second, `outer`, set
 * the pattern: one flat run, or groups of exactly two numbers.
 */
function checkGap(gap: Gap, count: number, inner: Gap, outer: Gap): Explanation | undefined {
  const withinPair = count % 2 === 1;
  if (withinPair && gap === Gap.Brackets) return count > 1 && outer !== Gap.Brackets ? TOO_MANY : TOO_FEW;
  if (count < 2) return undefined;
  if (outer === Gap.Brackets) return withinPair || gap === Gap.Brackets ? undefined : TOO_MANY;
  if (inner === Gap.LineBreak) return ONE_TO_A_LINE;
  if (gap === Gap.Brackets) return TOO_MANY;
  if (inner === outer) return gap === inner ? undefined : TOO_MANY;
  // A space after a comma tells groups apart only where nothing else does.
  const joins = gap === inner || (isComma(gap) && isComma(inner) && !isComma(outer));
  if (joins === withinPair) return undefined;
  return withinPair ? TOO_FEW : TOO_MANY;
}

function isComma(gap: Gap): boolean {
  return gap === Gap.Comma || gap === Gap.CommaAndSpace;
}
