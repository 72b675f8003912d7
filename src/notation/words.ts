const QUOTED_LENGTH = 40;

/** Escapes every character that could steer a terminal, hide itself or break an XML document. */
export function escapeControls(text: string): string {
  return text.replace(/(?! )[\p{C}\p{Z}]/gu, (character) => {
    if (character === "\t") return "\\t";
    if (character === "\n") return "\\n";
    return `\\u{${(character.codePointAt(0) ?? 0).toString(16)}}`;
  });
}

/** The caller's own text, short and safe enough to stand in a message. */
export function quote(text: string): string {
  const shown = text.length > QUOTED_LENGTH ? `${text.slice(0, QUOTED_LENGTH)}…` : text;
  const mark = shown.includes('"') ? "'" : '"';
  return mark + escapeControls(shown) + mark;
}

export function nounFor(count: number, noun: string): string {
  return count === 1 ? noun : `${noun}s`;
}

export function plural(count: number, noun: string): string {
  return `${count} ${nounFor(count, noun)}`;
}

/** "a, b or c" */
export function listed(items: readonly string[], conjunction: "and" | "or"): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1) ?? ""}`;
}
