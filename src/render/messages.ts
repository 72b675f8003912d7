import type { Warning } from "../../schemas/common.js";
import { type Problem, problemStatuses, statusPhrases } from "../../schemas/problem.js";
import type { Refusal } from "../core/errors.js";
import { escapeControls } from "../notation/words.js";

export function warningLine({ code, detail }: Warning): string {
  return `warning: ${code}: ${detail}`;
}

/** A problem with no `type` has the status phrase as its title (RFC 9457, section 4.2.1). */
export function toProblem({ code, message, place }: Refusal): Omit<Problem, "requestId"> {
  const status = problemStatuses[code];
  return { title: statusPhrases[status], status, code, detail: message, ...place };
}

/** An error for a terminal: its cause, then the line at fault with a caret under the place. */
export function errorLines({ code, message, place, excerpt }: Refusal): string[] {
  if (place === undefined || !("line" in place)) return [`error: ${code}: ${message}`];
  const lines = [`error: ${code} at line ${place.line}, column ${place.column}: ${message}`];
  if (excerpt === undefined) return lines;
  const before = escapeControls(excerpt.before);
  return [...lines, before + escapeControls(excerpt.after), `${" ".repeat(terminalWidth(before))}^`];
}

/** Combining marks take no column, and East Asian characters and emoji take two. */
function terminalWidth(text: string): number {
  const wide = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{Emoji_Presentation}]/gu;
  return Array.from(text.replace(/\p{M}/gu, "").replace(wide, "  ")).length;
}
