import type { Warnings } from "../warnings.js";
import { dropTitle } from "../title.js";
import { FENCE, hasWord } from "./line-kinds.js";
import type { Text } from "./text.js";

/**
 * What lies inside a Markdown fence, less the fence's own indent. Words above the fence are a title.
 * Text with anything else outside its fence stays as it is, to be refused.
 */
export function withoutFence(text: Text, warnings: Warnings): Text {
  const content = text.content.trimEnd();
  if (!content.endsWith("```") && !content.endsWith("~~~")) return text;
  const first = text.firstLines().find(({ sample }) => FENCE.test(sample) || !hasWord(sample));
  const opening = first && FENCE.exec(first.sample);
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
