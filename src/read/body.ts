import { isOneBracketedBoard } from "./board/pairs.js";
import { parseJson } from "./json/parse.js";
import { ScannedSquares, scanPlainPairs } from "./json/plain-pairs.js";
import type { Reading } from "./reading.js";
import { withoutFence } from "./text/fence.js";
import { Text } from "./text/text.js";

export type BodyKind = "board" | "map";

/** Reads a body by what it holds, whatever it is labelled: a JSON value, a Text or ScannedSquares. */
export function decodeBody(bytes: Uint8Array, kind: BodyKind, reading: Reading): unknown {
  const scanned = kind === "board" ? scanPlainPairs(bytes, reading.maxSquares) : undefined;
  if (scanned !== undefined) {
    reading.json = "";
    return scanned;
  }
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

/** Text has no schema, and scanned squares have met theirs by the way they were scanned. */
export function needsValidation(decoded: unknown): boolean {
  return !(decoded instanceof Text || decoded instanceof ScannedSquares);
}
