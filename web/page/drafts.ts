// How one draft follows from another.
import type { Choices } from "../choices.js";
import type { Draft } from "../puzzle.js";
import { shortened } from "./files.js";

/** Any change ends a search, unless it names one. */
export const noSearch: Choices = { search: undefined, effort: undefined, tiling: undefined };

export function applied(draft: Draft, change: Partial<Draft>): Draft {
  return shortened({
    ...draft,
    ...noSearch,
    ...("text" in change && { file: undefined, lostFile: undefined }),
    ...(("text" in change || "marks" in change) && { sketch: undefined }),
    ...("piece" in change && { isPieceLent: undefined }),
    ...change,
  });
}

/** Such a change is no step to undo. */
export function onlyAsks(change: Partial<Draft>): boolean {
  return Object.keys(change).every((name) => name in noSearch || name === "compared" || name === "hidden");
}

/** Unsets what belongs to one text alone, for when another takes its place. */
export function leaving({ isPieceLent }: Draft): Choices {
  return { from: undefined, marks: undefined, hidden: undefined, ...(isPieceLent && { piece: undefined }) };
}

export function haveSameBody(one: Draft, other: Draft): boolean {
  return one.text === other.text && one.file === other.file && one.marks === other.marks;
}

export function haveSameAnswer(one: Draft, other: Draft): boolean {
  return (
    haveSameBody(one, other) && one.piece === other.piece && one.from === other.from && one.hidden === other.hidden
  );
}

export function isBlank({ text, file, marks }: Draft): boolean {
  return file === undefined && (marks === undefined ? /^[\s.]*$/.test(text) : text.trim() === "");
}
