import { MAX_COORDINATE, type Pair } from "../../../schemas/common.js";
import type { BoardSummary } from "../../../schemas/leaper.js";
import { GridwalkError } from "../../core/errors.js";
import { type Leap, leapOf } from "../../core/leaper/leap.js";
import { leapCalled, namedLeapers } from "../../core/leaper/names.js";
import { quote } from "../../notation/words.js";
import { parseAlgebraic } from "../board/forms/algebraic.js";

/** `1,2`, bare or in brackets. */
function parsePair(word: string): Pair | undefined {
  const bare = word
    .trim()
    .replace(/^\((.*)\)$|^\[(.*)\]$|^\{(.*)\}$/, "$1$2$3")
    .replaceAll("−", "-");
  const match = /^ *(-?\d{1,10}) *, *(-?\d{1,10}) *$/.exec(bare);
  return match === null ? undefined : [Number(match[1]), Number(match[2])];
}

/** The leaps that one `leap` option names: `m,n`, a name, or Betza letters. */
export function readLeaps(word: string): Leap[] {
  const refuse = (why: string): GridwalkError =>
    new GridwalkError("invalid_request", `The option "leap" cannot be ${quote(word)}: ${why}.`);
  const pair = parsePair(word);
  if (pair !== undefined) {
    const leap = leapOf(...pair);
    if (Math.min(...pair) >= 0 && leap.n > 0 && leap.n <= 2 * MAX_COORDINATE) return [leap];
    throw refuse(`m and n run from 0 to ${2 * MAX_COORDINATE}, and are not both 0`);
  }
  const named = leapCalled(word.trim().toLowerCase());
  if (named !== undefined) return [named];

  const letters = word.trim().split("");
  const leaps = letters.flatMap((letter) => leapCalled(letter) ?? []);
  if (leaps.length === 0 || leaps.length < letters.length) {
    const known = namedLeapers.map(({ betza }) => betza).join("");
    throw refuse(
      `give m,n, a name such as knight, or Betza letters from ${known}, and repeat the option for a compound`,
    );
  }
  if (/(.)\1/.test(word)) throw refuse("in Betza's notation a doubled letter is a rider, which is not a leaper");
  return leaps;
}

/** The square that an option names. A diagram counts its rows from the top, so there `a1` could mean either corner. */
export function readSquare(word: string, option: string, form: BoardSummary["form"]): Pair {
  const square = parsePair(word) ?? (form === "diagram" ? undefined : parseAlgebraic(word.trim()));
  if (square !== undefined) return square;
  const forms =
    form === "diagram" ? "x,y on a diagram, whose top-left is 1,1" : "x,y or an algebraic square such as b3";
  throw new GridwalkError("invalid_request", `The option "${option}" must be ${forms}, not ${quote(word)}.`);
}
