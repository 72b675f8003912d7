// A stored format: every later release must open what this one keeps. docs/playground.md states it.
import { choicesOf, hasTextAndChoices } from "../choices.js";
import type { Draft } from "../puzzle.js";
import { noSearch } from "./drafts.js";
import { isUnshown } from "./files.js";
import { DraftHistory } from "./history.js";
import { toast } from "./toast.js";

/** Of the steps on each side of the current one. */
const MOST_STEPS = 30;
const MOST_CHARACTERS = 150_000;

/** Other windows' last drafts that are kept for the next new window. */
const MOST_FOREIGN = 3;

/** A window has its own work in the first. A new one starts from the last change in any, which is in the second. */
type Shelf = "sessionStorage" | "localStorage";
type Stored = Draft & { isForeign?: boolean };

/** By puzzle, the text that this window last shared. */
const sharedTexts = new Map<string, string>();
let hasWarned = false;

function keyOf(puzzle: string): string {
  return `gridwalk.v1.${puzzle}`;
}

export function hasOwnWork(puzzle: string): boolean {
  return read("sessionStorage", puzzle) !== undefined;
}

export function loadWork(puzzle: string): DraftHistory | undefined {
  const work = read("sessionStorage", puzzle) ?? read("localStorage", puzzle);
  return work && new DraftHistory(work.steps.map(storedFormOf), work.at);
}

/** With `isShared`, a new window will start from it. */
export function keepWork(puzzle: string, { steps, at }: DraftHistory, isShared: boolean): void {
  const before = nearest(steps.slice(0, at).reverse()).reverse().map(storedFormOf);
  const rest = [steps[at], ...nearest(steps.slice(at + 1))].map(storedFormOf);
  const write = (shelf: Shelf, earlier: Stored[], later: Stored[]): void => {
    window[shelf].setItem(keyOf(puzzle), JSON.stringify({ steps: [...earlier, ...later], at: earlier.length }));
  };
  try {
    write("sessionStorage", before, rest);
    if (!isShared) return;
    write("localStorage", [...before, ...foreignDrafts(puzzle, steps)], rest.with(0, { ...rest[0], ...noSearch }));
    sharedTexts.set(puzzle, rest[0].text);
  } catch {
    if (!hasWarned) toast("This browser does not let the page keep your work. A link holds it.");
    hasWarned = true;
    // Older work would come back in place of the address's.
    if (hasOwnWork(puzzle)) sessionStorage.removeItem(keyOf(puzzle));
  }
}

/** Where other windows left off, which this one must not write over. */
function foreignDrafts(puzzle: string, own: Draft[]): Stored[] {
  const known = new Set([sharedTexts.get(puzzle), ...own.map(({ text }) => text)]);
  const { steps = [], at } = read("localStorage", puzzle) ?? {};
  return steps
    .filter(({ text, isForeign }, i) => (isForeign === true || i === at) && !known.has(text))
    .slice(-MOST_FOREIGN)
    .map((draft) => ({ ...draft, isForeign: true }));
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
function read(shelf: Shelf, puzzle: string): { steps: Stored[]; at: number } | undefined {
  try {
    const stored = window[shelf].getItem(keyOf(puzzle)) ?? "";
    const { steps, at } = JSON.parse(stored) as { steps: Record<string, unknown>[]; at: number };
    if (!steps.every(hasTextAndChoices) || !Number.isInteger(at) || !(at in steps)) return undefined;
    return { steps, at };
  } catch {
    return undefined;
  }
}
