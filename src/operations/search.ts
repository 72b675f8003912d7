// What the long searches share.
import type { Refusal, Remedy } from "../core/errors.js";
import type { Verdict } from "./operation.js";

/** A count that was asked for and not finished leaves the question open too. */
export function verdictOfSearch(exists: boolean | null, count: string | null | undefined, line: string): Verdict {
  if (exists !== null && count !== null) return { yes: exists, line };
  return { yes: null, line, hint: "The effort ran out. A higher --effort searches for longer." };
}

export function adviseOnEffort({ code }: Refusal, { effort }: { effort: number }): Remedy[] {
  if (code !== "timeout") return [];
  const useCommand = ["The gridwalk command has no timeout."];
  return effort > 1 ? [["A lower ", { option: "effort" }, " ends the search sooner."], useCommand] : [useCommand];
}
