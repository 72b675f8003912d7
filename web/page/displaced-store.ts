// Keeps the work that a link or another tab took the place of, outside the limit of Undo.
import type { Puzzle, TabState } from "../puzzle.js";
import { readSteps, type StoredSteps, toStoredStep, writeSteps } from "./storage.js";

const MAX_KEPT = 10;
const keyOf = ({ name }: Puzzle): string => `gridwalk.displaced.v2.${name}`;

export function readDisplaced(puzzle: Puzzle): StoredSteps {
  return readSteps("localStorage", keyOf(puzzle)) ?? { steps: [] };
}

export function writeDisplaced(puzzle: Puzzle, kept: StoredSteps): void {
  writeSteps("localStorage", keyOf(puzzle), kept);
}

/** A drawing that came from a link may be the user's own bookmark, so it is kept too. But it is the first to make room. */
export function keepDisplaced(puzzle: Puzzle, state: TabState, linkText: string): void {
  const kept = readDisplaced(puzzle);
  const notOwn = [linkText, "", puzzle.blank.text, ...puzzle.examples.map(({ text }) => text)];
  const isOwn = state.attempt !== undefined || !notOwn.includes(state.text);
  const others = kept.steps.filter(
    ({ text, attempt }) => text !== state.text || String(attempt) !== String(state.attempt),
  );
  const steps = isOwn ? [...others, { ...toStoredStep(state), isLink: state.text === kept.linkText }] : kept.steps;
  const firstLink = steps.findIndex(({ isLink }) => isLink);
  if (steps.length > MAX_KEPT) steps.splice(Math.max(0, firstLink), 1);
  writeDisplaced(puzzle, { linkText, steps });
}
