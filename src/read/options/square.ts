import type { Pair } from "../../../schemas/common.js";
import { badOption, GridwalkError } from "../../core/errors.js";
import type { Board } from "../../core/board/board.js";
import { LAST_FILE, formatSquare } from "../../notation/squares.js";
import { quote } from "../../notation/words.js";
import { parseAlgebraic } from "../board/forms/algebraic.js";

/** `1,2`, bare or in brackets. */
export function parsePair(word: string): Pair | undefined {
  const bare = word
    .trim()
    .replace(/^\((.*)\)$|^\[(.*)\]$|^\{(.*)\}$/, "$1$2$3")
    .replaceAll("−", "-");
  const match = /^ *(-?\d{1,10}) *, *(-?\d{1,10}) *$/.exec(bare);
  return match === null ? undefined : [Number(match[1]), Number(match[2])];
}

/** The local coordinates of the square that an option names, if it is given. */
export function readSquare(word: string | undefined, option: string, board: Board): Pair | undefined {
  if (word === undefined) return undefined;
  const pair = parsePair(word);
  // Without labels, a diagram counts its rows from the top, so there `a1` could mean either corner.
  const isDiagram = (board.form === "diagram" || board.form === "numbered") && !board.labelledAxis;
  const square = pair ?? (isDiagram ? undefined : parseAlgebraic(word.trim()));
  if (square === undefined) {
    const forms = isDiagram ? "x,y on a diagram, whose top-left is 1,1" : "x,y or an algebraic square such as b3";
    throw badOption(option, `A square must be ${forms}, not ${quote(word)}.`);
  }
  const local = board.locate(square);
  if (local !== undefined) return local;
  const [x, y] = board.toPair(...board.firstSquare());
  const example = formatSquare([x, y], pair === undefined && x >= 1 && x <= LAST_FILE && y >= 0);
  throw new GridwalkError("not_on_board", {
    cause: `The square ${word.trim()} is not on the board.`,
    remedies: [["Name one that is, such as ", { option, value: example }, "."]],
  });
}
