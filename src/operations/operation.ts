import type { TSchema } from "typebox";
import type { Envelope, Format, Solution } from "../../schemas/common.js";
import type { BodyKind } from "../read/body.js";
import type { Reading } from "../read/reading.js";
import type { Picture } from "../render/svg.js";

/** A request that works as it stands, shown by GET /, --help and openapi.yaml. */
export interface Example {
  options?: Record<string, string>;
  json?: unknown;
  text?: string;
}

/** What the command line says of an answer in one line, and whether that is a yes. */
export interface Verdict {
  yes: boolean;
  line: string;
  /** For standard error: what to try next. */
  hint?: string;
}

/** All that the routes, the workers, the command line and the library know of one question. */
export interface Operation<Body = unknown, Options = object, Input = unknown, Answer extends Envelope = Envelope> {
  /** Also its subcommand. */
  name: string;
  path: string;
  summary: string;
  /** An operation with no body is a GET. */
  body?: { kind: BodyKind; schema: TSchema };
  options: TSchema;
  answer: TSchema;
  example: Example;

  /** The body has met its schema, and the options have their defaults. */
  read(body: Body, options: Options, reading: Reading): Input;
  /** Whether a small input is still too much work for the event loop. */
  isHeavy?(input: Input, options: Options, format: Format): boolean;
  solve(input: Input, options: Options): Solution<Answer>;
  /** What else to try after a timeout. */
  adviseOnTimeout?(options: Options): string | undefined;
  text(answer: Answer, input: Input): string[];
  picture(answer: Answer, input: Input): Picture;
  verdict(answer: Answer, input: Input): Verdict;
}

/** Options as an operation gets them, where those with a default are always there. */
export type Filled<Options, Defaulted extends keyof Options> = Options & Required<Pick<Options, Defaulted>>;
