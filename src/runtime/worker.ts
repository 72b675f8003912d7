import { parentPort } from "node:worker_threads";
import { move, transferableSymbol, valueSymbol, workerData } from "piscina";
import type { Settings } from "../../schemas/settings.js";
import { GridwalkError } from "../core/errors.js";
import { answerLine, type LineJob } from "../operations/batch.js";
import { loadBookletWriter } from "../operations/booklet.js";
import { loadWriter, type Output } from "../operations/formats.js";
import { MAX_SMALL_ANSWER_BYTES } from "../operations/limits.js";
import { now, run } from "../operations/run.js";
import { routes } from "../operations/table.js";
import { loadFonts } from "../render/fonts.js";
import { fitToMachine } from "./machine-memory.js";
import { type BatchTask, resultOf, type Results, type Task, type WorkerMessage } from "./messages.js";

/** A batch task returns early at either limit, so that other callers get the thread and its replies stay small. */
const BATCH_TASK_MS = 25;
const BATCH_TASK_REPLY_BYTES = 256 * 1024;

const { GRIDWALK_FONTS: fontFiles, GRIDWALK_SEARCH_MEMORY_BYTES: searchBytes } = workerData as Settings;
const machine = { memoryBytes: fitToMachine(searchBytes) };

function post(message: WorkerMessage): void {
  parentPort?.postMessage(message);
}

post({ kind: "loaded" });

/** Runs one task. It also renders the answer, and transfers it if it is large, so that the event loop only sends it. */
export async function work({ id, task }: { id: number; task: Task }): Promise<ReturnType<typeof move>> {
  const writer = task.kind === "operation" ? await loadWriter(task.job.format, fontFiles) : undefined;
  const fonts = task.kind === "batch" && task.job.options?.format === "pdf" ? await loadFonts(fontFiles) : undefined;
  post({ kind: "began", id });
  const buffers: ArrayBufferLike[] = [];
  const transferIfLarge = (output: Output): Output => {
    if (output.length <= MAX_SMALL_ANSWER_BYTES) return output;
    const bytes = typeof output === "string" ? new TextEncoder().encode(output) : output;
    buffers.push(bytes.buffer);
    return bytes;
  };
  let result: Results[Task["kind"]];
  if (task.kind === "batch") {
    const replies = answerLines(task, { ...task.job, fonts, machine });
    result = replies.map((reply) => (reply === null ? null : transferIfLarge(reply)));
  } else if (task.kind === "booklet") {
    try {
      result = (await loadBookletWriter(task.options, await loadFonts(fontFiles)))(task.replies);
      transferIfLarge(result);
    } catch (error) {
      if (!(error instanceof GridwalkError)) throw error;
      result = { kind: "refusal", refusal: error.refusal };
    }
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

function answerLines({ bytes, sizes, numbers, shortOnly }: BatchTask, job: LineJob): Results["batch"] {
  const replies: Results["batch"] = [];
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
