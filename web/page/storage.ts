// Browsers keep this data, so every later release must open what this one stores. See docs/playground.md.
import { choicesOf, hasTextAndChoices, laterChoicesOf } from "../choices.js";
import type { TabState } from "../puzzle.js";
import { noSearch } from "./state.js";
import { hasHiddenFile } from "./files.js";
import { UndoHistory } from "./history.js";
import { toast } from "./toast.js";

/** At most this many steps, and this many characters, are stored on each side of the current step. */
const MAX_STEPS = 30;
const MAX_CHARACTERS = 150_000;

/** The last states of this many other windows are kept for the next new window. */
const MAX_OTHER_WINDOWS = 3;

/** Each window keeps its own work in sessionStorage. A new window starts from localStorage, which all of them write. */
type StorageArea = "sessionStorage" | "localStorage";
/** The choices that came with version 2 are kept apart, so that the rest is still a step of version 1. */
type Stored = TabState & { isForeign?: boolean; v2?: object };

/** This maps each puzzle to the text that this window last wrote to localStorage. */
const sharedTexts = new Map<string, string>();
let hasWarned = false;

function keyOf(puzzle: string): string {
  return `gridwalk.v1.${puzzle}`;
}

export function hasOwnWork(puzzle: string): boolean {
  return read("sessionStorage", puzzle) !== undefined;
}

export function loadWork(puzzle: string): UndoHistory | undefined {
  const work = read("sessionStorage", puzzle) ?? read("localStorage", puzzle);
  return work && new UndoHistory(work.steps.map(stateOfStored), work.at);
}

/** Stores a tab's history for this window and, if `isShared`, for new windows too. */
export function saveWork(puzzle: string, { steps, at }: UndoHistory, isShared: boolean): void {
  const before = nearest(steps.slice(0, at).reverse()).reverse().map(storedFormOf);
  const rest = [steps[at], ...nearest(steps.slice(at + 1))].map(storedFormOf);
  const write = (area: StorageArea, earlier: Stored[], later: Stored[]): void => {
    window[area].setItem(keyOf(puzzle), JSON.stringify({ steps: [...earlier, ...later], at: earlier.length }));
  };
  try {
    write("sessionStorage", before, rest);
    if (!isShared) return;
    write(
      "localStorage",
      [...before, ...otherWindowsStates(puzzle, steps)],
      rest.with(0, storedFormOf({ ...steps[at], ...noSearch })),
    );
    sharedTexts.set(puzzle, rest[0].text);
  } catch {
    if (!hasWarned) toast("This browser does not let the page keep your work. A link holds it.");
    hasWarned = true;
    // If the older work stayed, a reload would restore it in place of the newer work in the address.
    if (hasOwnWork(puzzle)) sessionStorage.removeItem(keyOf(puzzle));
  }
}

/** Returns the states at which other windows left off, which this window must not overwrite. */
function otherWindowsStates(puzzle: string, own: TabState[]): Stored[] {
  const known = new Set([sharedTexts.get(puzzle), ...own.map(({ text }) => text)]);
  const { steps = [], at } = read("localStorage", puzzle) ?? {};
  return steps
    .filter(({ text, isForeign }, i) => (isForeign === true || i === at) && !known.has(text))
    .slice(-MAX_OTHER_WINDOWS)
    .map((state) => ({ ...state, isForeign: true }));
}

function nearest(steps: TabState[]): TabState[] {
  let size = 0;
  return steps.slice(0, MAX_STEPS).filter(({ text }) => (size += text.length) <= MAX_CHARACTERS);
}

export function storedFormOf(state: TabState): Stored {
  const { text, isPieceLent, file, lostFile } = state;
  return {
    text,
    ...choicesOf(state, 1),
    isPieceLent,
    lostFile: hasHiddenFile(state) ? file?.name : lostFile,
    v2: laterChoicesOf(state),
  };
}

export function stateOfStored(stored: Stored): TabState {
  const { text, isPieceLent, lostFile, v2 } = stored;
  return { text, ...choicesOf(stored, 1), ...choicesOf({ ...v2 }), isPieceLent, lostFile };
}

/** Returns undefined if storage is forbidden, or holds nothing in this format. */
function read(area: StorageArea, puzzle: string): { steps: Stored[]; at: number } | undefined {
  try {
    const stored = window[area].getItem(keyOf(puzzle)) ?? "";
    const { steps, at } = JSON.parse(stored) as { steps: Record<string, unknown>[]; at: number };
    if (!steps.every((step) => hasTextAndChoices(step, 1)) || !Number.isInteger(at) || !(at in steps)) return undefined;
    return { steps, at };
  } catch {
    return undefined;
  }
}
