import { fromUtf8, toUtf8 } from "./bytes.js";

const CR = 0x0d;
const LF = 0x0a;
const SPACE = 0x20;

/** No-break, figure and narrow no-break spaces. */
const NO_BREAK = ["\u00a0", "\u2007", "\u202f"];
const noBreakSpaces = NO_BREAK.map((space) => toUtf8(space));

/**
 * The text with a line feed for each line break, and a plain space for each no-break space. Every character keeps its
 * line and column. It works on bytes, since `replace` takes 30 times a text's size where it has millions of matches.
 */
export function withPlainWhiteSpace(text: string): string {
  const hasSpaces = NO_BREAK.some((space) => text.includes(space));
  if (!hasSpaces && !text.includes("\r")) return text;
  const bytes = withPlainBreaks(toUtf8(text));
  return fromUtf8(hasSpaces ? withPlainSpaces(bytes) : bytes);
}

/** Any number of CRs before an LF belong to it. Other CRs are each a line break. */
function withPlainBreaks(bytes: Uint8Array): Uint8Array {
  const clean = new Uint8Array(bytes.length);
  let length = 0;
  let returns = 0;
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at];
    if (byte === LF) length -= returns;
    returns = byte === CR ? returns + 1 : 0;
    clean[length++] = byte === CR ? LF : byte;
  }
  return clean.subarray(0, length);
}

/** Works in place. */
function withPlainSpaces(bytes: Uint8Array): Uint8Array {
  const spaceAt = (at: number): Uint8Array | undefined =>
    noBreakSpaces.find((space) => space.every((byte, i) => bytes[at + i] === byte));
  let length = 0;
  for (let at = 0; at < bytes.length;) {
    const space = bytes[at] === 0xc2 || bytes[at] === 0xe2 ? spaceAt(at) : undefined;
    bytes[length++] = space === undefined ? bytes[at] : SPACE;
    at += space?.length ?? 1;
  }
  return bytes.subarray(0, length);
}
