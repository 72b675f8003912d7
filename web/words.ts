import { nounFor } from "../src/notation/words.js";

/** Formats a count and its noun, with thousands separators, which the service's text answers do not use. */
export function plural(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${nounFor(count, noun)}`;
}

/** Ends every line with a line break, because the service warns about a drawing that has none. */
export function asText(lines: readonly string[]): string {
  return lines.map((line) => `${line}\n`).join("");
}

/** Returns the object or list that a text holds, if it is JSON. */
export function parseJson(text: string): object | undefined {
  try {
    const value: unknown = JSON.parse(text);
    return value instanceof Object ? value : undefined;
  } catch {
    return undefined;
  }
}
