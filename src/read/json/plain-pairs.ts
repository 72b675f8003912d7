import { MAX_COORDINATE } from "../../../schemas/common.js";
import type { Squares } from "../../core/board/board.js";
import { toUtf8 } from "../../notation/bytes.js";

const [OPEN, CLOSE, OPEN_BRACE, CLOSE_BRACE, COMMA, MINUS, ZERO] = toUtf8("[]{},-0");
const WRAPPER = /^\{[ \t\r\n]*"(squares|tour)"[ \t\r\n]*:[ \t\r\n]*/;

/** A value past this is out of bounds with one more digit. Stopping there keeps the arithmetic within 32 bits. */
const MAX_BEFORE_LAST_DIGIT = Math.floor(MAX_COORDINATE / 10);

export interface ScannedPairs {
  squares: Squares;
  /** This is the JSON pointer to the list. */
  pointer: string;
}

/**
 * A fast path for the commonest body, `[[1,2],[3,4],…]`, alone or in `squares` or `tour`: it goes from bytes to typed
 * arrays and builds no object for a square.
 *
 * Invariant: it returns only what JSON.parse and the schema would give. At anything else, valid or not, it returns
 * undefined, and the general path reads the body or explains its fault.
 */
export function scanPlainPairs(bytes: Uint8Array, maxSquares: number): ScannedPairs | undefined {
  let at = skipBlanks(bytes, 0);
  const wrapped = bytes[at] === OPEN_BRACE;
  let pointer = "";
  if (wrapped) {
    const wrapper = WRAPPER.exec(String.fromCharCode(...bytes.subarray(at, at + 64)));
    if (wrapper === null) return undefined;
    at += wrapper[0].length;
    pointer = `/${wrapper[1]}`;
  }
  if (bytes[at++] !== OPEN || bytes[skipBlanks(bytes, at)] !== OPEN) return undefined;

  // The shortest pair, with its comma, takes six bytes.
  const capacity = Math.min(maxSquares, Math.ceil(bytes.length / 6));
  const both = new Int32Array(2 * capacity);
  let count = 0;
  for (let more = true; more; more = bytes[at++] === COMMA) {
    at = skipBlanks(bytes, at);
    if (bytes[at] !== OPEN || count === capacity) return undefined;
    at = scanCoordinate(bytes, at + 1, COMMA, both, count);
    if (at < 0) return undefined;
    at = scanCoordinate(bytes, at, CLOSE, both, capacity + count++);
    if (at < 0) return undefined;
    at = skipBlanks(bytes, at);
  }
  if (bytes[at - 1] !== CLOSE) return undefined;

  at = skipBlanks(bytes, at);
  if (wrapped) {
    if (bytes[at] !== CLOSE_BRACE) return undefined;
    at = skipBlanks(bytes, at + 1);
  }
  return at === bytes.length
    ? { squares: { xs: both.subarray(0, count), ys: both.subarray(capacity, capacity + count) }, pointer }
    : undefined;
}

/** Reads a plain integer in range and the byte `closer` after it. Returns the offset past them, or -1. */
function scanCoordinate(bytes: Uint8Array, start: number, closer: number, values: Int32Array, index: number): number {
  let at = skipBlanks(bytes, start);
  const negative = bytes[at] === MINUS;
  if (negative) at++;
  const first = at;
  let value = 0;
  for (let digit = bytes[at] - ZERO; digit >= 0 && digit <= 9; digit = bytes[++at] - ZERO) {
    if (value > MAX_BEFORE_LAST_DIGIT) return -1;
    value = value * 10 + digit;
  }
  if (at === first || value > MAX_COORDINATE || (bytes[first] === ZERO && at > first + 1)) return -1;
  values[index] = negative ? -value | 0 : value;
  at = skipBlanks(bytes, at);
  return bytes[at] === closer ? at + 1 : -1;
}

function skipBlanks(bytes: Uint8Array, start: number): number {
  let at = start;
  for (; at < bytes.length; at++) {
    const byte = bytes[at];
    if (byte > 0x20 || (byte !== 0x20 && byte !== 0x0a && byte !== 0x0d && byte !== 0x09)) break;
  }
  return at;
}
