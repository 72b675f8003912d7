import type { RefObject, VNode } from "preact";
import type { Warning } from "../../schemas/common.js";
import type { Problem } from "../../schemas/problem.js";
import { NoResponseError } from "../api.js";
import type { Finding, VerdictText } from "../puzzle.js";
import { parseJson } from "../words.js";
import { describeProblem, headlineOf } from "./messages.js";
import { selectCharacter } from "./text-box.js";
import type { Asked } from "./use-request.js";

/** An excerpt shows this many characters on each side of an error. */
const CONTEXT = 18;

export function undecided(sought: string): Finding {
  const summary = `No ${sought} was found in the time, and none was ruled out.`;
  return { tone: "plain", headline: "Undecided", summary, isUndecided: true };
}

export function isEffortSpent({ warnings }: { warnings: readonly Warning[] }): boolean {
  return warnings.some(({ code }) => code === "effort_spent");
}

export function Verdict({ tone, headline, summary }: VerdictText): VNode {
  return (
    <>
      <h3 class={`headline ${tone}`}>{headline}</h3>
      <p>{summary}</p>
    </>
  );
}

interface InText {
  text: string;
  /** With the text box, a button goes to the place of an error. */
  area?: RefObject<HTMLTextAreaElement | null>;
}

export function Failure({ asked: { error, problem, retry }, ...inText }: InText & { asked: Asked<unknown> }): VNode {
  return (
    <>
      <Verdict tone="no" {...describeFailure(error, problem)} />
      {problem && <Place problem={problem} {...inText} />}
      {(problem === undefined || (problem.status >= 500 && problem.code !== "busy")) && (
        <button class="retry" type="button" onClick={retry}>
          Try again
        </button>
      )}
    </>
  );
}

function describeFailure(error: unknown, problem?: Problem): Omit<VerdictText, "tone"> {
  if (error instanceof NoResponseError) return { headline: "The service is not answering", summary: error.message };
  if (problem === undefined) return { headline: "The answer cannot be shown", summary: String(error) };
  if (problem.code === "busy")
    return { headline: "The service is busy", summary: "The page will ask again in a moment." };
  return { headline: headlineOf(problem), summary: describeProblem(problem) };
}

function Place({ problem: { line, column, pointer }, text, area }: InText & { problem: Problem }): VNode | null {
  if (line === undefined || column === undefined)
    return pointer ? (
      <p>
        In the JSON at <code>{pointer}</code>
      </p>
    ) : null;
  const place = `line ${line}, column ${column}`;
  if (text === "" || area === undefined) return <p>At {place}.</p>;
  // For valid JSON, the service counts lines and columns within the map or board string, not within the text box.
  if (parseJson(text)) return <p>At {place} of the text within the JSON.</p>;
  const characters = Array.from(text.split("\n").at(line - 1) ?? "");
  const at = column - 1;
  return (
    <>
      <pre class="excerpt">
        <span>{`${line} │ ${at > CONTEXT ? "…" : ""}`}</span>
        {characters.slice(Math.max(0, at - CONTEXT), at).join("")}
        <mark>{characters.at(at) ?? " "}</mark>
        {characters.slice(column, column + CONTEXT).join("")}
      </pre>
      <button
        type="button"
        onClick={() => {
          selectCharacter(area.current, { line, column });
        }}
      >
        Go to {place}
      </button>
    </>
  );
}
