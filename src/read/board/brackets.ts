// Lists of numbers as programming languages print them.
import { MAX_DEPTH } from "../json/prescan.js";
import type { Text } from "../text/text.js";
import type { Grid } from "./grid/split.js";

const OPENERS = "([{";
const CLOSERS = ")]}";

/** What numpy, PyTorch and R print around a list. */
export const CALL = /^\s*(?:(?:np\.|numpy\.)?(?:array|matrix)|(?:torch\.)?tensor|c)(?=\()/;
const CALL_END = /,\s*dtype=[\w.]{1,20}(?=\)$)/;

/** What separates two numbers, from the weakest to the strongest. A mixture counts as its strongest. */
export enum Gap {
  Space,
  Comma,
  CommaAndSpace,
  Semicolon,
  LineBreak,
  Brackets,
}

/** Says whether a text that is not JSON may be a list from another language: it has no quote or word, and is closed. */
export function isBracketedList(content: string): boolean {
  if (/["'‘’“”]|(?!(?<=[\d.])e[-+]\d|[xX])\p{L}/u.test(content.replace(/None|null/g, ""))) return false;
  let depth = 0;
  for (const character of content) depth += Number(OPENERS.includes(character)) - Number(CLOSERS.includes(character));
  return depth === 0;
}

/** Yields each word with the gap before it, and checks that the brackets make one list. */
export function* tokenize(text: Text): Generator<{ token: string; offset: number; gap: Gap }> {
  const content = withoutCall(text.content);
  const word = /[^ \t\n,;()[\]{}]+/y;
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
        throw text.fault(
          at,
          "A number is missing before this separator. Write each square as x,y, or name a table's columns in an x,y header.",
        );
      gap = stronger(gap, character === "," ? Gap.Comma : Gap.Semicolon);
    } else if (OPENERS.includes(character)) {
      if (open.push(at) > MAX_DEPTH) throw text.fault(at, `Brackets nest at most ${MAX_DEPTH} deep.`);
      gap = Gap.Brackets;
    } else if (CLOSERS.includes(character)) {
      const opener = open.pop();
      if (opener === undefined || content[opener] !== OPENERS[CLOSERS.indexOf(character)]) {
        throw text.fault(at, "This bracket closes nothing. If it follows a list number, remove the numbering.");
      }
      if (OPENERS.includes(previous) && open.length + (depth ?? 0) > 0)
        throw text.fault(opener, "These brackets are empty.");
      gap = Gap.Brackets;
      closedCount++;
    } else {
      word.lastIndex = at;
      word.test(content);
      yield { token: content.slice(at, word.lastIndex), offset: at, gap };
      depth ??= open.length;
      if (open.length !== depth || closedCount > 1) {
        throw text.fault(at, "This number is not bracketed as the first was. Give one board, as one list of pairs.");
      }
      at = word.lastIndex - 1;
      gap = Gap.Space;
      closedCount = 0;
    }
    previous = character;
  }
  if (open.length > 0) throw text.fault(open[open.length - 1], "This bracket is never closed.");
}

/** Says whether a text starts with rows in brackets, of which the first has at least `width` cells. */
export function isMatrix(content: string, width: number): boolean {
  const start = content.slice(0, 2000).replace(new RegExp(`${CALL.source}\\(`), "");
  const [, openers = "", row = "", next = ""] =
    /^\s*((?:[([{]\s*)+)([^()[\]{}]*)([)\]}][\s,;]*[([{])?/.exec(start) ?? [];
  const hasRows = openers.trim().length > 1 || next !== "";
  return hasRows && /\d/.test(start) && (row.match(/[^\s,;]+/g) ?? []).length >= width && !row.includes(";");
}

/** Takes each innermost list for a row, as numpy prints a matrix. */
export function gridOfMatrix(text: Text): Grid {
  return {
    layout: "matrix",
    forEach(visit) {
      let [x, y] = [0, 0];
      for (const { token, offset, gap } of tokenize(text)) {
        if (token === "...")
          throw text.fault(offset, 'A matrix cannot be read with "..." in it. Print the whole matrix.');
        if (gap === Gap.Brackets) [x, y] = [0, y + 1];
        visit(token, ++x, y, offset);
      }
    },
    fault: text.fault.bind(text),
  };
}

/** Blanks the words of a call such as `array(…, dtype=int32)`, so that every offset stays as it was. */
function withoutCall(content: string): string {
  if (!CALL.test(content)) return content;
  const blank = (words: string): string => " ".repeat(words.length);
  const call = content.trimEnd().replace(CALL, blank);
  return call.slice(0, -64) + call.slice(-64).replace(CALL_END, blank);
}

function stronger(a: Gap, b: Gap): Gap {
  return a > b ? a : b;
}
