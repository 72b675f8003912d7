import type { Static } from "typebox";
import type { Format } from "../../schemas/common.js";
import { GridwalkError } from "../core/errors.js";
import type { Body, BodyType } from "../read/body.js";
import { validateOptions } from "../read/options/options.js";
import {
  isShape,
  type PieceValue,
  type ShapeValue,
  toQueryValues,
  type SquareValue,
  withoutName,
} from "../read/options/values.js";
import { toUtf8 } from "../notation/bytes.js";
import { asField, detailOf } from "../render/messages.js";
import type { Writer } from "./formats.js";
import type { AnyOperation, OptionsSchema } from "./operation.js";
import { type Answered, type Job, run } from "./run.js";

interface OtherInputs {
  board: number[][];
  puzzle: number[][];
  map: never;
  starMap: number[][] | ShapeValue;
  tile: number[][] | ShapeValue;
  outline: number[][] | ShapeValue;
}

/** A file's text or bytes in any form, or the value of a JSON body. Lists need not be typed as tuples. */
export type InputOf<Type extends BodyType | undefined> = Type extends BodyType
  ? string | Uint8Array | Static<Type["schema"]> | OtherInputs[Type["name"]]
  : undefined;

type OneOrList<Value> = Value | readonly Value[];

/** What the library takes for an option whose schema has this type. */
type Taken<Name, Value> = Name extends "from" | "to"
  ? SquareValue
  : Name extends "leap" | "piece"
    ? OneOrList<PieceValue>
    : Name extends "pieces"
      ? OneOrList<string | ShapeValue>
      : Name extends "include"
        ? OneOrList<Value extends (infer Item)[] ? Item : NonNullable<Value>>
        : Value;

type Widened<Options> = { [Name in keyof Options]: Taken<Name, Options[Name]> };
/** An empty object type would take any option at all. */
type Closed<Options> = keyof Options extends never ? Record<string, undefined> : Options;
export type OptionsOf<Schema extends OptionsSchema> = Closed<Widened<Omit<Static<Schema>, "format">>>;

/** Runs an operation as a plain function, which returns its answer or throws its refusal. */
export function call(
  operation: AnyOperation,
  input: unknown,
  options: unknown,
  limits: Pick<Job, "maxSquares" | "machine">,
  format?: Format,
  writer?: Writer,
): Answered {
  try {
    const outcome = run(operation, { ...jobOf(operation, input, options), ...limits, format, writer });
    if (outcome.kind === "answer") return outcome;
    throw GridwalkError.from(outcome.refusal);
  } catch (error) {
    if (error instanceof GridwalkError) error.message = detailOf(error.refusal, asField);
    throw error;
  }
}

/** Makes a job from an input and options as the library takes them. It throws if the options are bad. */
export function jobOf(
  operation: AnyOperation,
  input: unknown,
  given: unknown,
): Pick<Job, "body" | "options" | "attachments"> {
  const { options, attachments } = toQueryValues(operation.options, given);
  validateOptions(operation.options, options);
  if (operation.body === undefined && input !== undefined && input !== null) {
    throw new GridwalkError("invalid_request", `The operation "${operation.name}" takes options alone, and no body.`);
  }
  return { body: bodyOf(input, operation), options, attachments };
}

function bodyOf(input: unknown, { body }: AnyOperation): Body {
  const bytes = typeof input === "string" ? toUtf8(input) : input;
  if (bytes instanceof Uint8Array) return { kind: "bytes", bytes, channel: "local" };
  const takesShape = body?.name === "starMap" || body?.name === "outline";
  return { kind: "unchecked", value: takesShape && isShape(input) ? withoutName(input) : input };
}
