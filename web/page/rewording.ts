// The service words its messages for people at a shell. The page has no options, settings or schemas to speak of.
import type { Problem } from "../../schemas/problem.js";
import { problemHeadlines } from "../../src/notation/problems.js";

const rewrites: [RegExp, string][] = [
  [/^The option "(?:leap|piece)"/, "The piece"],
  [/^The option "pieces"/, "The set"],
  [/^The option "marks" is for a diagram/, "Signs can be chosen only in a diagram"],
  [/^The option "marks"/, "The choice of signs"],
  [/ Repeat the option for several\.$/, ""],
  [/Set marks to (?=the \w+ that are squares\.)/, "Choose "],
  [/set marks to (?=(?:the \w+|those) that are squares\.|a dot\.)/, "choose "],
  [/set marks\./, "choose the signs that are squares."],
  [/ It holds none of the marks,/, " It holds none of the chosen signs,"],
  [/ \(GRIDWALK_\w+\)/, ""],
  [/^(A|The) body\b/, "$1 text"],
  [/ (?:A shell eats|curl -d|JSON without include|To try a piece of your own) .*$/, ""],
  [/ (?:A limit lower than|A lower limit|An effort lower than|The gridwalk command) .*$/, ""],
  [/(?<=^|\. )Send /, "Give "],
  [/, or send /, ", or give "],
];

export function reword(detail: string): string {
  return rewrites.reduce((text, [phrase, replacement]) => text.replace(phrase, replacement), detail);
}

export function headlineOf({ code, pointer }: Problem): string {
  if (code === "invalid_request") return pointer === undefined ? "That choice does not fit" : "The JSON cannot be read";
  if (code === "upload_timeout") return "The text took too long to send";
  return code === "timeout" ? "The service ran out of time" : problemHeadlines[code];
}
