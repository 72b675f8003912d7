import type { FastifySchemaCompiler } from "fastify";
import type { TSchema } from "typebox";
import { type Body, checkBody } from "../../src/read/body.js";
import { readOptions, type StringValues } from "../../src/read/options/options.js";

/** This replaces Fastify's own validator, which turns null into 0 and drops unknown fields. */
export const compileValidator: FastifySchemaCompiler<TSchema> =
  ({ schema, httpPart }) =>
  (value: unknown) => {
    try {
      if (httpPart !== "body") return { value: readOptions(schema, value as StringValues) };
      // A large body is still bytes, and passes here. A worker decodes it and validates it against the same schema.
      const body = checkBody(value as Body, schema);
      return body.kind === "refused" ? { error: body.error } : { value: body };
    } catch (error) {
      return { error: error as Error };
    }
  };
