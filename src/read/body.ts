import type { Squares } from "../core/leaper/board.js";
import { withoutFence } from "./fence.js";
import { parseJson } from "./json.js";
import { isOneBracketedBoard } from "./board/pairs.js";
import type { Reading } from "./reading.js";

export type BodyKind = "board" | "map";

/** Squares that were scanned straight from JSON's bytes, and are known to meet the schema. */
export class ScannedSquares implements Squares {
  constructor(
    readonly xs: Int32Array,
    readonly ys: Int32Array,
  ) {}
}

/** Reads a body by what it holds, whatever it is labelled: a JSON value yet to be validated, or a Text. */
export function decodeBody(bytes: Uint8Array, kind: BodyKind, reading: Reading): unknown {
  const text = withoutFence(reading.open(bytes), reading);
  const first = text.content.charAt(text.content.search(/[^ \t\n]/));
  if (first !== "[" && first !== "{") return text;

  reading.json = text.content;
  return parseJson(text, reading, () => {
    if (kind !== "board" || !isOneBracketedBoard(text.content)) return undefined;
    reading.json = undefined;
    return text;
  });
}
