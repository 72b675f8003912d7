import type { Static } from "typebox";
import type { Format } from "../../schemas/common.js";
import { GridwalkError } from "../core/errors.js";
import type { Body, BodyType } from "../read/body.js";
import { validateOptions } from "../read/options/options.js";
import type { AnswerOf, AnswerSchema, AnyOperation, DefinedOperation, OptionsSchema } from "./operation.js";
import { type Answered, run } from "./run.js";

/** A file's text or bytes in any form, or the value of a JSON body. Lists need not be typed as tuples. */
export type InputOf<Type extends BodyType | undefined> = Type extends BodyType
  ? string | Uint8Array | Static<Type["schema"]> | (Type["name"] extends "map" ? never : number[][])
  : undefined;

export type OptionsOf<Schema extends OptionsSchema> = Omit<Static<Schema>, "format">;

/** Runs an operation as a plain function, which returns its answer or throws its refusal. */
export function call<Type extends BodyType | undefined, Options extends OptionsSchema, Answer extends AnswerSchema>(
  operation: DefinedOperation<Type, Options, Answer>,
  input: NoInfer<InputOf<Type>>,
  options: NoInfer<OptionsOf<Options>>,
  maxSquares: number,
): AnswerOf<Answer> {
  return callUntyped(operation, input, options, maxSquares).answer as AnswerOf<Answer>;
}

/** The same, for an operation that is chosen as the program runs. */
export function callUntyped(
  operation: AnyOperation,
  input: unknown,
  options: object,
  maxSquares: number,
  format?: Format,
): Answered {
  validateOptions(operation.options, options);
  const outcome = run(operation, { body: bodyOf(input), options, maxSquares, format });
  if (outcome.kind === "answer") return outcome;
  const { code, message, place, excerpt } = outcome.refusal;
  throw new GridwalkError(code, message, place, excerpt);
}

function bodyOf(input: unknown): Body {
  const bytes = typeof input === "string" ? Buffer.from(input) : input;
  return bytes instanceof Uint8Array ? { kind: "bytes", bytes, channel: "local" } : { kind: "unchecked", value: input };
}
