import type { TSchema } from "typebox";
import { Compile } from "typebox/schema";
import { GridwalkError, type Remedy } from "../../core/errors.js";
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
  /** The rest of a sentence whose subject is the value, such as "must be true or false, not 3". */
  complaint: string;
  /** These mend an option that is unknown or missing. */
  remedies?: Remedy[];
}

const checkers = new WeakMap<JsonSchema, { Check(value: unknown): boolean }>();

/** TypeBox's check passes over the holes of a sparse array, such as `new Array(2)`, which a library's caller can send. */
function fits(schema: JsonSchema, value: unknown): boolean {
  const checker = checkers.get(schema) ?? Compile(schema as TSchema);
  if (!checkers.has(schema)) checkers.set(schema, checker);
  return checker.Check(value) && !hasHole(value);
}

function hasHole(value: unknown): boolean {
  if (Array.isArray(value)) return value.includes(undefined) || value.some(hasHole);
  if (typeof value !== "object") return false;
  for (const key in value) if (hasHole((value as Record<string, unknown>)[key])) return true;
  return false;
}

export function findBodyFault(schema: TSchema, body: unknown, whole = "The JSON"): GridwalkError | undefined {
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
export function findMismatch(schema: JsonSchema, value: unknown, keyNoun: "field" | "option"): Mismatch | undefined {
  if (fits(schema, value)) return undefined;
  const here = (complaint: string, remedies?: Remedy[]): Mismatch => ({ path: [], complaint, remedies });
  const within = (key: string | number, inner: JsonSchema, item: unknown): Mismatch | undefined => {
    const mismatch = findMismatch(inner, item, keyNoun);
    return mismatch && { ...mismatch, path: [key, ...mismatch.path] };
  };

  const { anyOf, items, properties } = schema;
  if (anyOf !== undefined) {
    const alike = anyOf.filter((branch) => resembles(branch, value));
    const row: unknown = Array.isArray(value) ? value[0] : undefined;
    const sized = alike.filter(({ items }) => Array.isArray(row) && items && hasRightLength(items, row));
    const typed = alike.filter(({ items }) => Array.isArray(row) && items && resembles(items, row));
    const known = (branch: JsonSchema): boolean =>
      isObject(value) && Object.keys(value).every((key) => key in (branch.properties ?? {}));
    const meant =
      alike.findLast(known) ?? typed.find((branch) => sized.includes(branch)) ?? [...typed, ...sized, ...alike].at(0);
    if (meant?.items ?? meant?.properties) return findMismatch(meant, value, keyNoun);
    const kinds = anyOf.flatMap(({ items }) => (items ? describe(items) : []));
    if (Array.isArray(value) && kinds.length > 0)
      return { path: [0], complaint: `must be ${listed(kinds, "or")}, not ${show(value[0])}` };
  } else if (items !== undefined && Array.isArray(value)) {
    const index = value.findIndex((item) => !fits(items, item));
    if (hasRightLength(schema, value)) return within(index, items, value[index]);
  } else if (properties !== undefined && isObject(value)) {
    const known = Object.keys(properties);
    const unknown = Object.keys(value).find((key) => !known.includes(key));
    if (unknown !== undefined) {
      const complaint = `has an unknown ${keyNoun}, ${quote(unknown)}; it takes ${listed(known, "and") || "none"}`;
      return here(complaint, [["Leave out ", { option: unknown }, "."]]);
    }
    const missing = schema.required?.find((key) => !(key in value));
    if (missing !== undefined)
      return here(`lacks the ${keyNoun} ${quote(missing)}`, [["Give ", { option: missing }, "."]]);
    for (const key of Object.keys(value)) {
      const mismatch = value[key] === undefined ? undefined : within(key, properties[key], value[key]);
      if (mismatch !== undefined) return mismatch;
    }
  }
  return here(`must be ${describe(schema)}, not ${show(value)}`);
}

function hasRightLength({ minItems = 0, maxItems = Infinity }: JsonSchema, { length }: unknown[]): boolean {
  return length >= minItems && length <= maxItems;
}

/** Whether a value was meant for this branch of a union: by its type, its first item, or a field that it has. */
function resembles(schema: JsonSchema, value: unknown): boolean {
  if (Array.isArray(value)) return schema.items !== undefined && schema.items.type === typeOf(value[0]);
  if (isObject(value)) return Object.keys(schema.properties ?? {}).some((key) => key in value);
  return schema.type === typeOf(value);
}

function typeOf(value: unknown): string {
  if (value === null) return "null";
  if (typeof value === "number") return "integer";
  return Array.isArray(value) ? "array" : typeof value;
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeOf(value) === "object";
}

function describe(schema: JsonSchema): string {
  if (schema.anyOf !== undefined) return listed([...new Set(schema.anyOf.map(describe))], "or");
  if (schema.enum !== undefined) return listed(schema.enum, "or");
  if (schema.type === "integer") return `a whole number from ${schema.minimum ?? "any"} to ${schema.maximum ?? "any"}`;
  if (schema.type === "number" && schema.minimum !== undefined)
    return `a number from ${schema.minimum} to ${schema.maximum ?? "any"}`;
  if (schema.maxLength !== undefined) return `a string of ${schema.minLength ?? 0} to ${schema.maxLength} characters`;
  if (schema.type === "null") return "null";
  if (schema.type === "boolean") return "true or false";
  if (schema.type === "object") return schema.title ?? "an object";
  if (schema.type !== "array") return `a ${schema.type ?? "value"}`;
  if (schema.maxItems === undefined) return schema.minItems ? (schema.title ?? "a list") : "a list";
  return schema.title ?? `a list of ${schema.minItems ?? 0} to ${schema.maxItems}`;
}

function show(value: unknown): string {
  if (typeof value === "string") return quote(value);
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (!isObject(value)) return String(value);
  const keys = Object.keys(value);
  return keys.length === 0 ? "an empty object" : `an object with ${listed(keys.slice(0, 3).map(quote), "and")}`;
}
