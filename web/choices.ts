// Links and the browser's storage hold these, so a field's name and meaning are fixed. docs/stored-formats.md states them.
import type { Clue } from "../schemas/common.js";

const searches = ["compare", "tour", "closed", "tile", "count", "mend", "check", "hint"] as const;
export const levels = ["easy", "medium", "hard", "expert"] as const;
export const MAX_EFFORT = 1_000_000;
export const MAX_TILINGS = 1000;

/** So many copies of a named shape take the place of any that the set has. */
export interface ShapeChoice {
  name: string;
  copies: number | "any";
}

/** The options that the user has chosen for a puzzle. */
export interface Choices {
  /** This piece moves on the board, and the leaper tab starts it on the square `from`, which is written as `x,y`. */
  piece?: string;
  from?: string;
  /** These characters of a diagram stand for squares. */
  marks?: string;
  /** These pieces are added to the usual ones in a comparison. */
  compared?: string[];
  /** In a number puzzle, the last number is one move from the first. */
  closed?: boolean;
  /** These are the solver's own numbers, which are no clues. */
  attempt?: Clue[];
  /** An outline is of triangles unless this is set. */
  grid?: "square";
  /** This names the set of pieces to tile with. */
  pieces?: string;
  search?: (typeof searches)[number];
  effort?: number;
  /** This is the number of the tiling on the screen, counting from 1. */
  tiling?: number;
  /** When this is true, a mountain is shown without its answer. */
  hidden?: boolean;
  captures?: boolean;
  shapes?: ShapeChoice[];
  /** The text is a mountain, a number puzzle or a challenge that was made from these. */
  seed?: number;
  steps?: number;
  level?: (typeof levels)[number];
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
const isClue = (value: unknown): boolean => Array.isArray(value) && value.length === 3 && value.every(Number.isInteger);
const isShape = (value: Partial<ShapeChoice> | null): boolean =>
  isString(value?.name) && (value?.copies === "any" || Number.isInteger(value?.copies));

const checks: Record<keyof Choices, (value: unknown) => boolean> = {
  piece: isString,
  from: isString,
  marks: isString,
  compared: (value) => Array.isArray(value) && value.every(isString),
  closed: isBoolean,
  attempt: (value) => Array.isArray(value) && value.every(isClue),
  grid: isOneOf(["square"]),
  pieces: isString,
  search: isOneOf(searches),
  effort: isUpTo(MAX_EFFORT),
  tiling: isUpTo(MAX_TILINGS),
  hidden: isBoolean,
  captures: isBoolean,
  shapes: (value) => Array.isArray(value) && value.every(isShape),
  seed: Number.isSafeInteger,
  steps: Number.isSafeInteger,
  level: isOneOf(levels),
  view: isOneOf(["puzzle", "answer"]),
  title: isString,
  scale: Number.isFinite,
  ink: isBoolean,
};

/** Copies the valid choices out of an object that has other fields too. */
export function choicesOf(source: object): Choices {
  const values = source as Record<string, unknown>;
  return Object.fromEntries(
    Object.entries(checks).flatMap(([name, isValid]) => (isValid(values[name]) ? [[name, values[name]]] : [])),
  );
}

export function hasTextAndChoices(
  record: Record<string, unknown>,
): record is Record<string, unknown> & { text: string } {
  const areValid = Object.entries(checks).every(
    ([name, isValid]) => record[name] === undefined || isValid(record[name]),
  );
  return isString(record.text) && areValid;
}
