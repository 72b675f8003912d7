import { GridwalkError, overLimit } from "../../core/errors.js";
import { quote } from "../../notation/words.js";
import { squareLimit, TooManySquares } from "../square-limit.js";
import type { Text } from "../text/text.js";

export const MAX_DEPTH = 16;
const MAX_OTHER_KEYS = 100_000;
const TOO_MANY_KEYS = `JSON holds at most ${MAX_OTHER_KEYS} keys other than x and y.`;
/** This many lists, objects and strings are allowed besides those that are squares. */
const WRAPPERS = 16;

/**
 * Refuses JSON that is too large before JSON.parse sees it, since a parse cannot be interrupted and can take 30 times a
 * body's size in memory.
 * It also returns the error for the first key that an object repeats, which JSON.parse would drop in silence.
 */
export function prescanJson(text: Text, maxSquares: number): GridwalkError | undefined {
  const { content } = text;
  const mostValues = maxSquares + WRAPPERS;
  // For each depth, these hold the offset of the open object, and that of the last object there to have each key.
  const openObjects = [0];
  const lastObjects = Array.from({ length: MAX_DEPTH + 1 }, () => new Map<string, number>());
  let repeated: GridwalkError | undefined;
  let depth = 0;
  let valueCount = 0;
  let commaCount = 0;
  let otherKeyCount = 0;

  for (let at = 0; at < content.length; at++) {
    const code = content.charCodeAt(at);
    if (code === 0x2c) {
      commaCount++;
    } else if ((code | 0x20) === 0x7b) {
      // [ or {
      if (++depth > MAX_DEPTH)
        throw text.fault(at, overLimit("depth", MAX_DEPTH, `JSON nests at most ${MAX_DEPTH} deep.`), "too_large");
      openObjects[depth] = at;
      valueCount++;
    } else if ((code | 0x20) === 0x7d) {
      // ] or }
      if (depth > 0) depth--;
    } else if (code === 0x22) {
      const end = endOfString(content, at);
      if (isColonNext(content, end + 1)) {
        const key = unescape(content.slice(at + 1, end));
        if (key !== "x" && key !== "y" && ++otherKeyCount > MAX_OTHER_KEYS)
          throw new GridwalkError("too_large", overLimit("keys", MAX_OTHER_KEYS, TOO_MANY_KEYS));
        if (repeated === undefined && lastObjects[depth].get(key) === openObjects[depth]) {
          const cause = `The field ${quote(key)} is given twice, and one would be lost. Keep one.`;
          repeated = text.fault(at, cause, "invalid_request");
        }
        lastObjects[depth].set(key, openObjects[depth]);
      } else valueCount++;
      at = end;
    }
  }
  if (valueCount > mostValues) {
    const cause = `JSON holds at most ${mostValues} lists, objects and strings: ${WRAPPERS} more than the ${maxSquares} squares that a board may have.`;
    throw new GridwalkError("too_large", { cause, limit: squareLimit(maxSquares) });
  }
  if (commaCount > 2 * mostValues + otherKeyCount) throw new TooManySquares(commaCount >> 1, maxSquares);
  return repeated;
}

function unescape(key: string): string {
  if (key.length < 6 || key.length > 100) return key;
  return key.replace(/\\u([\da-f]{4})/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));
}

export function endOfString(content: string, start: number): number {
  let at = start + 1;
  while (at < content.length && content.charCodeAt(at) !== 0x22) at += content.charCodeAt(at) === 0x5c ? 2 : 1;
  return at;
}

function isColonNext(content: string, start: number): boolean {
  let at = start;
  while (at < content.length && content.charCodeAt(at) <= 0x20) at++;
  return content[at] === ":";
}
