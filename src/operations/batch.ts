// One line of a batch, from its bytes to its line of the reply. The workers and the command share it.
import { batchLine, type BatchLine, type BatchOptions } from "../../schemas/batch.js";
import { badOption, GridwalkError, type Refusal } from "../core/errors.js";
import { readBatchLine } from "../read/json/batch-line.js";
import type { NumberedLine } from "../read/text/lines.js";
import { drawEntry, problemEntry } from "../render/booklet.js";
import type { Fonts } from "../render/fonts.js";
import { asField, toProblem } from "../render/messages.js";
import { pictureOnSheet, problemOnSheet } from "../render/sheet.js";
import { jobOf } from "./call.js";
import type { Writer } from "./formats.js";
import { type Answered, type Job, type Refused, run } from "./run.js";
import { operationNamed, operations } from "./table.js";

export const BatchLineSchema = batchLine(operations.map(({ name }) => name));

export const BATCH_SUMMARY = "Answer many puzzles in one call, a line of JSON for each";
export const BATCH_EXAMPLE = '{"id":"first","operation":"reach","options":{"leap":["knight"]},"body":"3/3/3"}';

export interface LineJob extends Pick<Job, "maxSquares" | "onProgress" | "machine"> {
  requestId?: string;
  /** The format says whether the reply is a line of JSON, a part of a sheet or an entry of a booklet. */
  options?: BatchOptions;
  /** A booklet needs these. */
  fonts?: Fonts;
  /** The line is not solved, but gets this as its problem, with its id and any advice. */
  refusal?: Refusal;
}

export interface Reply {
  /** The text ends in a line feed. */
  text: string;
  outcome: Answered | Refused;
}

/** With "if short", a line that may take long is left unanswered. It throws only for a fault of our own. */
export function answerLine(line: NumberedLine, job: LineJob): Reply;
export function answerLine(line: NumberedLine, job: LineJob, only: "if short"): Reply | undefined;
export function answerLine(line: NumberedLine, job: LineJob, only?: "if short"): Reply | undefined {
  const { maxSquares, onProgress, machine, refusal } = job;
  const writer = pictureWriterOf(job);
  const read = readBatchLine(line, BatchLineSchema, maxSquares);
  const refuse = (why: Refusal): Reply => refuseLine(line.number, why, job, read.id);
  if ("refusal" in read) return refuse(read.refusal);
  const operation = operationNamed(read.request.operation);
  const { format = "json" } = read.request;
  try {
    const asked: Job = {
      ...jobOf(operation, bodyOf(read.request), read.request.options ?? {}),
      format: writer ? "svg" : format === "json" ? undefined : format,
      writer,
      maxSquares,
      onProgress,
      machine,
    };
    if (job.options?.format === "pdf" && "paper" in asked.options) {
      const remedy = ["Leave out ", { option: "paper" }, " here, and give it to the batch."];
      throw badOption("paper", "A booklet has one paper for all its lines.", remedy);
    }
    if (refusal) asked.body = { kind: "refused", error: GridwalkError.from(refusal) };
    const outcome = only ? run(operation, asked, only) : run(operation, asked);
    if (outcome.kind === "heavy") return undefined;
    if (outcome.kind === "refusal") return refuse(outcome.refusal);
    const { answer, output } = outcome;
    const fields = { answer, ...(format !== "json" && { output }) };
    return { text: writer ? String(output) : formatReply(line.number, read.id, fields), outcome };
  } catch (error) {
    if (error instanceof GridwalkError) return refuse(error.refusal);
    throw error;
  }
}

function pictureWriterOf({ options, fonts }: LineJob): Writer | undefined {
  if (options?.format === "html") return { write: ({ draw, style }) => pictureOnSheet(draw, style) };
  if (options?.format !== "pdf") return undefined;
  return { fonts, write: ({ draw, style }) => `${JSON.stringify(drawEntry(draw, style, options))}\n` };
}

export function refuseLine(
  number: number,
  refusal: Refusal,
  { requestId, options }: Partial<LineJob>,
  id?: string,
): Reply {
  const problem = { ...toProblem(refusal, asField), requestId };
  const outcome = { kind: "refusal", refusal } as const;
  if (options?.format === "html") return { text: problemOnSheet(number, problem.detail), outcome };
  if (options?.format === "pdf") return { text: `${JSON.stringify(problemEntry(number, problem.detail))}\n`, outcome };
  return { text: formatReply(number, id, { problem }), outcome };
}

function bodyOf({ operation, body, options = {} }: BatchLine): unknown {
  if ("format" in options && options.format !== "json") {
    const remedies = [["Leave out ", { option: "format" }, ' there, and put it beside "operation".']];
    const cause = "In a batch, the format is a field of the line, and is text or svg.";
    throw new GridwalkError("invalid_request", { cause, remedies }, { pointer: "/options/format" });
  }
  if (body !== undefined || operationNamed(operation).body === undefined) return body;
  throw new GridwalkError("invalid_request", `The line lacks the field "body", which ${operation} needs.`, {
    pointer: "",
  });
}

function formatReply(number: number, id: string | undefined, fields: object): string {
  return `{"line":${number},${id === undefined ? "" : `"id":${id},`}${JSON.stringify(fields).slice(1)}\n`;
}
