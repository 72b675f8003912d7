import { nounFor } from "../src/notation/words.js";

/** With its digits in groups, which text for programs does not have. */
export function plural(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${nounFor(count, noun)}`;
}

/** Each line with its line break: the service doubts a drawing that has none. */
export function asText(lines: readonly string[]): string {
  return lines.map((line) => `${line}\n`).join("");
}
