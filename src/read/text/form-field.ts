import { GridwalkError } from "../../core/errors.js";
import { quote } from "../../notation/words.js";

/** The value of a form whose one field is `board` or `map`, as an HTML form or curl's --data-urlencode sends it. */
export function findFormField(content: string): string | undefined {
  if (!/^(?:\w+=[^&\s]{0,200}&){0,9}(?:board|map)=/.test(content)) return undefined;
  const second = /(?:^(?!board=|map=)|&)([^&=\s]+)=?/.exec(content);
  if (second === null) return new URLSearchParams(content).values().next().value;
  // Encoding leaves no line break, so this is a file with a title.
  if (content.trimEnd().includes("\n")) return undefined;
  const cause = `A form has one field, board or map, and this one also has ${quote(second[1])}.`;
  throw new GridwalkError("invalid_request", { cause, remedies: [["Options go in the query string."]] });
}
