// Browsers keep this data, so every later release must open what this one stores. See docs/playground.md.
import { choicesOf, hasTextAndChoices } from "../choices.js";
import type { TabState } from "../puzzle.js";
import { hasHiddenFile } from "./files.js";

/** `isForeign` marks a step at which another window left off. */
export type StoredStep = TabState & { isForeign?: boolean };

/** Returns the part of a state that is stored. A file is not, so only its name is kept. */
export function toStoredStep(state: TabState): StoredStep {
  const { text, isPieceLent, file, lostFile } = state;
  return { text, ...choicesOf(state), isPieceLent, lostFile: hasHiddenFile(state) ? file?.name : lostFile };
}

/** Each window keeps its own work in sessionStorage. A new window starts from localStorage, which all of them write. */
export type StorageArea = "sessionStorage" | "localStorage";

/** Reads the steps under a key such as `gridwalk.v2.leaper`, or else those of version 1. It returns undefined if there are none. */
export function readSteps(
  area: StorageArea,
  key: string,
): { steps: StoredStep[]; at?: number; linkText?: string } | undefined {
  try {
    const json = window[area].getItem(key) ?? window[area].getItem(toVersion1(key)) ?? "";
    const stored = JSON.parse(json) as { steps: { v2?: object }[] };
    // Version 1 has some of a step's choices in its object `v2`.
    const steps = stored.steps.map(({ v2, ...step }): Record<string, unknown> => ({ ...step, ...v2 }));
    return steps.every(hasTextAndChoices) ? { ...stored, steps } : undefined;
  } catch {
    // Storage is forbidden, or holds nothing in this format.
    return undefined;
  }
}

/** Replaces what is stored, of either version. It throws, and changes nothing, if the browser refuses. */
export function writeSteps(
  area: StorageArea,
  key: string,
  value: { steps: StoredStep[]; at?: number; linkText?: string },
): void {
  window[area].setItem(key, JSON.stringify(value));
  window[area].removeItem(toVersion1(key));
}

export function removeSteps(area: StorageArea, key: string): void {
  for (const name of [key, toVersion1(key)]) window[area].removeItem(name);
}

function toVersion1(key: string): string {
  return key.replace(".v2.", ".v1.");
}
