export const BYTES_PER_WRITE = 64 * 1024;

/** A large reply is written in pieces, so that a slow caller can be told from a stalled one. */
export function* piecesOf(bytes: Uint8Array): Generator<Uint8Array> {
  for (let at = 0; at < bytes.length; at += BYTES_PER_WRITE) yield bytes.subarray(at, at + BYTES_PER_WRITE);
}
