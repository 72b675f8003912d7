// These pure functions change and compare the states of a tab.
import type { Choices } from "../choices.js";
import type { TabState } from "../puzzle.js";
import { moveLongTextToFile } from "./files.js";

/** A change ends the current search, unless it names a search itself or is only to the picture's options. */
export const noSearch: Choices = { search: undefined, effort: undefined, tiling: undefined };
const noOrigin = { file: undefined, lostFile: undefined, seed: undefined, steps: undefined, level: undefined };
const pictureChoices = ["view", "title", "scale", "ink"];

function changesOnly(change: Partial<TabState>, names: readonly string[]): boolean {
  return Object.keys(change).every((name) => names.includes(name));
}

export function applyChange<Model>(state: TabState<Model>, change: Partial<TabState<Model>>): TabState<Model> {
  // The model of an outline holds a tiling, which is of no use with other pieces.
  const hasOtherPieces = "pieces" in change && !("search" in change);
  const changesReading = "text" in change || "marks" in change || "grid" in change || hasOtherPieces;
  return moveLongTextToFile({
    ...state,
    ...(!changesOnly(change, pictureChoices) && noSearch),
    ...("text" in change && noOrigin),
    ...(changesReading && { model: undefined }),
    ...("piece" in change && { isPieceLent: undefined }),
    ...change,
  });
}

/** Says whether a change only starts or steps through a search, with the pieces that it is for. */
export function isOnlySearch(change: Partial<TabState>): boolean {
  return "search" in change && changesOnly(change, [...Object.keys(noSearch), "compared", "pieces"]);
}

/** A choice of how the text is read or shown belongs to the step that brought the text, and is no step to undo by itself. */
export function skipsHistory(change: Partial<TabState>): boolean {
  return isOnlySearch(change) || changesOnly(change, ["marks", "hidden", ...pictureChoices]);
}

/** Returns a change that unsets the choices tied to the current text, for when another text replaces it. */
export function resetChoices({ isPieceLent }: TabState): Choices {
  const names = ["from", "marks", "hidden", "attempt", "view", "title", ...(isPieceLent ? ["piece"] : [])];
  return Object.fromEntries(names.map((name) => [name, undefined]));
}

export function isBlank({ text, file, marks }: TabState): boolean {
  return file === undefined && (marks === undefined ? /^[\s.]*$/.test(text) : text.trim() === "");
}
