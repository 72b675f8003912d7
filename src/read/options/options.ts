import type { TSchema } from "typebox";
import { badOption, GridwalkError } from "../../core/errors.js";
import { findMismatch, type JsonSchema } from "../json/validate.js";

/** Names and their values as text: a query string, flags, or the environment. */
export type StringValues = Record<string, string | string[] | undefined>;

/** Converts each string that is plainly a number, a boolean or a list, where the schema wants one. Validation refuses the rest. */
export function typeValues(schema: TSchema, strings: StringValues): Record<string, unknown> {
  const { properties = {} } = schema as JsonSchema;
  return Object.fromEntries(
    Object.entries(strings).map(([name, value]) => [
      name,
      Object.hasOwn(properties, name) && value !== undefined ? typeValue(properties[name], value) : value,
    ]),
  );
}

function typeValue(schema: JsonSchema, value: string | string[]): unknown {
  if (schema.type === "array") return [value].flat().flatMap((item) => (schema.items?.enum ? item.split(",") : item));
  if (schema.type === "boolean" && (value === "true" || value === "false")) return value === "true";
  if (schema.type === "number" && typeof value === "string" && /^-?\d{1,9}(?:\.\d+)?$/.test(value))
    return Number(value);
  const isWhole = schema.type === "integer" && typeof value === "string" && /^-?\d+$/.test(value);
  return isWhole && Number.isSafeInteger(Number(value)) ? Number(value) : value;
}

export function validateOptions(schema: TSchema, options: unknown): asserts options is object {
  const mismatch = findMismatch(schema, options, "option");
  if (mismatch === undefined) return;
  const { path, complaint, remedies } = mismatch;
  if (path.length > 0) throw badOption(String(path[0]), `The value ${complaint}.`);
  throw new GridwalkError("invalid_request", { cause: `The request ${complaint}.`, remedies });
}

export function readOptions(schema: TSchema, strings: StringValues): Record<string, unknown> {
  const options = typeValues(schema, strings);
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
