// Turns bytes into text and back, for the service and the page alike.
import { getBOMEncoding, legacyHookDecode, TextDecoder } from "@exodus/bytes/encoding-lite.js";
import { utf8fromStringLoose as toUtf8 } from "@exodus/bytes/utf8.js";

export { toUtf8 };

/** Reads a file as UTF-8, or as UTF-16 if it has that byte-order mark. A byte that is neither becomes U+FFFD. */
export const decode: (bytes: Uint8Array) => string = legacyHookDecode;

/**
 * Returns a function that gives each chunk of one stream as UTF-8, and is called with none at the end. The library's
 * `decode` takes only a whole file, so here its two halves are used: one names the encoding, and the other decodes.
 */
export function streamAsUtf8(): (chunk?: Uint8Array) => Uint8Array {
  let decoder: InstanceType<typeof TextDecoder> | null | undefined;
  return (chunk) => {
    const encoding = decoder === undefined && chunk ? getBOMEncoding(chunk) : null;
    decoder ??= encoding && new TextDecoder(encoding);
    return decoder ? toUtf8(decoder.decode(chunk, { stream: chunk !== undefined })) : (chunk ?? new Uint8Array());
  };
}
