import { GridwalkError } from "../../core/errors.js";
import type { Warnings } from "../warnings.js";
import type { Source } from "./source.js";

export const SEND_WITH_LINE_BREAKS =
  "curl -d @FILE strips line breaks: send a file with --data-binary @FILE, and end a typed line with a newline.";

export function mayHaveLostLineBreaks({ channel, content }: Source): boolean {
  return channel !== "local" && !content.includes("\n");
}

/** Called on reading what several lines would look like when run together. */
export function doubtSingleLine(source: Source, what: string, warnings: Warnings): void {
  if (!mayHaveLostLineBreaks(source)) return;
  if (source.channel === "form") {
    throw new GridwalkError("line_breaks_lost", `The body is ${what} with no line break. ${SEND_WITH_LINE_BREAKS}`);
  }
  warnings.add("no_line_break", `The body is ${what} with no line break, and was read so. ${SEND_WITH_LINE_BREAKS}`);
}
