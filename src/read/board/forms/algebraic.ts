import { MAX_COORDINATE, type Pair } from "../../../../schemas/common.js";
import { parseFile } from "../../../notation/squares.js";
import { quote } from "../../../notation/words.js";
import type { ReadContext } from "../../context.js";
import { fenceHint } from "../../text/line-kinds.js";
import type { Text } from "../../text/text.js";
import { numberInOrder } from "../clues.js";
import type { ReadSquares } from "../form.js";
import { SquareList } from "../square-list.js";

const SQUARE = /^("?)([a-z]{1,2}|[A-Z]{1,2})(\d{1,10})\1$/;

/** Whether the line starts with a square, or with something much like one, such as `Ka1`. */
export function startsWithSquare(line: string): boolean {
  return /^[\s,;]*"?[a-z]{1,2}\d+"?(?:[\s,;]|$|(?:->|[-–→])[a-z]{1,2}\d)/i.test(line);
}

/** a1 is [1,1]. */
export function parseAlgebraic(token: string): Pair | undefined {
  const match = SQUARE.exec(token);
  if (match === null || Number(match[3]) > MAX_COORDINATE) return undefined;
  return [parseFile(match[2]), Number(match[3])];
}

/** Squares that are joined by hyphens or arrows are the moves of a tour. */
export function readAlgebraic(text: Text, context: ReadContext): ReadSquares {
  const squares = new SquareList(context);
  const isTour = /^\s*[a-z]{1,2}\d+ *(?:->|[-–→])\s*[a-z]/i.test(text.content);
  const places: number[] = [];
  for (const { 0: token, index } of text.content.matchAll(isTour ? /(?:[^\s–→>-]|(?<!-)>)+/g : /[^ \t\n,;]+/g)) {
    if (isTour) places.push(index);
    const square = parseAlgebraic(token);
    if (square === undefined) {
      const detail = `${quote(token)} is not a square. Write a file of one or two letters in one case, then a rank, as in b3, with no piece letter.`;
      throw text.fault(index, detail + fenceHint(token));
    }
    squares.add(...square);
  }
  if (!isTour) return squares.finish();
  return numberInOrder(squares.finish(), (i, cause) => text.fault(places[i], cause));
}
