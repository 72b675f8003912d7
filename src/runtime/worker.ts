import { parentPort } from "node:worker_threads";
import { move, transferableSymbol, valueSymbol } from "piscina";
import type { ProgressListener } from "../core/budget.js";
import { answerLine } from "../operations/batch.js";
import { formats, type Output } from "../operations/formats.js";
import { MAX_SMALL_ANSWER_BYTES } from "../operations/limits.js";
import { now, run } from "../operations/run.js";
import { operationNamed } from "../operations/table.js";
import type { Chunk, ChunkResult, Notice, Order, Single, SingleResult, Task } from "./messages.js";

/** A chunk ends early at either of these, so that other callers get their turn and its replies stay small. */
const CHUNK_MS = 25;
const CHUNK_REPLY_BYTES = 256 * 1024;

function post(notice: Notice): void {
  parentPort?.postMessage(notice);
}

/** Renders here too, and hands large bytes over, so that the event loop has only to send them. */
export async function work({ id, task }: Order<Task>): Promise<ReturnType<typeof move>> {
  if (task.kind === "single") await formats[task.job.format].load?.();
  post({ kind: "began", id });
  const onProgress = (share: number): void => {
    post({ kind: "progress", id, share });
  };
  const buffers: ArrayBufferLike[] = [];
  const handOver = (output: Output): Output => {
    if (output.length <= MAX_SMALL_ANSWER_BYTES) return output;
    const bytes = typeof output === "string" ? new TextEncoder().encode(output) : output;
    buffers.push(bytes.buffer);
    return bytes;
  };
  const result = task.kind === "single" ? runSingle(task, onProgress, handOver) : runChunk(task, handOver);
  return move({ [transferableSymbol]: buffers, [valueSymbol]: result });
}

function runSingle(
  { operation, job }: Single,
  onProgress: ProgressListener,
  handOver: (output: Output) => Output,
): SingleResult {
  const outcome = run(operationNamed(operation), { ...job, onProgress });
  if (outcome.kind === "refusal") return outcome;
  return { kind: "output", output: handOver(outcome.output), timing: outcome.answer.timing };
}

function runChunk({ bytes, sizes, numbers, lightOnly, job }: Chunk, handOver: (output: Output) => Output): ChunkResult {
  const replies: ChunkResult["replies"] = [];
  const deadline = now() + CHUNK_MS;
  let at = 0;
  let replyBytes = 0;
  for (const [i, number] of numbers.entries()) {
    const line = { number, bytes: bytes.subarray(at, (at += sizes[i])) };
    const reply = lightOnly ? answerLine(line, job, "if light") : answerLine(line, job);
    replies.push(reply ? handOver(reply.text) : null);
    if ((replyBytes += reply?.text.length ?? 0) >= CHUNK_REPLY_BYTES || now() >= deadline) break;
  }
  return { replies };
}
