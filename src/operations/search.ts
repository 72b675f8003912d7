// What the long searches share.
import type { Envelope } from "../../schemas/common.js";
import type { StopReason } from "../core/budget.js";
import type { Warnings } from "../read/warnings.js";
import type { Verdict } from "./operation.js";

/** Says why a search stopped early, if it did. `when` ends the sentence, as "before the count was finished" does. */
export function warnOfStop(reason: StopReason | undefined, when: string, warnings: Warnings): void {
  if (reason === "effort") warnings.add("effort_spent", `The effort ran out ${when}.`);
  if (reason === "memory")
    warnings.add(
      "memory_spent",
      `The memory ran out ${when}. More effort will not help unless GRIDWALK_SEARCH_MEMORY_BYTES is raised too.`,
    );
  if (reason === "width")
    warnings.add(
      "memory_spent",
      `The memory ran out ${when}. The board is too wide for the largest tables that a count can keep on this machine, so no higher effort or setting will help.`,
    );
}

/** A count that was asked for and not finished leaves the question open too. */
export function verdictOfSearch(
  { exists, warnings }: Envelope & { exists: boolean | null },
  count: string | null | undefined,
  line: string,
): Verdict {
  if (exists !== null && count !== null) return { yes: exists, line };
  const mayHelp = warnings.some(({ code }) => code === "effort_spent");
  return { yes: null, line, hint: mayHelp ? "The effort ran out. A higher --effort searches for longer." : undefined };
}
