import type { TSchema } from "typebox";
import { GridwalkError } from "../../core/errors.js";
import { findMismatch, type JsonSchema } from "../json/validate.js";

/** Names and their values as text: a query string, flags, or the environment. */
export type Spelled = Record<string, string | string[] | undefined>;

/** Gives each value the type that its schema has, where it is plainly written as one. The rest is left to be refused. */
export function typeValues(schema: TSchema, spelled: Spelled): Record<string, unknown> {
  const { properties = {} } = schema as JsonSchema;
  return Object.fromEntries(
    Object.entries(spelled).map(([name, value]) => [
      name,
      Object.hasOwn(properties, name) && value !== undefined ? typeValue(properties[name], value) : value,
    ]),
  );
}

function typeValue(shape: JsonSchema, value: string | string[]): unknown {
  if (shape.type === "array") return [value].flat().flatMap((item) => (shape.items?.enum ? item.split(",") : item));
  if (shape.type === "boolean" && (value === "true" || value === "false")) return value === "true";
  const isWhole = shape.type === "integer" && typeof value === "string" && /^-?\d+$/.test(value);
  return isWhole && Number.isSafeInteger(Number(value)) ? Number(value) : value;
}

export function validateOptions(schema: TSchema, options: unknown): asserts options is object {
  const mismatch = findMismatch(schema, options, "option");
  if (mismatch === undefined) return;
  const name = mismatch.path.length === 0 ? "The request" : `The option "${mismatch.path[0]}"`;
  throw new GridwalkError("invalid_request", `${name} ${mismatch.complaint}.`);
}

export function readOptions(schema: TSchema, spelled: Spelled): Record<string, unknown> {
  const options = typeValues(schema, spelled);
  validateOptions(schema, options);
  return options;
}

/** The options with the schema's defaults for those not given. */
export function withDefaults(schema: TSchema, options: object): Record<string, unknown> {
  const { properties = {} } = schema as JsonSchema;
  const filled: Record<string, unknown> = { ...options };
  for (const name in properties) {
    if (properties[name].default !== undefined) filled[name] ??= properties[name].default;
  }
  return filled;
}
