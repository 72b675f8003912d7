// Links and the browser's storage hold these, so a field's name and meaning are fixed. docs/playground.md states them.

const firstSearches = ["compare", "tour", "closed", "tile", "count"] as const;
const searches = [...firstSearches, "mend"] as const;
export const MAX_EFFORT = 1_000_000;
export const MAX_TILINGS = 1000;

/** So many copies of a named shape, which has so many triangles, take the place of any that the set has. */
export interface ShapeChoice {
  name: string;
  triangles: number;
  copies: number | "any";
}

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

  // The fields from here on, and the search "mend", came with version 2.
  captures?: boolean;
  shapes?: ShapeChoice[];
  /** The text is a mountain or a numbered board that was made from these. */
  seed?: number;
  steps?: number;
  level?: "easy" | "hard";
  /** These are the options of the picture to download or print. Without a `view`, it is what the screen shows. */
  view?: "puzzle" | "answer";
  title?: string;
  scale?: number;
  ink?: boolean;
}

const isString = (value: unknown): boolean => typeof value === "string";
const isUpTo = (max: number) => (value: unknown) =>
  typeof value === "number" && Number.isInteger(value) && value >= 1 && value <= max;

const isBoolean = (value: unknown): boolean => typeof value === "boolean";
const isOneOf = (values: readonly string[]) => (value: unknown) => values.some((known) => known === value);
const isShape = (value: Partial<ShapeChoice> | null): boolean =>
  isString(value?.name) &&
  Number.isInteger(value?.triangles) &&
  (value?.copies === "any" || Number.isInteger(value?.copies));

type Checks = Partial<Record<keyof Choices, (value: unknown) => boolean>>;

const firstChecks: Checks = {
  piece: isString,
  from: isString,
  marks: isString,
  compared: (value) => Array.isArray(value) && value.every(isString),
  pieces: isString,
  search: isOneOf(firstSearches),
  effort: isUpTo(MAX_EFFORT),
  tiling: isUpTo(MAX_TILINGS),
  hidden: isBoolean,
};

const checksByVersion: Record<Version, Checks> = {
  1: firstChecks,
  2: {
    ...firstChecks,
    search: isOneOf(searches),
    captures: isBoolean,
    shapes: (value) => Array.isArray(value) && value.every(isShape),
    seed: Number.isSafeInteger,
    steps: Number.isSafeInteger,
    level: isOneOf(["easy", "hard"]),
    view: isOneOf(["puzzle", "answer"]),
    title: isString,
    scale: Number.isFinite,
    ink: isBoolean,
  },
};

export type Version = 1 | 2;

function entriesOf(source: object, version: Version): [name: string, value: unknown, isValid: boolean][] {
  return Object.entries(checksByVersion[version]).flatMap(([name, check]) => {
    const value = (source as Record<string, unknown>)[name];
    return value === undefined ? [] : [[name, value, check(value)]];
  });
}

/** Copies the choices that a version can hold out of an object that has other fields too. */
export function choicesOf(source: object, version: Version = 2): Choices {
  return Object.fromEntries(
    entriesOf(source, version).flatMap(([name, value, isValid]) => (isValid ? [[name, value]] : [])),
  );
}

/** Lists the choices that version 1 cannot hold, if there are any. */
export function laterChoicesOf(source: Choices): Choices | undefined {
  const first = choicesOf(source, 1);
  const later = Object.entries(choicesOf(source)).filter(([name]) => !(name in first));
  return later.length === 0 ? undefined : Object.fromEntries(later);
}

export function hasTextAndChoices(
  record: Record<string, unknown>,
  version: Version,
): record is Record<string, unknown> & { text: string } {
  return isString(record.text) && entriesOf(record, version).every(([, , isValid]) => isValid);
}
