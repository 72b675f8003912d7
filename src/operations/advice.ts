import { type Refusal, TooManyCells } from "../core/errors.js";
import type { Body } from "../read/body.js";
import { mayHaveLostLineBreaks, SEND_WITH_LINE_BREAKS } from "../read/text/line-breaks.js";

/** What the way that a request was sent suggests about a refusal: the sentences to add to it. */
export function* adviseOnSending(refusal: Refusal, { text }: Body): Generator<string> {
  const { code, message } = refusal;
  if (refusal instanceof TooManyCells) yield "JSON without include has no such limit.";
  if (code === "timeout") return;
  // These two are faults of an option, whatever the text holds.
  if (text === undefined || code === "invalid_request" || code === "not_on_board") return;
  const { source } = text;
  if (source.content.startsWith("PK\x03\x04")) {
    yield "This is a zip archive, such as an .xlsx file: save the sheet as CSV.";
  } else if (source.content.includes("\0")) {
    yield "This looks like a binary file, or UTF-16 with no byte-order mark: save it as UTF-8.";
  }
  if (source.channel === "form" && mayHaveLostLineBreaks(source) && !message.includes("--data-binary")) {
    yield SEND_WITH_LINE_BREAKS;
  }
}
