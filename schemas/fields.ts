// The kinds of field that the schemas are made of. A description is shown in openapi.yaml, and an option's in --help too.
import type { Static, TNull, TOptional, TSchema, TUnion } from "typebox";
import * as Type from "typebox";

/** Closes a request's schema: an unknown field is an error, never dropped. Answers stay open, since they may gain fields. */
export const closed = { additionalProperties: false };

export function nullable<T extends TSchema>(schema: T, description?: string): TUnion<[T, TNull]> {
  return Type.Union([schema, Type.Null()], description === undefined ? {} : { description });
}

/** An option that may be left out, and then has this value. */
export function defaulted<T extends TSchema>(schema: T, value: Static<T>): TOptional<T> & { default: Static<T> } {
  return Object.assign(Type.Optional(schema) as TOptional<T>, { default: value });
}

/** An option that is false unless it is set. */
export function flag(description: string): TOptional<Type.TBoolean> & { default: boolean } {
  return defaulted(Type.Boolean({ description }), false);
}

export function choice<const Names extends string[]>(
  names: readonly [...Names],
  description: string,
): Type.TEnum<Names> {
  return Type.Enum(names, { type: "string", description });
}

export function count(description: string): Type.TInteger {
  return Type.Integer({ minimum: 0, description });
}

export function listOf<T extends TSchema>(item: T, description: string): Type.TArray<T> {
  return Type.Array(item, { description });
}

/** One of today's codes, given as a list or with their meanings. The published schema forbids no other. */
export function codeOf<const Code extends string>(codes: readonly Code[] | Record<Code, string>): Type.TUnsafe<Code> {
  const meanings = Array.isArray(codes) ? [] : Object.entries(codes).map(([code, text]) => `- \`${code}\`: ${text}`);
  const description = ["Later releases may add codes.", ...meanings].join("\n");
  return Type.Unsafe<Code>(Type.String({ description, examples: Array.isArray(codes) ? codes : Object.keys(codes) }));
}
