import type { Warnings } from "../warnings.js";
import type { Line, Text } from "./text.js";
import { dropTitle, hasWord, MAX_TITLE_LINES } from "./title.js";

/** Only a language's name may follow the backticks. Anything else there may be the first row. */
const OPENING = /^( *)(`{3,}|~{3,})[ \t]*(?:[a-z]{1,2}|[a-z]{3}[\w+-]*)?[ \t]*$/i;

export function isFence(line: string): boolean {
  return OPENING.test(line);
}

/**
 * What lies inside a Markdown fence, less the fence's own indent. Words above the fence are a title.
 * Text with anything else outside its fence stays as it is, to be refused.
 */
export function withoutFence(text: Text, warnings: Warnings): Text {
  const content = text.content.trimEnd();
  if (!content.endsWith("```") && !content.endsWith("~~~")) return text;
  const first = findOpening(text);
  const opening = first && OPENING.exec(first.sample);
  if (!opening) return text;
  const [, indent, marks] = opening;

  const lastStart = content.lastIndexOf("\n") + 1;
  const closing = content.slice(lastStart).trimStart();
  if (lastStart <= first.end || !closing.startsWith(marks) || /[^`~]/.test(closing)) return text;
  const inside = text.slice(first.end + 1, lastStart);
  if (inside.findInMargin(indent.length, 0) !== undefined) return text;
  dropTitle(text, first.start, warnings);
  return inside.withoutMargin(indent.length);
}

function findOpening(text: Text): Line | undefined {
  for (const line of text.filledLines(MAX_TITLE_LINES)) {
    if (isFence(line.sample)) return line;
    if (!hasWord(line.sample)) break;
  }
  return undefined;
}

/** Advice for an unexpected backtick or tilde, which most likely belongs to a malformed Markdown fence. */
export function fenceHint(found: string): string {
  return /^[`~]/.test(found)
    ? " A Markdown fence must stand on lines of its own, close at the very end, and have no line start left of it."
    : "";
}
