// Words what the searches for tours and for tilings have in common.
import type { Envelope } from "../../schemas/common.js";

type Outcome = Envelope & { exists: boolean | null; reason: { code: string } | null };

export function describeStop({ warnings }: Outcome): string {
  return warnings.some(({ code }) => code === "memory_spent") ? "The memory ran out" : "The effort ran out";
}

/** `count` is undefined if none was asked for, and null if it was not finished. */
export function searchVerdict({ exists, reason }: Outcome, found: string, count?: string | null): string {
  if (exists === null) return "undecided";
  if (reason !== null) return `none (${reason.code})`;
  return count === undefined ? found : `${found}, ${count ?? "not all"} counted`;
}
