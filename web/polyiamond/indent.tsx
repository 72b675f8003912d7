import type { VNode } from "preact";
import { EditButton } from "../page/controls.js";
import { parseJson } from "../words.js";

/** An odd indent that came with a paste turns every triangle over, and so makes another shape. */
export function IndentNotice({ text }: { text: string }): VNode | null {
  const lines = text.split("\n");
  const indents = lines.flatMap((line) => (line.includes("*") ? line.length - line.trimStart().length : []));
  const indent = Math.min(...indents);
  if (indent % 2 !== 1 || parseJson(text)) return null;
  const plain = lines.map((line) => (line.startsWith(" ".repeat(indent)) ? line.slice(indent) : line));
  return (
    <p class="notice indent">
      Every row is indented by {indent}. If that is no part of the map, every triangle is upside down.{" "}
      <EditButton change={{ text: plain.join("\n") }}>Remove the indent</EditButton>
    </p>
  );
}
