import type { Position } from "../../schemas/common.js";
import { type Excerpt, GridwalkError } from "../core/errors.js";
import { type Reading, SEND_WITH_LINE_BREAKS } from "./reading.js";
import { Text } from "./text/text.js";

/** Characters of a long line that are shown on each side of a fault. */
const EXCERPT_REACH = 50;

/** Adds to an error what the body as a whole suggests about its cause, and the line at fault. */
export function withAdvice(error: GridwalkError, reading: Reading): GridwalkError {
  const { code, message, place } = error;
  const detail = [message, ...adviseOn(error, reading)].join(" ");
  return new GridwalkError(
    code,
    detail,
    place,
    place && "line" in place ? excerptAt(reading.source, place) : undefined,
  );
}

function* adviseOn({ code, message }: GridwalkError, reading: Reading): Generator<string> {
  const { json, source, channel } = reading;
  if (json !== undefined) {
    // A mountain always holds \/, which JSON reads as a slash alone.
    if (/[^\\]\\[/ ]/.test(json)) {
      yield "In JSON, \\/ is only a slash: double each backslash of a mountain, or send the map as plain text.";
    }
    return;
  }
  // These are faults of an option, whatever the body holds.
  if (code === "invalid_request" || code === "not_on_board") return;
  if (source.startsWith("PK\x03\x04")) yield "This is a zip archive, such as an .xlsx file: save the sheet as CSV.";
  else if (source.includes("\0"))
    yield "This looks like a binary file, or UTF-16 with no byte-order mark: save it as UTF-8.";
  if (channel === "form" && reading.isOneLineUpload && !message.includes("--data-binary")) yield SEND_WITH_LINE_BREAKS;
}

function excerptAt(source: string, { line, column }: Position): Excerpt {
  const text = new Text(source);
  let start = 0;
  for (let number = 1; number < line; number++) start = text.lineEnd(start) + 1;
  const end = text.lineEnd(start);
  let at = start;
  for (let number = 1; number < column && at < end; number++) at += (source.codePointAt(at) ?? 0) > 0xffff ? 2 : 1;
  return {
    before: at - start > EXCERPT_REACH ? `…${source.slice(at - EXCERPT_REACH, at)}` : source.slice(start, at),
    after: end - at > EXCERPT_REACH ? `${source.slice(at, at + EXCERPT_REACH)}…` : source.slice(at, end),
  };
}
