import { LIGHT_BYTES } from "../../src/operations/limits.js";

/** A large reply is written in pieces, so that a slow caller can be told from a stalled one. */
export function* piecesOf(bytes: Uint8Array): Generator<Uint8Array> {
  for (let at = 0; at < bytes.length; at += LIGHT_BYTES) yield bytes.subarray(at, at + LIGHT_BYTES);
}
