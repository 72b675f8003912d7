// These pure functions change and compare the states of a tab.
import type { Choices } from "../choices.js";
import type { TabState } from "../puzzle.js";
import { moveLongTextToFile } from "./files.js";

/** Every change ends the current search, unless the change itself names a search. */
export const noSearch: Choices = { search: undefined, effort: undefined, tiling: undefined };

export function applyChange(state: TabState, change: Partial<TabState>): TabState {
  return moveLongTextToFile({
    ...state,
    ...noSearch,
    ...("text" in change && { file: undefined, lostFile: undefined }),
    ...(("text" in change || "marks" in change) && { model: undefined }),
    ...("piece" in change && { isPieceLent: undefined }),
    ...change,
  });
}

/** A change that only starts a search or hides the answer is not recorded as a step to undo. */
export function skipsHistory(change: Partial<TabState>): boolean {
  return Object.keys(change).every((name) => name in noSearch || name === "compared" || name === "hidden");
}

/** Returns a change that unsets the choices tied to the current text, for when another text replaces it. */
export function resetChoices({ isPieceLent }: TabState): Choices {
  return { from: undefined, marks: undefined, hidden: undefined, ...(isPieceLent && { piece: undefined }) };
}

export function haveSameBody(one: TabState, other: TabState): boolean {
  return one.text === other.text && one.file === other.file && one.marks === other.marks;
}

export function haveSameAnswer(one: TabState, other: TabState): boolean {
  return (
    haveSameBody(one, other) && one.piece === other.piece && one.from === other.from && one.hidden === other.hidden
  );
}

export function isBlank({ text, file, marks }: TabState): boolean {
  return file === undefined && (marks === undefined ? /^[\s.]*$/.test(text) : text.trim() === "");
}
