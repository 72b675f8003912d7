import type { FastifySchemaCompiler } from "fastify";
import type { TSchema } from "typebox";
import { needsValidation } from "../../src/read/body.js";
import { validateBody } from "../../src/read/json/validate.js";
import { readOptions, type Spelled } from "../../src/read/options/options.js";
import { UNDECODED } from "../../src/runtime/runner.js";

/** In place of Fastify's own validator, which turns null into 0 and drops unknown fields. */
export const compileValidator: FastifySchemaCompiler<TSchema> =
  ({ schema, httpPart }) =>
  (value: unknown) => {
    try {
      if (httpPart !== "body") return { value: readOptions(schema, value as Spelled) };
      // A worker holds an undecoded body to this same schema.
      if (value !== UNDECODED && needsValidation(value)) validateBody(schema, value);
      return true;
    } catch (error) {
      return { error: error as Error };
    }
  };
