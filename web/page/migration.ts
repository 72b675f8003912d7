// Links of versions 1 and 2, and stored work of version 1, have number puzzles under "leaper" and tilings under "polyiamond".
// This finds the tab where each belongs.
import type { LeaperAnswer } from "../../schemas/leaper.js";
import type { OutlineAnswer } from "../../schemas/tiling.js";
import { Client } from "../api.js";
import type { Saved } from "../link.js";
import { readSteps, type StorageArea, type StoredStep, writeSteps } from "./storage.js";
import { NO_REPLY_MS } from "./use-request.js";

const newTabs = { leaper: "numbers", polyiamond: "tiling", descent: undefined };

/** Only the service can tell what a text holds. One that it does not read stays where it was. */
export async function migrate<Step extends StoredStep>(puzzle: string, step: Step): Promise<Step & Saved> {
  const { text, marks, search } = step;
  const ask = <Answer>(path: string, options = {}): Promise<Answer | undefined> =>
    new Client(text, AbortSignal.timeout(NO_REPLY_MS)).ask<Answer>({ path, options }).catch(() => undefined);
  if (puzzle === "leaper" && search !== "compare" && search !== "mend") {
    const answer = await ask<LeaperAnswer>("leaper", { marks, limit: 1, include: "cells" });
    const closing = search === "closed" && { search: "tour", closed: true };
    // A number puzzle has no start but its number 1.
    if (answer?.board.clues) return { ...step, ...closing, puzzle: "numbers", from: undefined };
  }
  if (puzzle === "polyiamond") {
    if (search ?? step.pieces ?? step.shapes ?? step.view) return { ...step, puzzle: "tiling" };
    const answer = await ask<OutlineAnswer>("polyiamond/outline");
    if (answer && answer.optional.length + answer.placed.length > 0) return { ...step, puzzle: "tiling" };
  }
  return { ...step, puzzle };
}

export async function migrateStorage(): Promise<void> {
  for (const [puzzle, newTab] of Object.entries(newTabs)) {
    await migrateKey("sessionStorage", "gridwalk", puzzle, newTab);
    await migrateKey("localStorage", "gridwalk", puzzle, newTab);
    await migrateKey("localStorage", "gridwalk.displaced", puzzle, newTab);
  }
}

/** Deals the steps under one old key to its two tabs, before any steps that those have. */
async function migrateKey(area: StorageArea, prefix: string, puzzle: string, newTab?: string): Promise<void> {
  const oldKey = `${prefix}.v1.${puzzle}`;
  const old = readSteps(area, oldKey);
  if (old === undefined) return;
  // Version 1 has some of a step's choices in its object `v2`.
  const flattened = old.steps.map(({ v2, ...step }: StoredStep & { v2?: object }) => ({ ...step, ...v2 }));
  const migrated = await Promise.all(flattened.map((step) => migrate(puzzle, step)));
  // The old steps make room for the new ones, and are put back if there is still none.
  window[area].removeItem(oldKey);
  for (const name of newTab ? [puzzle, newTab] : [puzzle]) {
    const key = `${prefix}.v2.${name}`;
    const steps = migrated.filter((step) => step.puzzle === name);
    const later = readSteps(area, key);
    const doneCount = migrated.slice(0, (old.at ?? 0) + 1).filter((step) => step.puzzle === name).length;
    const at = later ? steps.length + (later.at ?? 0) : Math.max(0, doneCount - 1);
    const merged = { ...old, ...later, steps: [...steps, ...(later?.steps ?? [])], at };
    if (steps.length > 0 && !writeSteps(area, key, merged)) writeSteps(area, oldKey, old);
  }
}
