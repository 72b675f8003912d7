import { parentPort } from "node:worker_threads";
import { move, transferableSymbol, valueSymbol } from "piscina";
import { GridwalkError } from "../core/errors.js";
import { answerLine, type LineJob } from "../operations/batch.js";
import { loadBookletWriter } from "../operations/booklet.js";
import { loadWriter, type Output } from "../operations/formats.js";
import { MAX_SMALL_ANSWER_BYTES } from "../operations/limits.js";
import { now, run } from "../operations/run.js";
import { routes } from "../operations/table.js";
import { type Fonts, loadFonts } from "../render/fonts.js";
import {
  type BatchResult,
  type BatchTask,
  type BookletResult,
  type BookletTask,
  resultOf,
  type Task,
  type TaskMessage,
  type WorkerMessage,
} from "./messages.js";

/** A batch task returns early at either limit, so that other callers get the thread and its replies stay small. */
const BATCH_TASK_MS = 25;
const BATCH_TASK_REPLY_BYTES = 256 * 1024;

function post(message: WorkerMessage): void {
  parentPort?.postMessage(message);
}

/** Runs one task. It also renders the answer, and transfers it if it is large, so that the event loop only sends it. */
export async function work({ id, task }: TaskMessage<Task>): Promise<ReturnType<typeof move>> {
  const writer = task.kind === "operation" ? await loadWriter(task.job.format, task.fontFiles) : undefined;
  const needsFonts = task.kind === "batch" && task.job.options?.format === "pdf";
  const fonts = needsFonts ? await loadFonts(task.fontFiles) : undefined;
  post({ kind: "began", id });
  const buffers: ArrayBufferLike[] = [];
  const transferIfLarge = (output: Output): Output => {
    if (output.length <= MAX_SMALL_ANSWER_BYTES) return output;
    const bytes = typeof output === "string" ? new TextEncoder().encode(output) : output;
    buffers.push(bytes.buffer);
    return bytes;
  };
  const machine = { memoryBytes: task.memoryBytes };
  let result;
  if (task.kind === "batch") {
    result = answerLines(task, { ...task.job, fonts, machine }).map((reply) =>
      reply === null ? null : transferIfLarge(reply),
    );
  } else if (task.kind === "booklet") {
    result = await setBooklet(task, await loadFonts(task.fontFiles));
    if (result instanceof Uint8Array) transferIfLarge(result);
  } else {
    const onProgress = (fraction: number): void => {
      post({ kind: "progress", id, fraction });
    };
    const [operation] = routes.filter(({ path }) => path === task.path);
    result = resultOf(run(operation, { ...task.job, writer, onProgress, machine }));
    if (result.kind === "output") result.output = transferIfLarge(result.output);
  }
  return move({ [transferableSymbol]: buffers, [valueSymbol]: result });
}

async function setBooklet({ replies, options }: BookletTask, fonts: Fonts): Promise<BookletResult> {
  try {
    return (await loadBookletWriter(options, fonts))(replies);
  } catch (error) {
    if (error instanceof GridwalkError) return { kind: "refusal", refusal: error.refusal };
    throw error;
  }
}

function answerLines({ bytes, sizes, numbers, shortOnly }: BatchTask, job: LineJob): BatchResult {
  const replies: BatchResult = [];
  const deadline = now() + BATCH_TASK_MS;
  let at = 0;
  let replyBytes = 0;
  for (const [i, number] of numbers.entries()) {
    const line = { number, bytes: bytes.subarray(at, at + sizes[i]) };
    at += sizes[i];
    const reply = shortOnly ? answerLine(line, job, "if short") : answerLine(line, job);
    replies.push(reply?.text ?? null);
    replyBytes += reply?.text.length ?? 0;
    if (replyBytes >= BATCH_TASK_REPLY_BYTES || now() >= deadline) break;
  }
  return replies;
}
