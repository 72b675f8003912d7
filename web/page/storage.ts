// Keeps each tab's history of steps over a reload, and for new windows.
// Browsers keep this data, so every later release must open what this one stores. See docs/stored-formats.md.
import type { TabState } from "../puzzle.js";
import { choicesOf, hasTextAndChoices } from "../choices.js";
import { noSearch } from "./state.js";
import { UndoHistory } from "./history.js";
import { toast } from "./toast.js";
import { hasHiddenFile } from "./files.js";

/** `isForeign` marks a step at which another window left off, and `isLink` a displaced one that itself came from a link. */
export type StoredStep = TabState<never> & { isForeign?: boolean; isLink?: boolean };

export interface StoredSteps {
  steps: StoredStep[];
  /** In a tab's history, this is the index of the current step. */
  at?: number;
  /** Among the displaced drawings, this is the text of the last link. */
  linkText?: string;
}

/** Returns the part of a state that is stored. A file is not, so only its name is kept. */
export function toStoredStep(state: TabState): StoredStep {
  const { text, isPieceLent, file, lostFile } = state;
  return { text, ...choicesOf(state), isPieceLent, lostFile: hasHiddenFile(state) ? file?.name : lostFile };
}

/** Each window keeps its own work in sessionStorage. A new window starts from localStorage, which all of them write. */
export type StorageArea = "sessionStorage" | "localStorage";

/** Reads the steps under a key such as `gridwalk.v2.leaper`. It returns undefined if there are none. */
export function readSteps(area: StorageArea, key: string): StoredSteps | undefined {
  try {
    const stored = JSON.parse(window[area].getItem(key) ?? "") as { steps: Record<string, unknown>[] };
    const { steps } = stored;
    return steps.every(hasTextAndChoices) ? { ...stored, steps } : undefined;
  } catch {
    // Storage is forbidden, or holds nothing in this format.
    return undefined;
  }
}

/** Says whether the browser took them. If it did not, what was stored stays. */
export function writeSteps(area: StorageArea, key: string, value: StoredSteps): boolean {
  try {
    window[area].setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** At most this many steps, and this many characters, are stored on each side of the current step. */
const MAX_STEPS = 30;
const MAX_CHARACTERS = 150_000;

/** The last states of this many other windows are kept for the next new window. */
const MAX_OTHER_WINDOWS = 3;

/** This maps each puzzle to the text that this window last wrote to localStorage. */
const sharedTexts = new Map<string, string>();
let hasWarned = false;

function keyOf(puzzle: string): string {
  return `gridwalk.v2.${puzzle}`;
}

export function hasOwnWork(puzzle: string): boolean {
  return read("sessionStorage", puzzle) !== undefined;
}

export function loadWork<Model>(puzzle: string): UndoHistory<Model> | undefined {
  const work = read("sessionStorage", puzzle) ?? read("localStorage", puzzle);
  return work && new UndoHistory<Model>(work.steps.map(toStoredStep), work.at);
}

/** Stores a tab's history for this window and, if `isShared`, for new windows too. */
export function saveWork(puzzle: string, { steps, at }: UndoHistory, isShared: boolean): void {
  const before = nearest(steps.slice(0, at).reverse()).reverse().map(toStoredStep);
  const rest = [steps[at], ...nearest(steps.slice(at + 1))].map(toStoredStep);
  const write = (area: StorageArea, earlier: StoredStep[], later: StoredStep[]): boolean => {
    const isWritten = writeSteps(area, keyOf(puzzle), { steps: [...earlier, ...later], at: earlier.length });
    if (!isWritten && !hasWarned) toast("This browser does not let the page keep your work. A link holds it.");
    hasWarned ||= !isWritten;
    return isWritten;
  };
  // If the older work stayed, a reload would restore it in place of the newer work in the address.
  if (!write("sessionStorage", before, rest) && hasOwnWork(puzzle)) sessionStorage.removeItem(keyOf(puzzle));
  if (!isShared) return;
  const current = toStoredStep({ ...steps[at], ...noSearch });
  if (write("localStorage", [...before, ...otherWindowsStates(puzzle, steps)], rest.with(0, current)))
    sharedTexts.set(puzzle, current.text);
}

/** Returns the states at which other windows left off, which this window must not overwrite. */
function otherWindowsStates(puzzle: string, own: TabState[]): StoredStep[] {
  const known = new Set([sharedTexts.get(puzzle), ...own.map(({ text }) => text)]);
  const { steps = [], at } = read("localStorage", puzzle) ?? {};
  return steps
    .filter(({ text, isForeign }, i) => (isForeign === true || i === at) && !known.has(text))
    .slice(-MAX_OTHER_WINDOWS)
    .map((state) => ({ ...state, isForeign: true }));
}

function nearest(steps: TabState[]): TabState[] {
  let size = 0;
  return steps.slice(0, MAX_STEPS).filter(({ text }) => {
    size += text.length;
    return size <= MAX_CHARACTERS;
  });
}

function read(area: StorageArea, puzzle: string): { steps: StoredStep[]; at: number } | undefined {
  const { steps = [], at = NaN } = readSteps(area, keyOf(puzzle)) ?? {};
  return Number.isInteger(at) && at in steps ? { steps, at } : undefined;
}
