import { parentPort } from "node:worker_threads";
import { move, transferableSymbol, valueSymbol } from "piscina";
import type { ProgressListener } from "../core/budget.js";
import { answerLine } from "../operations/batch.js";
import { formats, type Output } from "../operations/formats.js";
import { MAX_SMALL_ANSWER_BYTES } from "../operations/limits.js";
import { now, run } from "../operations/run.js";
import { operationNamed } from "../operations/table.js";
import type {
  BatchTask,
  BatchResult,
  WorkerMessage,
  TaskMessage,
  OperationTask,
  OperationResult,
  Task,
} from "./messages.js";

/** A batch task returns early at either limit, so that other callers get the thread and its replies stay small. */
const BATCH_TASK_MS = 25;
const BATCH_TASK_REPLY_BYTES = 256 * 1024;

function post(message: WorkerMessage): void {
  parentPort?.postMessage(message);
}

/** Runs one task. It also renders the answer, and transfers it if it is large, so that the event loop only sends it. */
export async function work({ id, task }: TaskMessage<Task>): Promise<ReturnType<typeof move>> {
  if (task.kind === "operation") await formats[task.job.format].load?.();
  post({ kind: "began", id });
  const onProgress = (fraction: number): void => {
    post({ kind: "progress", id, fraction });
  };
  const buffers: ArrayBufferLike[] = [];
  const transfer = (output: Output): Output => {
    if (output.length <= MAX_SMALL_ANSWER_BYTES) return output;
    const bytes = typeof output === "string" ? new TextEncoder().encode(output) : output;
    buffers.push(bytes.buffer);
    return bytes;
  };
  const result = task.kind === "operation" ? runOperation(task, onProgress, transfer) : runBatchTask(task, transfer);
  return move({ [transferableSymbol]: buffers, [valueSymbol]: result });
}

function runOperation(
  { operation, job }: OperationTask,
  onProgress: ProgressListener,
  transfer: (output: Output) => Output,
): OperationResult {
  const outcome = run(operationNamed(operation), { ...job, onProgress });
  if (outcome.kind === "refusal") return outcome;
  return { kind: "output", output: transfer(outcome.output), timing: outcome.answer.timing };
}

function runBatchTask(
  { bytes, sizes, numbers, lightOnly, job }: BatchTask,
  transfer: (output: Output) => Output,
): BatchResult {
  const replies: BatchResult["replies"] = [];
  const deadline = now() + BATCH_TASK_MS;
  let at = 0;
  let replyBytes = 0;
  for (const [i, number] of numbers.entries()) {
    const line = { number, bytes: bytes.subarray(at, (at += sizes[i])) };
    const reply = lightOnly ? answerLine(line, job, "if light") : answerLine(line, job);
    replies.push(reply ? transfer(reply.text) : null);
    if ((replyBytes += reply?.text.length ?? 0) >= BATCH_TASK_REPLY_BYTES || now() >= deadline) break;
  }
  return { replies };
}
