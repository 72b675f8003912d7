import type { TSchema } from "typebox";
import { Compile } from "typebox/schema";
import { GridwalkError } from "../../core/errors.js";
import { listed, quote } from "../../notation/words.js";

/** The keywords that gridwalk's request schemas use. */
export interface JsonSchema {
  type?: string;
  title?: string;
  description?: string;
  anyOf?: JsonSchema[];
  enum?: string[];
  minimum?: number;
  maximum?: number;
  minLength?: number;
  maxLength?: number;
  default?: unknown;
  items?: JsonSchema;
  minItems?: number;
  maxItems?: number;
  properties?: Record<string, JsonSchema>;
  required?: string[];
}

export interface Mismatch {
  path: (string | number)[];
  /** Follows the value's name in a sentence. */
  complaint: string;
}

const checkers = new WeakMap<JsonSchema, { Check(value: unknown): boolean }>();

function checkerOf(shape: JsonSchema): { Check(value: unknown): boolean } {
  let checker = checkers.get(shape);
  if (checker === undefined) checkers.set(shape, (checker = Compile(shape as TSchema)));
  return checker;
}

/** TypeBox's check passes over the holes of a sparse array, such as `new Array(2)`, which a library's caller can send. */
function fits(shape: JsonSchema, value: unknown): boolean {
  return checkerOf(shape).Check(value) && !hasHole(value);
}

function hasHole(value: unknown): boolean {
  if (Array.isArray(value)) return value.includes(undefined) || value.some(hasHole);
  if (typeof value !== "object") return false;
  for (const key in value) if (hasHole((value as Record<string, unknown>)[key])) return true;
  return false;
}

export function findBodyFault(schema: TSchema, body: unknown, whole = "The body"): GridwalkError | undefined {
  const mismatch = findMismatch(schema, body, "field");
  if (mismatch === undefined) return undefined;
  const pointer = mismatch.path.map((key) => `/${String(key).replaceAll("~", "~0").replaceAll("/", "~1")}`).join("");
  const name = pointer === "" ? whole : `The value at ${quote(pointer)}`;
  return new GridwalkError("invalid_request", `${name} ${mismatch.complaint}.`, { pointer });
}

/**
 * TypeBox decides whether a value fits. Its own list of errors takes seconds on a large body and speaks of every branch
 * of a union, so this walks down to the first bad item and explains that alone.
 */
export function findMismatch(shape: JsonSchema, value: unknown, keyNoun: "field" | "option"): Mismatch | undefined {
  if (fits(shape, value)) return undefined;
  const here = (complaint: string): Mismatch => ({ path: [], complaint });
  const within = (key: string | number, part: JsonSchema, item: unknown): Mismatch | undefined => {
    const mismatch = findMismatch(part, item, keyNoun);
    return mismatch && { ...mismatch, path: [key, ...mismatch.path] };
  };

  const { anyOf, items, properties } = shape;
  if (anyOf !== undefined) {
    const alike = anyOf.filter((branch) => resembles(branch, value));
    const known = (branch: JsonSchema): boolean =>
      isObject(value) && Object.keys(value).every((key) => key in (branch.properties ?? {}));
    const meant =
      alike.findLast(known) ??
      alike.find(
        ({ items }) => Array.isArray(value) && Array.isArray(value[0]) && items && hasRightLength(items, value[0]),
      ) ??
      alike.at(0);
    if (meant?.items ?? meant?.properties) return findMismatch(meant, value, keyNoun);
    const lists = anyOf.filter((branch) => branch.items !== undefined);
    if (Array.isArray(value) && lists.length > 0) {
      const kinds = listed(
        lists.map((list) => describe(list.items ?? list)),
        "or",
      );
      return { path: [0], complaint: `must be ${kinds}, not ${show(value[0])}` };
    }
  } else if (items !== undefined && Array.isArray(value)) {
    const index = value.findIndex((item) => !fits(items, item));
    if (hasRightLength(shape, value)) return within(index, items, value[index]);
  } else if (properties !== undefined && isObject(value)) {
    const known = Object.keys(properties);
    const unknown = Object.keys(value).find((key) => !known.includes(key));
    if (unknown !== undefined) {
      return here(`has an unknown ${keyNoun}, ${quote(unknown)}; it takes ${listed(known, "and") || "none"}`);
    }
    const missing = shape.required?.find((key) => !(key in value));
    if (missing !== undefined) return here(`lacks the ${keyNoun} ${quote(missing)}`);
    for (const key of Object.keys(value)) {
      const mismatch = value[key] === undefined ? undefined : within(key, properties[key], value[key]);
      if (mismatch !== undefined) return mismatch;
    }
  }
  return here(`must be ${describe(shape)}, not ${show(value)}`);
}

function hasRightLength({ minItems = 0, maxItems = Infinity }: JsonSchema, { length }: unknown[]): boolean {
  return length >= minItems && length <= maxItems;
}

/** Whether a value was meant for this branch of a union: by its type, its first item, or a field that it has. */
function resembles(shape: JsonSchema, value: unknown): boolean {
  if (Array.isArray(value)) return shape.items !== undefined && shape.items.type === typeOf(value[0]);
  if (isObject(value)) return Object.keys(shape.properties ?? {}).some((key) => key in value);
  return shape.type === typeOf(value);
}

function typeOf(value: unknown): string {
  if (value === null) return "null";
  if (typeof value === "number") return "integer";
  return Array.isArray(value) ? "array" : typeof value;
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeOf(value) === "object";
}

function describe(shape: JsonSchema): string {
  if (shape.anyOf !== undefined) return listed([...new Set(shape.anyOf.map(describe))], "or");
  if (shape.enum !== undefined) return listed(shape.enum, "or");
  if (shape.type === "integer") return `a whole number from ${shape.minimum ?? "any"} to ${shape.maximum ?? "any"}`;
  if (shape.maxLength !== undefined) return `a string of ${shape.minLength ?? 0} to ${shape.maxLength} characters`;
  if (shape.type === "null") return "null";
  if (shape.type === "boolean") return "true or false";
  if (shape.type === "object") return shape.title ?? "an object";
  if (shape.type !== "array") return `a ${shape.type ?? "value"}`;
  if (shape.maxItems === undefined) return shape.minItems ? (shape.title ?? "a list") : "a list";
  return shape.title ?? `a list of ${shape.minItems ?? 0} to ${shape.maxItems}`;
}

function show(value: unknown): string {
  if (typeof value === "string") return quote(value);
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (!isObject(value)) return String(value);
  const keys = Object.keys(value);
  return keys.length === 0 ? "an empty object" : `an object with ${listed(keys.slice(0, 3).map(quote), "and")}`;
}
