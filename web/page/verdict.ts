import type { Position } from "../../schemas/common.js";
import type { Problem } from "../../schemas/problem.js";
import { NoResponseError, ProblemError } from "../api.js";
import { button, type Child, html } from "../dom.js";
import type { VerdictText } from "../puzzle.js";
import { describeProblem, headlineOf } from "./messages.js";

/** An excerpt shows this many characters on each side of an error. */
const CONTEXT = 18;

export function undecided(sought: string): VerdictText {
  const summary = `No ${sought} was found in the time, and none was ruled out.`;
  return { tone: "plain", headline: "Undecided", summary };
}

export function describeVerdict({ tone, headline, summary }: VerdictText): Child[] {
  return [html("h3", { class: `headline ${tone}` }, headline), html("p", {}, summary)];
}

export function describeFailure(error: unknown, text: string): Child[] {
  const say = (headline: string, summary: string): Child[] => describeVerdict({ tone: "no", headline, summary });
  const retry = button("Try again", { "data-retry": "" });
  if (error instanceof NoResponseError) return [...say("The service is not answering", error.message), retry];
  if (!(error instanceof ProblemError)) return [...say("The answer cannot be shown", String(error)), retry];
  const { problem } = error;
  if (problem.code === "busy") return say("The service is busy", "The page will ask again in a moment.");
  return [
    ...say(headlineOf(problem), describeProblem(problem)),
    ...describePlace(problem, text),
    problem.status >= 500 && retry,
  ];
}

function describePlace({ line, column, pointer }: Problem, text: string): Child[] {
  if (line === undefined || column === undefined) {
    return pointer ? [html("p", {}, "In the JSON at ", html("code", {}, pointer))] : [];
  }
  const place = `line ${line}, column ${column}`;
  if (text === "") return [html("p", {}, `At ${place}.`)];
  if (isJson(text)) return [html("p", {}, `At ${place} of the text within the JSON.`)];
  return [excerpt(text, { line, column }), button(`Go to ${place}`, { "data-place": `${line},${column}` })];
}

function excerpt(text: string, { line, column }: Position): HTMLElement {
  const characters = Array.from(text.split("\n").at(line - 1) ?? "");
  const at = column - 1;
  return html(
    "pre",
    { class: "excerpt" },
    html("span", {}, `${line} │ ${at > CONTEXT ? "…" : ""}`),
    characters.slice(Math.max(0, at - CONTEXT), at).join(""),
    html("mark", {}, characters.at(at) ?? " "),
    characters.slice(column, column + CONTEXT).join(""),
  );
}

/** For valid JSON, the service counts lines and columns within the map or board string, not within the text box. */
function isJson(text: string): boolean {
  try {
    return typeof JSON.parse(text) === "object";
  } catch {
    return false;
  }
}
