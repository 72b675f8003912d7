import { GridwalkError } from "../../core/errors.js";
import type { Warnings } from "../warnings.js";
import type { Source } from "./source.js";

export const SEND_WITH_LINE_BREAKS =
  "curl -d @FILE strips line breaks: send a file with --data-binary @FILE, and end a typed line with a newline.";

export function mayHaveLostLineBreaks({ channel, content }: Source): boolean {
  return channel !== "local" && !content.includes("\n");
}

/** Readers call this for input that could be several lines run together, as `curl -d @FILE` sends a file. */
export function checkLostLineBreaks(source: Source, what: string, warnings: Warnings): void {
  if (!mayHaveLostLineBreaks(source)) return;
  if (source.channel === "form") {
    const cause = `The input is ${what} with no line break.`;
    throw new GridwalkError("line_breaks_lost", { cause, remedies: [[SEND_WITH_LINE_BREAKS]] });
  }
  warnings.add("no_line_break", `The body is ${what} with no line break, and was read so. ${SEND_WITH_LINE_BREAKS}`);
}
