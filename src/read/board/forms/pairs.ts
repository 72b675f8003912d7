import type { Explanation } from "../../../core/errors.js";
import type { Squares } from "../../../core/board/board.js";
import type { ReadContext } from "../../context.js";
import { checkLostLineBreaks } from "../../text/line-breaks.js";
import type { Text } from "../../text/text.js";
import { Gap, tokenize } from "../brackets.js";
import type { Form } from "../form.js";
import { offerMarks } from "../marks.js";
import { parseCoordinate, ThousandsGuard } from "../numbers.js";
import { SquareList } from "../square-list.js";

export const pairs: Form = {
  name: "pairs",
  match: ({ first }, isNamed) =>
    isNamed || first.role !== "words" || /^\W*\d/.test(first.sample)
      ? { top: first, titleRule: "numbers", read: readPairs }
      : undefined,
};

function readPairs(text: Text, context: ReadContext): Squares {
  const squares = new SquareList(context);
  const grouping = new Grouping();
  const guard = new ThousandsGuard();
  let first = { token: "", offset: 0, value: 0 };
  let count = 0;
  for (const { token, offset, gap } of tokenize(text)) {
    const value = parseCoordinate(token);
    if (typeof value === "string") throw text.fault(offset, "invalid_board", value);
    const fault = grouping.check(gap, count) ?? (count % 2 === 1 ? guard.check(first.token, token) : undefined);
    if (fault !== undefined) throw text.fault(first.offset, "invalid_board", fault);
    if (count++ % 2 === 0) first = { token, offset, value };
    else squares.add(first.value, value);
  }
  const fault = count === 2 ? grouping.check(Gap.Space, count) : undefined;
  if (fault === ONE_TO_A_LINE) throw text.fault(first.offset, "invalid_board", fault);
  if (count > 2 && grouping.hasOneSeparator) checkLostLineBreaks(text.source, "a run of numbers", context.warnings);
  if (count % 2 === 1) {
    throw text.fault(
      first.offset,
      "invalid_board",
      `This x has no y: the board has an odd count of numbers, ${count}.`,
    );
  }
  return squares.finish();
}

const ONE_TO_A_LINE = offerMarks("This line holds one number, and a square needs two. Put x and y on one line.");
const TOO_FEW = { cause: "This group holds one number, and a square needs two." };
const TOO_MANY = offerMarks(
  "This group holds more than two numbers. Write each square as x,y, or name a table's columns in an x,y header.",
);

/** Checks that the separators keep the pattern that the first two set: one flat run, or groups of exactly two numbers. */
class Grouping {
  private inner = Gap.Space;
  private outer = Gap.Space;

  get hasOneSeparator(): boolean {
    return this.isFlat || (isComma(this.inner) && isComma(this.outer));
  }

  private get isFlat(): boolean {
    return this.inner === this.outer;
  }

  /** What is wrong, if this gap cannot stand after `count` numbers. */
  check(gap: Gap, count: number): Explanation | undefined {
    if (count === 0) return undefined;
    if (count === 1) this.inner = gap;
    if (count === 2) this.outer = gap;
    const withinPair = count % 2 === 1;
    if (withinPair && gap === Gap.Brackets) return count > 1 && this.outer !== Gap.Brackets ? TOO_MANY : TOO_FEW;
    if (count === 1) return undefined;
    if (this.outer === Gap.Brackets) return withinPair || gap === Gap.Brackets ? undefined : TOO_MANY;
    if (this.inner === Gap.LineBreak) return ONE_TO_A_LINE;
    if (gap === Gap.Brackets) return TOO_MANY;
    if (this.isFlat) return gap === this.inner ? undefined : TOO_MANY;
    // A space after a comma tells groups apart only where nothing else does.
    const joins = gap === this.inner || (isComma(gap) && isComma(this.inner) && !isComma(this.outer));
    if (joins === withinPair) return undefined;
    return withinPair ? TOO_FEW : TOO_MANY;
  }
}

function isComma(gap: Gap): boolean {
  return gap === Gap.Comma || gap === Gap.CommaAndSpace;
}
