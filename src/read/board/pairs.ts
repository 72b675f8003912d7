import type { Squares } from "../../core/leaper/board/board.js";
import { MAX_DEPTH } from "../json/survey.js";
import type { Reading } from "../reading.js";
import { doubtSingleLine } from "../text/line-breaks.js";
import type { Text } from "../text/text.js";
import { parseCoordinate, ThousandsGuard } from "./numbers.js";
import { SquareList } from "./square-list.js";

const OPENERS = "([{";
const CLOSERS = ")]}";

/** What numpy, PyTorch and R print around a list. */
export const CALL = /^\s*(?:(?:np\.|numpy\.)?array|(?:torch\.)?tensor|c)(?=\()/;
const CALL_END = /,\s*dtype=[\w.]{1,20}(?=\)$)/;

/** What stands between two numbers, named by its strongest part. */
enum Gap {
  Space,
  Comma,
  CommaAndSpace,
  Semicolon,
  LineBreak,
  Brackets,
}

/** Whether a text that is not JSON is still one board: no quote or letter, balanced brackets, and not several lists. */
export function isOneBracketedBoard(content: string): boolean {
  if (/["'‘’“”]|(?!(?<=[\d.])e[-+]\d)\p{L}/u.test(content)) return false;
  const open: number[] = [];
  let outermostCount = 0;
  let nested = false;
  for (let at = 0; at < content.length; at++) {
    const opener = OPENERS.indexOf(content[at]);
    if (opener !== -1) {
      if (open.push(opener) === 1) outermostCount++;
      else nested = true;
      if (open.length > MAX_DEPTH) return false;
    } else if (CLOSERS.includes(content[at]) && open.pop() !== CLOSERS.indexOf(content[at])) {
      return false;
    }
  }
  return open.length === 0 && (outermostCount === 1 || !nested);
}

export function readPairs(text: Text, reading: Reading): Squares {
  const squares = new SquareList(reading);
  const grouping = new Grouping();
  const guard = new ThousandsGuard();
  let first = { token: "", offset: 0, value: 0 };
  let count = 0;
  for (const { token, offset, gap } of tokenize(text)) {
    const value = parseCoordinate(token);
    if (typeof value === "string") {
      const forms = count === 0 ? " A board is pairs, a table, a diagram of #, algebraic squares, FEN or JSON." : "";
      throw text.fault(offset, "invalid_board", value + forms);
    }
    const fault = grouping.check(gap, count) ?? (count % 2 === 1 ? guard.check(first.token, token) : undefined);
    if (fault !== undefined) throw text.fault(first.offset, "invalid_board", fault);
    if (count++ % 2 === 0) first = { token, offset, value };
    else squares.add(first.value, value);
  }
  const fault = count === 2 ? grouping.check(Gap.Space, count) : undefined;
  if (fault === ONE_TO_A_LINE) throw text.fault(first.offset, "invalid_board", fault);
  if (count > 2 && grouping.hasOneSeparator) doubtSingleLine(text.source, "a run of numbers", reading.warnings);
  if (count % 2 === 1) {
    throw text.fault(
      first.offset,
      "invalid_board",
      `This x has no y: the board has an odd count of numbers, ${count}.`,
    );
  }
  return squares.finish();
}

const ONE_TO_A_LINE =
  "This line holds one number, and a square needs two. Put x and y on one line; for a grid of 1 and 0, set input=diagram.";
const TOO_FEW = "This group holds one number, and a square needs two.";
const TOO_MANY =
  "This group holds more than two numbers. Write each square as x,y, or name a table's columns in an x,y header.";

/** Holds numbers to the pattern of their first two gaps: one flat run, or groups of exactly two. */
class Grouping {
  private inner = Gap.Space;
  private outer = Gap.Space;

  get hasOneSeparator(): boolean {
    return this.isFlat || (isComma(this.inner) && isComma(this.outer));
  }

  private get isFlat(): boolean {
    return this.inner === this.outer;
  }

  /** A sentence on the fault, if this gap cannot stand after `count` numbers. */
  check(gap: Gap, count: number): string | undefined {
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

function stronger(a: Gap, b: Gap): Gap {
  return a > b ? a : b;
}

function isComma(gap: Gap): boolean {
  return gap === Gap.Comma || gap === Gap.CommaAndSpace;
}

/** Yields each word with the gap before it, and checks that the brackets make one list. */
function* tokenize(text: Text): Generator<{ token: string; offset: number; gap: Gap }> {
  const content = withoutCall(text.content);
  const word = /[^ \t\n,;()[\]{}]+/y;
  const fault = (offset: number, detail: string): Error => text.fault(offset, "invalid_board", detail);
  const open: number[] = [];
  let depth: number | undefined;
  let gap = Gap.Space;
  let closedCount = 0;
  let previous = "";

  for (let at = 0; at < content.length; at++) {
    const character = content[at];
    if (character === " " || character === "\t") {
      if (gap === Gap.Comma) gap = Gap.CommaAndSpace;
      continue;
    }
    if (character === "\n") {
      gap = stronger(gap, Gap.LineBreak);
      if (OPENERS.includes(previous)) continue;
    } else if (character === "," || character === ";") {
      if (previous === "," || previous === ";" || OPENERS.includes(previous))
        throw fault(
          at,
          "A number is missing before this separator. Write each square as x,y, or name a table's columns in an x,y header.",
        );
      gap = stronger(gap, character === "," ? Gap.Comma : Gap.Semicolon);
    } else if (OPENERS.includes(character)) {
      if (open.push(at) > MAX_DEPTH) throw fault(at, `Brackets nest at most ${MAX_DEPTH} deep.`);
      gap = Gap.Brackets;
    } else if (CLOSERS.includes(character)) {
      const opener = open.pop();
      if (opener === undefined || content[opener] !== OPENERS[CLOSERS.indexOf(character)]) {
        throw fault(at, "This bracket closes nothing. If it follows a list number, remove the numbering.");
      }
      if (OPENERS.includes(previous) && open.length + (depth ?? 0) > 0)
        throw fault(opener, "These brackets are empty.");
      gap = Gap.Brackets;
      closedCount++;
    } else {
      word.lastIndex = at;
      word.test(content);
      yield { token: content.slice(at, word.lastIndex), offset: at, gap };
      if (open.length !== (depth ??= open.length) || closedCount > 1) {
        throw fault(at, "This number is not bracketed as the first was. Send one board, as one list of pairs.");
      }
      at = word.lastIndex - 1;
      gap = Gap.Space;
      closedCount = 0;
    }
    previous = character;
  }
  if (open.length > 0) throw fault(open[open.length - 1], "This bracket is never closed.");
}

/** Blanks the words of a call such as `array(…, dtype=int32)`, so that every offset stays as it was. */
function withoutCall(content: string): string {
  if (!CALL.test(content)) return content;
  const blank = (words: string): string => " ".repeat(words.length);
  const call = content.trimEnd().replace(CALL, blank);
  return call.slice(0, -64) + call.slice(-64).replace(CALL_END, blank);
}
