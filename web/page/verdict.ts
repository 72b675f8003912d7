import type { Position } from "../../schemas/common.js";
import type { Problem } from "../../schemas/problem.js";
import { Absence, Refusal } from "../api.js";
import { type Child, html } from "../dom.js";
import type { Verdict } from "../puzzle.js";
import { headlineOf, reword } from "./rewording.js";

/** Characters shown on each side of a fault. */
const CONTEXT = 18;

export function describeVerdict({ tone, headline, summary }: Verdict): Child[] {
  return [html("h3", { class: `headline ${tone}` }, headline), html("p", {}, summary)];
}

export function describeFailure(error: unknown, text: string): Child[] {
  const say = (headline: string, summary: string): Child[] => describeVerdict({ tone: "no", headline, summary });
  const retry = html("button", { type: "button", "data-retry": "" }, "Try again");
  if (error instanceof Absence) return [...say("The service is not answering", error.message), retry];
  if (!(error instanceof Refusal)) return [...say("The answer cannot be shown", String(error)), retry];
  const { problem } = error;
  if (problem.code === "busy") return say("The service is busy", "The page will ask again in a moment.");
  return [
    ...say(headlineOf(problem), reword(problem.detail)),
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
  return [
    excerpt(text, { line, column }),
    html("button", { type: "button", "data-place": `${line},${column}` }, `Go to ${place}`),
  ];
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

/** In JSON that parses, the service counts lines and columns within its map or board, not within the box. */
function isJson(text: string): boolean {
  try {
    return typeof JSON.parse(text) === "object";
  } catch {
    return false;
  }
}
