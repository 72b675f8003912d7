// Turns text into bytes and back, in Node and in a browser. The library uses Node's faster functions where it can.
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { utf8fromStringLoose, utf8toString, utf8toStringLoose } from "@exodus/bytes/utf8.js";

export const toUtf8: (text: string) => Uint8Array = utf8fromStringLoose;
export const fromUtf8 = utf8toStringLoose;

/** Reads a file as UTF-8, as UTF-16 if it has that byte order mark, and otherwise as Windows-1252. */
export function decode(bytes: Uint8Array): string {
  try {
    return utf8toString(bytes).replace(/^\ufeff/, "");
  } catch {
    return legacyHookDecode(bytes, "windows-1252");
  }
}
