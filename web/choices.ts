// Links and the browser's storage hold these, so a field's name and meaning are fixed. docs/playground.md states them.

const searches = ["compare", "tour", "closed", "tile", "count"] as const;
export const MOST_EFFORT = 1_000_000;
export const MOST_TILINGS = 1000;

/** What is asked about a drawing. */
export interface Choices {
  /** The leaper tab's piece, and its start as `x,y`. */
  piece?: string;
  from?: string;
  /** The signs of a diagram that are squares. */
  marks?: string;
  /** The pieces that join the usual ones in a comparison. */
  compared?: string[];
  /** The set to tile with. */
  pieces?: string;
  search?: (typeof searches)[number];
  effort?: number;
  /** Which tiling is shown, from 1. */
  tiling?: number;
  /** A mountain's answer is held back. */
  hidden?: boolean;
}

const isString = (value: unknown): boolean => typeof value === "string";
const isUpTo = (most: number) => (value: unknown) =>
  typeof value === "number" && Number.isInteger(value) && value >= 1 && value <= most;

const checks: Record<keyof Choices, (value: unknown) => boolean> = {
  piece: isString,
  from: isString,
  marks: isString,
  compared: (value) => Array.isArray(value) && value.every(isString),
  pieces: isString,
  search: (value) => searches.some((search) => search === value),
  effort: isUpTo(MOST_EFFORT),
  tiling: isUpTo(MOST_TILINGS),
  hidden: (value) => typeof value === "boolean",
};
const names = Object.keys(checks) as (keyof Choices)[];

/** Without any other field. */
export function choicesOf(source: Choices): Choices {
  return Object.fromEntries(names.filter((name) => source[name] !== undefined).map((name) => [name, source[name]]));
}

export function hasTextAndChoices(
  record: Record<string, unknown>,
): record is Record<string, unknown> & Choices & { text: string } {
  return isString(record.text) && names.every((name) => record[name] === undefined || checks[name](record[name]));
}
