// The page's words for a problem or a warning. The service's `detail` advises people who set options at a shell, so
// the page shows the problem's `cause` instead, and adds advice on its own controls.
import type { Warning } from "../../schemas/common.js";
import type { Problem } from "../../schemas/problem.js";
import { problemHeadlines } from "../../src/notation/problems.js";
import { ProblemError } from "../api.js";
import { plural } from "../words.js";

export function headlineOf({ code, pointer }: Problem): string {
  if (code === "invalid_request") return pointer === undefined ? "That choice does not fit" : "The JSON cannot be read";
  if (code === "upload_timeout") return "The text took too long to send";
  return code === "timeout" ? "The service ran out of time" : problemHeadlines[code];
}

export function describeProblem({ code, cause, option, pointer, limit }: Problem): string {
  if (code === "timeout" && limit)
    return `This service gives a question at most ${plural(Math.ceil(limit.value / 1000), "second")}. The gridwalk command has no such limit.`;
  if (option !== "marks") return cause;
  const isChoiceAtFault = code === "invalid_request" && pointer === undefined;
  return `${cause} ${isChoiceAtFault ? "Turn the signs off." : "For a diagram, choose the signs that are squares."}`;
}

export function describeError(error: unknown): string {
  return error instanceof ProblemError ? describeProblem(error.problem) : (error as Error).message;
}

export function describeWarning({ code, detail }: Warning): string {
  if (code === "spaced_diagram")
    return "The spaces between the signs were read as places with no square. If they are only for looks, remove them.";
  if (code === "moves_ignored")
    return "The board is empty, so the moves that need other pieces or a game are left out.";
  return code === "no_line_break" ? "The text has no line break, and was read as one line." : detail;
}
