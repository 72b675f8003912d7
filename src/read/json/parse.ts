import { type JSONVisitor, printParseErrorCode, visit } from "jsonc-parser";
import { GridwalkError } from "../../core/errors.js";
import { quote } from "../../notation/words.js";
import type { Text } from "../text/text.js";
import { endOfString, prescanJson } from "./prescan.js";

const expectations: Record<string, string | undefined> = {
  ValueExpected: "a value",
  PropertyNameExpected: "a field's name in double quotes",
  ColonExpected: "a colon",
  CommaExpected: "a comma",
  CloseBraceExpected: "a closing }",
  CloseBracketExpected: "a closing ]",
  EndOfFileExpected: "to end",
};

const stringFaults: Record<string, string | undefined> = {
  UnexpectedEndOfString: "This string does not end on its line. Write a line break as \\n, and a backslash as \\\\.",
  InvalidEscapeCharacter: "This string holds a backslash that escapes nothing. Write a backslash as \\\\.",
  InvalidUnicode: "This string holds a \\u without four hex digits. Write a backslash as \\\\.",
  InvalidCharacter: "This string holds a raw tab or control character. Use spaces.",
};

/** Whether a text starts as a list or an object does, or is one string on one line. */
export function looksLikeJson(content: string): boolean {
  const start = content.search(/[^ \t\n]/);
  if (content[start] !== '"') return content[start] === "[" || content[start] === "{";
  const string = content.slice(start).trimEnd();
  return endOfString(string, 0) === string.length - 1 && !string.includes("\n");
}

/** Parses within the limits on JSON. A text that does not parse is refused, or gives undefined if it `isOtherForm`. */
export function parseJson(text: Text, maxSquares: number, isOtherForm?: () => boolean): unknown {
  const repeatedKey = prescanJson(text, maxSquares);
  let value: unknown;
  try {
    value = JSON.parse(text.content);
  } catch {
    return isOtherForm?.() ? undefined : throwSyntaxError(text);
  }
  if (repeatedKey) throw repeatedKey;
  return value;
}

/** JSON.parse does not always say where it stopped, so a second parser is asked. */
function throwSyntaxError(text: Text): never {
  const onError: JSONVisitor["onError"] = (code, offset, length) => {
    const name = printParseErrorCode(code);
    const found = text.content.slice(offset, offset + length);
    const expected = expectations[name];
    let detail =
      stringFaults[name] ?? `JSON has no ${quote(found)}. Numbers are plain, and strings take double quotes.`;
    if (expected !== undefined) detail = `JSON needs ${expected} here, but ${found ? `has ${quote(found)}` : "ends"}.`;
    throw text.fault(found ? offset : text.content.trimEnd().length, detail, "invalid_json");
  };
  visit(text.content, { onError }, { disallowComments: true });
  throw new GridwalkError("invalid_json", "The input starts like JSON, but does not parse.");
}
