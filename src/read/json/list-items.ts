import type { NumberedLine } from "../text/lines.js";

const [QUOTE, BACKSLASH, COMMA, OPEN, CLOSE, OPEN_BRACE, CLOSE_BRACE] = Buffer.from('"\\,[]{}');
/** Other callers are served after each so many bytes. */
const BYTES_PER_TURN = 1024 * 1024;

/**
 * Returns the items of a body that is one JSON list, up to one more than `most`, or undefined for any other body. It only
 * matches quotes and brackets, since each item is parsed by itself on a worker. `pause` is awaited now and then.
 */
export async function splitJsonList(
  body: Uint8Array,
  most: number,
  pause: () => Promise<void>,
): Promise<NumberedLine[] | undefined> {
  const head = Buffer.from(body.subarray(0, 1024)).toString();
  if (!/^\s*\[/.test(head)) return undefined;
  const isBlank = (from: number, to?: number): boolean => !/\S/.test(Buffer.from(body.subarray(from, to)).toString());
  const items: NumberedLine[] = [];
  let start = body.indexOf(OPEN) + 1;
  for (let at = start, depth = 1, isInString = false, pauseAt = BYTES_PER_TURN; at < body.length; at++) {
    if (at >= pauseAt) {
      pauseAt += BYTES_PER_TURN;
      await pause();
    }
    const byte = body[at];
    if (byte === QUOTE) isInString = !isInString;
    else if (isInString) at += byte === BACKSLASH ? 1 : 0;
    else if (byte === OPEN || byte === OPEN_BRACE) depth++;
    else if (byte === CLOSE || byte === CLOSE_BRACE) depth--;
    if (isInString || depth > 1 || (depth === 1 && byte !== COMMA)) continue;

    const isEmptyList = depth === 0 && items.length === 0 && isBlank(start, at);
    if (!isEmptyList && items.length <= most) items.push({ number: items.length + 1, bytes: body.subarray(start, at) });
    if (depth === 0) return byte === CLOSE && isBlank(at + 1) ? items : undefined;
    start = at + 1;
  }
  return undefined;
}
