import type { Static } from "typebox";
import type { commonOptions, Envelope, envelope, Filled, Solution, Warning } from "../../schemas/common.js";
import type { Machine, ProgressListener } from "../core/budget.js";
import type { Refusal, Remedy } from "../core/errors.js";
import type { BodyType, Content, Sent } from "../read/body.js";
import type { ReadContext } from "../read/context.js";
import type { Warnings } from "../read/warnings.js";
import type { Picture, Style } from "../render/picture.js";

/** A working request, shown by GET /, --help and openapi.yaml. */
export interface Example {
  options?: Record<string, string>;
  json?: unknown;
  text?: string;
}

/** What the command line says of an answer in one line, and whether that is a yes. */
export interface Verdict {
  /** Null where a search ended undecided. */
  yes: boolean | null;
  line: string;
  /** For standard error: what to try next. */
  hint?: string;
}

/** How an answer will be shown, besides as JSON. Text and pictures have size limits, and may need more from the solver. */
export type Medium = "none" | "text" | "picture";

/** A string goes with a refusal's cause, since it is about the input and holds in every front end. */
export type Advice = string | Remedy;

export interface SolveContext {
  medium: Medium;
  /** These are the options that the caller set, without the defaults. */
  given: object;
  warnings: Warnings;
  onProgress?: ProgressListener;
  machine?: Machine;
}

export interface OptionsSchema {
  properties: Pick<typeof commonOptions, "format">;
}
export interface AnswerSchema {
  properties: typeof envelope;
}
export type AnswerOf<Schema extends AnswerSchema> = Static<Schema> & Envelope;

/** One question that gridwalk answers. Its route, subcommand, batch line and library function are all made from this. */
export interface Operation<
  Name extends string,
  Body extends BodyType | undefined,
  Options extends OptionsSchema,
  Answer extends AnswerSchema,
  Input,
  Scene,
> {
  /** The name is also its subcommand, and the end of its path. */
  name: Name;
  path: `${string}/${NoInfer<Name>}`;
  /** If it is served under several paths, these are its routes, each of which is an operation too. */
  routes?: AnyOperation[];
  summary: string;
  /** A paragraph for --help and the API reference. */
  notes?: string;
  /** An operation with no body is a GET. */
  body: Body;
  /** A flag by which the command takes further files. */
  attachment?: { flag: string; description: string };
  options: Options;
  answer: Answer;
  example: Example;

  read: (
    body: Body extends BodyType ? Content<Body> : unknown,
    options: Filled<Options>,
    context: ReadContext,
  ) => Input;
  /**
   * Whether an input within the light limits takes only a few milliseconds, and so may be solved on the event loop.
   * Without this, every request goes to a worker.
   */
  isLight?: (input: Input, options: Filled<Options>, medium: Medium) => boolean;
  /** The scene is whatever else the solver found that text and pictures show, so that they never solve again. */
  solve: (
    input: Input,
    options: Filled<Options>,
    context: SolveContext,
  ) => { solution: NoInfer<Solution<Static<Answer>>>; scene: Scene };
  /** What else the caller might try after a refusal. */
  advise?: (refusal: Refusal, options: Filled<Options>, sent: Sent) => Advice[];
  text: (answer: AnswerOf<Answer>, scene: Scene) => string[];
  /** Warns of something that the JSON shows and the text does not. `given` holds only the options that the caller set. */
  warnOfText?: (answer: AnswerOf<Answer>, given: Partial<Static<Options>>) => Warning | undefined;
  picture: (answer: AnswerOf<Answer>, scene: Scene, style: Style) => Picture;
  verdict: (answer: AnswerOf<Answer>, scene: Scene) => Verdict;
}

/** An operation as a table holds it. `defineOperation` has already checked that its types agree. */
export type AnyOperation = Operation<string, BodyType | undefined, OptionsSchema, AnswerSchema, unknown, unknown>;

/** Infers an operation's types from its schemas, and checks its functions against them. */
export function defineOperation<
  Name extends string,
  Body extends BodyType | undefined,
  Options extends OptionsSchema,
  Answer extends AnswerSchema,
  Input,
  Scene,
>(operation: Operation<Name, Body, Options, Answer, Input, Scene>): DefinedOperation<Name, Body, Options, Answer> {
  return operation as unknown as DefinedOperation<Name, Body, Options, Answer>;
}

/** An operation as its callers see it. Its schemas keep their types, and the types that only its own functions use are hidden. */
export type DefinedOperation<
  Name extends string,
  Body extends BodyType | undefined,
  Options extends OptionsSchema,
  Answer extends AnswerSchema,
> = Omit<AnyOperation, "name" | "body" | "options" | "answer"> & {
  name: Name;
  body: Body;
  options: Options;
  answer: Answer;
};
