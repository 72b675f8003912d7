// A stored format: every later release must open what this one keeps. docs/playground.md states it.
import { choicesOf, hasTextAndChoices } from "../choices.js";
import type { Draft } from "../puzzle.js";
import { isUnshown } from "./files.js";
import { DraftHistory } from "./history.js";
import { toast } from "./toast.js";

/** Of the steps on each side of the current one. */
const MOST_STEPS = 30;
const MOST_CHARACTERS = 150_000;

/** A window has its own work. A new one starts from the last change in any. */
export type Shelf = "sessionStorage" | "localStorage";

let hasWarned = false;

function keyOf(puzzle: string): string {
  return `gridwalk.v1.${puzzle}`;
}

export function hasOwnWork(puzzle: string): boolean {
  return read("sessionStorage", puzzle) !== undefined;
}

export function loadWork(puzzle: string): DraftHistory | undefined {
  return read("sessionStorage", puzzle) ?? read("localStorage", puzzle);
}

export function keepWork(puzzle: string, { steps, at }: DraftHistory, shelves: Shelf[]): void {
  const before = nearest(steps.slice(0, at).reverse()).reverse();
  const kept = [...before, steps[at], ...nearest(steps.slice(at + 1))];
  const json = JSON.stringify({ steps: kept.map(storedFormOf), at: before.length });
  try {
    for (const shelf of shelves) window[shelf].setItem(keyOf(puzzle), json);
  } catch {
    if (!hasWarned) toast("This browser does not let the page keep your work. A link holds it.");
    hasWarned = true;
    // Older work would come back in place of the address's.
    if (hasOwnWork(puzzle)) sessionStorage.removeItem(keyOf(puzzle));
  }
}

function nearest(steps: Draft[]): Draft[] {
  let size = 0;
  return steps.slice(0, MOST_STEPS).filter(({ text }) => (size += text.length) <= MOST_CHARACTERS);
}

function storedFormOf(draft: Draft): Draft {
  const { text, isPieceLent, file, lostFile } = draft;
  return { text, ...choicesOf(draft), isPieceLent, lostFile: isUnshown(draft) ? file?.name : lostFile };
}

/** Undefined where storage is forbidden, or holds nothing in this format. */
function read(shelf: Shelf, puzzle: string): DraftHistory | undefined {
  try {
    const stored = window[shelf].getItem(keyOf(puzzle)) ?? "";
    const { steps, at } = JSON.parse(stored) as { steps: Record<string, unknown>[]; at: number };
    if (!steps.every(hasTextAndChoices) || !Number.isInteger(at) || !(at in steps)) return undefined;
    return new DraftHistory(steps.map(storedFormOf), at);
  } catch {
    return undefined;
  }
}
