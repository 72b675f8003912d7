import { MAX_COORDINATE, type Pair } from "../../../../schemas/common.js";
import type { Squares } from "../../../core/leaper/board/board.js";
import { parseFile } from "../../../notation/squares.js";
import { quote } from "../../../notation/words.js";
import type { ReadContext } from "../../context.js";
import { fenceHint } from "../../text/line-kinds.js";
import type { Text } from "../../text/text.js";
import type { Form } from "../form.js";
import { SquareList } from "../square-list.js";

const SQUARE = /^("?)([a-z]{1,2}|[A-Z]{1,2})(\d{1,10})\1$/;

/** Whether the line starts with a square, or with something much like one, such as `Ka1`. */
export function startsWithSquare(line: string): boolean {
  return /^[\s,;]*"?[a-z]{1,2}\d+"?(?:[\s,;]|$)/i.test(line);
}

/** a1 is [1,1]. */
export function parseAlgebraic(token: string): Pair | undefined {
  const match = SQUARE.exec(token);
  if (match === null || Number(match[3]) > MAX_COORDINATE) return undefined;
  return [parseFile(match[2]), Number(match[3])];
}

export const algebraic: Form = {
  name: "algebraic",
  match: ({ first }, isNamed) =>
    isNamed || startsWithSquare(first.sample) ? { top: first, titleRule: "squares", read: readAlgebraic } : undefined,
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
