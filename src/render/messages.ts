import stringWidth from "fast-string-width";
import type { Warning } from "../../schemas/common.js";
import { type Problem, problemStatuses, statusPhrases } from "../../schemas/problem.js";
import { type OptionMention, optionOf, type Refusal } from "../core/errors.js";
import { escapeControls, quote } from "../notation/words.js";

export function warningLine({ code, detail }: Warning): string {
  return `warning: ${code}: ${detail}`;
}

/** How one front end writes an option in a sentence. The playground has controls instead, and words its own remedies. */
export type OptionStyle = (mention: OptionMention) => string;

export const asQuery: OptionStyle = ({ option, value }) =>
  value === undefined ? quote(option) : `${option}=${String(value)}`;

export const asFlag: OptionStyle = ({ option, value = true }) => {
  const flag = `--${option.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
  return value === true ? flag : `${flag} ${String(value)}`;
};

/** For the library and a batch's lines. The library has a function for each format in place of that option. */
export const asField: OptionStyle = ({ option, value }) => {
  if (value === undefined) return quote(option);
  if (option === "format") return value === "svg" ? "renderSvg" : "the function that returns the answer itself";
  return `"${option}": ${JSON.stringify(value)}`;
};

/** The whole message: the cause, the setting behind any limit, and the remedies. */
export function detailOf({ cause, limit, remedies = [] }: Refusal, style: OptionStyle): string {
  return [
    cause,
    ...(limit?.setting ? [`The setting ${limit.setting} changes that.`] : []),
    ...remedies.map((remedy) => remedy.map((part) => (typeof part === "string" ? part : style(part))).join("")),
  ].join(" ");
}

/** A problem with no `type` has the status phrase as its title (RFC 9457, section 4.2.1). */
export function toProblem(refusal: Refusal, style: OptionStyle): Omit<Problem, "requestId"> {
  const { code, cause, limit, place } = refusal;
  const status = problemStatuses[code];
  const detail = detailOf(refusal, style);
  return { title: statusPhrases[status], status, code, detail, cause, option: optionOf(refusal), limit, ...place };
}

/** An error for a terminal: its message, then the line at fault with a caret under the place. */
export function errorLines(refusal: Refusal, style: OptionStyle): string[] {
  const { code, place, excerpt } = refusal;
  const message = detailOf(refusal, style);
  if (place === undefined || !("line" in place)) return [`error: ${code}: ${message}`];
  const lines = [`error: ${code} at line ${place.line}, column ${place.column}: ${message}`];
  if (excerpt === undefined) return lines;
  const before = escapeControls(excerpt.before);
  return [...lines, before + escapeControls(excerpt.after), `${" ".repeat(stringWidth(before))}^`];
}
