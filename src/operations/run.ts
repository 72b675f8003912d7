import type { Envelope, Format, Timing, Warning } from "../../schemas/common.js";
import { badOption, GridwalkError, type Refusal } from "../core/errors.js";
import { type Body, checkBody, decodeBody } from "../read/body.js";
import { withDefaults } from "../read/options/options.js";
import type { Attachment } from "../read/context.js";
import { TooManySquares } from "../read/square-limit.js";
import { Warnings } from "../read/warnings.js";
import { toFigure } from "../render/picture.js";
import { withAdvice } from "./advice.js";
import { formats, type Output, type Writer } from "./formats.js";
import { LIGHT_OPTION_CHARACTERS, LIGHT_TEXT_CHARACTERS, lightCellsOf, MAX_SMALL_BODY_BYTES } from "./limits.js";
import type { AnyOperation, SolveContext, Verdict } from "./operation.js";

/** One request, as any front end hands it to `run`. */
export interface Job extends Pick<SolveContext, "onProgress" | "machine"> {
  body: Body;
  /** These have been validated against the operation's schema. */
  options: object;
  maxSquares: number;
  /** Without one, the answer is not rendered. */
  format?: Format;
  /** This takes the place of the format's own writer, and is needed where that has to be loaded. */
  writer?: Writer;
  /** Leaves the warnings out of text, for a caller that shows them elsewhere. */
  warningsApart?: boolean;
  /** When the body's last byte came, and how long decoding it has taken since. By default the job begins now. */
  receivedAt?: number;
  decodeMs?: number;
  attachments?: readonly Attachment[];
}

export interface Answered {
  kind: "answer";
  answer: Envelope;
  output: Output;
  /** These are the answer's warnings, and any that only its text has. */
  warnings: Warning[];
  verdict(): Verdict;
}

export interface Refused {
  kind: "refusal";
  refusal: Refusal;
}

/**
 * A light job takes a few milliseconds, which is known before it is solved, so it may run on the event loop. A short job
 * is a light one, or a search of a small puzzle that ends before its first report of progress.
 */
type Only = "if light" | "if short";

/** The job was not done, since it is not light, or not short. */
interface Heavy {
  kind: "heavy";
}

/** Milliseconds on a clock that every thread shares. */
export function now(): number {
  return performance.timeOrigin + performance.now();
}

/**
 * The one way from a body to its answer, for the event loop, a worker, the command and the library: decode, validate,
 * read, solve, render. It takes the body at whatever stage it has reached, and throws only for a fault of our own.
 */
export function run(operation: AnyOperation, job: Job): Answered | Refused;
export function run(operation: AnyOperation, job: Job, only: Only): Answered | Refused | Heavy;
export function run(operation: AnyOperation, job: Job, only?: Only): Answered | Refused | Heavy {
  const startedAt = now();
  const lightOnly = only !== undefined;
  const { isLight = only === "if short" ? (): boolean => true : undefined } = operation;
  const options = withDefaults(operation.options, job.options);
  const format = job.format && formats[job.format];
  const medium = format?.medium ?? "none";
  const writer = job.writer ?? (format?.writer as Writer | undefined);
  const refuse = ({ refusal }: GridwalkError): Refused => ({
    kind: "refusal",
    refusal: withAdvice(refusal, operation, options, medium, body),
  });

  let { body } = job;
  if (lightOnly && body.kind !== "refused" && !(isLight && mayBeLight(job))) return { kind: "heavy" };
  if (operation.body) body = checkBody(decodeBody(body, operation.body, job.maxSquares), operation.body.schema);
  if (body.kind === "refused") return refuse(body.error);

  if (lightOnly && ((body.text ?? body.json)?.content.length ?? 0) > LIGHT_TEXT_CHARACTERS) return { kind: "heavy" };
  // 5 kB of FEN can name a million squares, so on the event loop the reader stops at a lower limit.
  const maxSquares = lightOnly ? Math.min(lightCellsOf(medium), job.maxSquares) : job.maxSquares;
  const warnings = new Warnings(body.warnings);
  try {
    const style = writer?.fonts?.check(options) ?? options;
    if (medium === "picture" && options.view === "cut" && options.scale === undefined) {
      throw badOption("scale", "A cutting file needs the side of a cell in millimetres.", [
        "Give ",
        { option: "scale" },
        ".",
      ]);
    }
    const input = operation.read(body, options, { maxSquares, warnings, attachments: job.attachments });
    if (lightOnly && !isLight?.(input, options, medium)) return { kind: "heavy" };
    const readAt = now();
    const { solution, scene } = operation.solve(input, options, {
      medium,
      given: job.options,
      warnings,
      onProgress: lightOnly ? abandon : job.onProgress,
      machine: job.machine,
    });
    const answer = Object.assign(solution, { warnings: warnings.list, timing: timingOf(job, startedAt, readAt) });
    const ofText = medium === "text" ? operation.warnOfText?.(answer, job.options) : undefined;
    const all = ofText ? [...warnings.list, ofText] : warnings.list;
    const output =
      writer?.write({
        answer,
        warnings: job.warningsApart && medium === "text" ? [] : all,
        text: () => operation.text(answer, scene),
        draw: (chosen) => toFigure(operation.picture(answer, scene, chosen), all, chosen),
        style,
      }) ?? "";
    return { kind: "answer", answer, output, warnings: all, verdict: () => operation.verdict(answer, scene) };
  } catch (error) {
    if (error === TAKES_LONG) return { kind: "heavy" };
    if (error instanceof TooManySquares && maxSquares < job.maxSquares) {
      return error.count > job.maxSquares ? refuse(new TooManySquares(error.count, job.maxSquares)) : { kind: "heavy" };
    }
    if (error instanceof GridwalkError) return refuse(error);
    throw error;
  }
}

const TAKES_LONG = new Error("The search is not short");

function abandon(): never {
  throw TAKES_LONG;
}

/**
 * Bounds everything but the puzzle itself, before any of it is read: the body, the options, and the choices that make
 * an answer costly whatever it shows. The operation's `isLight` then has only its own input to judge.
 */
function mayBeLight({ body, options, format = "json" }: Job): boolean {
  const { medium, writer } = formats[format];
  if (typeof writer === "function") return false;
  if (medium === "picture" && ("scale" in options || "title" in options || "caption" in options)) return false;
  // FEN writes the places that have no square too, and a few squares can span many.
  if ("include" in options && String(options.include).includes("fen")) return false;
  if (Object.values(options).join().length > LIGHT_OPTION_CHARACTERS) return false;
  return body.kind !== "bytes" || body.bytes.length <= MAX_SMALL_BODY_BYTES;
}

function timingOf({ receivedAt, decodeMs = 0 }: Job, startedAt: number, readAt: number): Timing {
  const solvedAt = now();
  const toMicrosecond = (milliseconds: number): number => Math.round(milliseconds * 1000) / 1000;
  return {
    parseMs: toMicrosecond(decodeMs + readAt - startedAt),
    solveMs: toMicrosecond(solvedAt - readAt),
    totalMs: toMicrosecond(solvedAt - (receivedAt ?? startedAt)),
  };
}
