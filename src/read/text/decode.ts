import { isAscii, isUtf8 } from "node:buffer";

const CR = 0x0d;
const LF = 0x0a;
const SPACE = 0x20;

/** No-break, figure and narrow no-break spaces, in UTF-8. */
const noBreakSpaces = ["\u00a0", "\u2007", "\u202f"].map((space) => Buffer.from(space));

/**
 * A file's characters, with a line feed for each line break, a plain space for each no-break space, and no byte-order
 * mark. Every character keeps its line and column.
 */
export function decode(file: Uint8Array): string {
  const bytes = Buffer.from(file.buffer, file.byteOffset, file.length);
  if (isAscii(bytes)) return (bytes.includes(CR) ? withPlainBreaks(bytes) : bytes).toString("latin1");
  return withPlainSpaces(withPlainBreaks(toUtf8(bytes))).toString();
}

function toUtf8(bytes: Buffer): Buffer {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return Buffer.from(new TextDecoder("utf-16le").decode(bytes));
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return Buffer.from(new TextDecoder("utf-16be").decode(bytes));
  if (bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf) return bytes.subarray(3);
  // What is not UTF-8 is a Windows code page. No reader gives such a byte a meaning, except 0xA0 as a no-break space.
  return isUtf8(bytes) ? bytes : Buffer.from(bytes.toString("latin1"));
}

/** Any number of CRs before an LF belong to it. Other CRs are each a line break. */
function withPlainBreaks(bytes: Buffer): Buffer {
  const clean = Buffer.allocUnsafe(bytes.length);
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
function withPlainSpaces(bytes: Buffer): Buffer {
  const spaceAt = (at: number): Buffer | undefined =>
    noBreakSpaces.find((space) => space.every((byte, i) => bytes[at + i] === byte));
  let length = 0;
  for (let at = 0; at < bytes.length;) {
    const space = bytes[at] === 0xc2 || bytes[at] === 0xe2 ? spaceAt(at) : undefined;
    bytes[length++] = space === undefined ? bytes[at] : SPACE;
    at += space?.length ?? 1;
  }
  return bytes.subarray(0, length);
}
