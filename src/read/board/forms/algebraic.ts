import { MAX_COORDINATE, type Pair } from "../../../../schemas/common.js";
import type { Squares } from "../../../core/leaper/board/board.js";
import { parseFile } from "../../../notation/squares.js";
import { quote } from "../../../notation/words.js";
import type { ReadContext } from "../../context.js";
import { fenceHint } from "../../text/fence.js";
import type { Text } from "../../text/text.js";
import type { Form } from "../form.js";
import { SquareList } from "../square-list.js";
import { isTitleOfWords } from "../titles.js";

const SQUARE = /^("?)([a-z]{1,2}|[A-Z]{1,2})(\d{1,10})\1$/;

/** Whether the line starts with a square, or with something much like one, such as `Ka1`. */
export function startsWithSquare(line: string): boolean {
  return /^[\s,;]*"?[a-z]{1,2}\d+"?(?:[\s,;]|$)/i.test(line);
}

/** `v2` after a word is a version. */
function mentionsSquare(line: string): boolean {
  return /(?<![\p{L}\d])[a-z]{1,2}\d/iu.test(line.replace(/(?<=\p{L}{2} )v\d/u, ""));
}

/** a1 is [1,1]. */
export function parseAlgebraic(token: string): Pair | undefined {
  const match = SQUARE.exec(token);
  if (match === null || Number(match[3]) > MAX_COORDINATE) return undefined;
  return [parseFile(match[2]), Number(match[3])];
}

export const algebraic: Form = {
  name: "algebraic",
  find: ({ first }) => (startsWithSquare(first.sample) ? first : undefined),
  // V1 is a square too, so only R's quotes make it a column's name.
  isTitle: (line, preview) =>
    line.role === "names" ? line.sample.startsWith('"') : isTitleOfWords(line, preview) && !mentionsSquare(line.sample),
  read: (text, _preview, context) => readAlgebraic(text, context),
};

function readAlgebraic(text: Text, context: ReadContext): Squares {
  const squares = new SquareList(context);
  for (const { 0: token, index } of text.content.matchAll(/[^ \t\n,;]+/g)) {
    const square = parseAlgebraic(token);
    if (square === undefined) {
      const detail = `${quote(token)} is not a square. Write a file of one or two letters in one case, then a rank, as in b3, with no piece letter.`;
      throw text.fault(index, "invalid_board", detail + fenceHint(token));
    }
    squares.add(...square);
  }
  return squares.finish();
}
