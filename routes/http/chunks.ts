export const BYTES_PER_WRITE = 64 * 1024;

/**
 * Splits a large reply into chunks. Node reports only whole writes, so one big write would make a slow caller look
 * stalled.
 */
export function* chunksOf(bytes: Uint8Array): Generator<Uint8Array> {
  for (let at = 0; at < bytes.length; at += BYTES_PER_WRITE) yield bytes.subarray(at, at + BYTES_PER_WRITE);
}
