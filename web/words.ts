export function plural(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** Each line with its line break: the service doubts a drawing that has none. */
export function asText(lines: readonly string[]): string {
  return lines.map((line) => `${line}\n`).join("");
}
