// Links and the browser's storage hold these, so a field's name and meaning are fixed. docs/playground.md states them.

const searches = ["compare", "tour", "closed", "tile", "count"] as const;
export const MAX_EFFORT = 1_000_000;
export const MAX_TILINGS = 1000;

/** The options that the user has chosen for a puzzle. */
export interface Choices {
  /** The leaper tab uses this piece, and starts it on the square `from`, which is written as `x,y`. */
  piece?: string;
  from?: string;
  /** These characters of a diagram stand for squares. */
  marks?: string;
  /** These pieces are added to the usual ones in a comparison. */
  compared?: string[];
  /** This names the set of polyiamonds to tile with. */
  pieces?: string;
  search?: (typeof searches)[number];
  effort?: number;
  /** This is the number of the tiling on the screen, counting from 1. */
  tiling?: number;
  /** When this is true, a mountain is shown without its answer. */
  hidden?: boolean;
}

const isString = (value: unknown): boolean => typeof value === "string";
const isUpTo = (max: number) => (value: unknown) =>
  typeof value === "number" && Number.isInteger(value) && value >= 1 && value <= max;

const checks: Record<keyof Choices, (value: unknown) => boolean> = {
  piece: isString,
  from: isString,
  marks: isString,
  compared: (value) => Array.isArray(value) && value.every(isString),
  pieces: isString,
  search: (value) => searches.some((search) => search === value),
  effort: isUpTo(MAX_EFFORT),
  tiling: isUpTo(MAX_TILINGS),
  hidden: (value) => typeof value === "boolean",
};
const names = Object.keys(checks) as (keyof Choices)[];

/** Copies the choices out of an object that has other fields too. */
export function choicesOf(source: Choices): Choices {
  return Object.fromEntries(names.filter((name) => source[name] !== undefined).map((name) => [name, source[name]]));
}

export function hasTextAndChoices(
  record: Record<string, unknown>,
): record is Record<string, unknown> & Choices & { text: string } {
  return isString(record.text) && names.every((name) => record[name] === undefined || checks[name](record[name]));
}
