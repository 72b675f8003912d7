// Turns bytes into text and back, for the service and the page alike.
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

export { utf8fromStringLoose as toUtf8, utf8toStringLoose as fromUtf8 } from "@exodus/bytes/utf8.js";

/** Reads a file as UTF-8, or as UTF-16 if it has that byte-order mark. A byte that is neither becomes U+FFFD. */
export const decode: (bytes: Uint8Array) => string = legacyHookDecode;
