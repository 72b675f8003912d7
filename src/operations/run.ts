import type { Envelope, Format } from "../../schemas/common.js";
import { GridwalkError } from "../core/errors.js";
import { withAdvice } from "../read/advice.js";
import { decodeBody, needsValidation } from "../read/body.js";
import { validateBody } from "../read/json/validate.js";
import { withDefaults } from "../read/options/options.js";
import { Reading } from "../read/reading.js";
import { warningLine } from "../render/messages.js";
import { toSvg } from "../render/svg.js";
import type { Operation } from "./operation.js";

/** Milliseconds on a clock that every thread shares. */
export function now(): number {
  const [seconds, nanoseconds] = process.hrtime();
  return seconds * 1e3 + nanoseconds / 1e6;
}

export interface Job {
  /** Already validated. */
  options: object;
  reading: Reading;
  /** When the body's last byte came, and when the work on it began. */
  receivedAt: number;
  startedAt: number;
}

/** A job that begins now, on input that did not come over HTTP. */
export function localJob(options: object, maxSquares: number): Job {
  const startedAt = now();
  return { options, reading: new Reading("local", maxSquares), receivedAt: startedAt, startedAt };
}

export interface Solved<Answer extends Envelope = Envelope> {
  answer: Answer;
  /** What was read, which the renderers draw. */
  input: unknown;
}

/** Reads and solves a body that has met its schema. `admit` sees the input first, and may throw to stop there. */
export function solve<Answer extends Envelope>(
  operation: Operation<unknown, object, unknown, Answer>,
  body: unknown,
  { options: given, reading, receivedAt, startedAt }: Job,
  admit?: (input: unknown, options: object) => void,
): Solved<Answer> {
  const options = withDefaults(operation.options, given);
  const input = operation.read(body, options, reading);
  admit?.(input, options);
  const readAt = now();
  const solution = operation.solve(input, options);
  const solvedAt = now();
  const timing = {
    parseMs: toMicrosecond(readAt - startedAt),
    solveMs: toMicrosecond(solvedAt - readAt),
    totalMs: toMicrosecond(solvedAt - receivedAt),
  };
  return { answer: Object.assign(solution, { warnings: reading.warnings, timing }) as Answer, input };
}

/**
 * The whole way from a body's bytes, or from a JSON value, to its answer: what a worker, the command line and the
 * library do in place of Fastify's parser and validator.
 */
export function solveUnchecked<Answer extends Envelope>(
  operation: Operation<unknown, object, unknown, Answer>,
  sent: unknown,
  job: Job,
): Solved<Answer> {
  try {
    return solve(operation, checkBody(operation, sent, job.reading), job);
  } catch (error) {
    throw error instanceof GridwalkError ? withAdvice(error, job.reading) : error;
  }
}

function checkBody({ body }: Pick<Operation, "body">, sent: unknown, reading: Reading): unknown {
  if (body === undefined) return undefined;
  const value = sent instanceof Uint8Array ? decodeBody(sent, body.kind, reading) : sent;
  if (needsValidation(value)) validateBody(body.schema, value);
  return value;
}

export function render(operation: Operation, { answer, input }: Solved, format: Format): string {
  if (format === "json") return `${JSON.stringify(answer)}\n`;
  if (format === "svg") return toSvg(operation.picture(answer, input), answer.warnings);
  return `${[...operation.text(answer, input), ...answer.warnings.map(warningLine)].join("\n")}\n`;
}

function toMicrosecond(milliseconds: number): number {
  return Math.round(milliseconds * 1000) / 1000;
}
