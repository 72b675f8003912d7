// These are the messages that pass between the pool and its worker threads.
import type { BatchOptions } from "../../schemas/batch.js";
import type { Format, Timing } from "../../schemas/common.js";
import type { LineJob } from "../operations/batch.js";
import type { Output } from "../operations/formats.js";
import type { Answered, Job, Refused } from "../operations/run.js";

export type Task =
  /** This runs the operation of one route. Its body, if it has one, is still bytes. */
  | { kind: "operation"; path: string; job: OperationJob }
  | BatchTask
  /** This sets a booklet from the replies to its lines. */
  | { kind: "booklet"; replies: string[]; options: BatchOptions };

export type OperationJob = Omit<Job, "onProgress" | "machine" | "writer"> & { format: Format };

/** This task answers some lines of a batch. `bytes` holds them end to end, with their `sizes` and line `numbers`. */
export interface BatchTask {
  kind: "batch";
  bytes: Uint8Array<ArrayBuffer>;
  sizes: number[];
  numbers: number[];
  shortOnly: boolean;
  job: Omit<LineJob, "onProgress" | "machine" | "fonts">;
}

/** This is what each kind of task returns. */
export interface Results {
  operation: { kind: "output"; output: Output; timing: Timing } | Refused;
  /** A reply is null for a line that may take long. The list is short if the worker reached its limit of time or bytes. */
  batch: (Output | null)[];
  booklet: Uint8Array | Refused;
}

/** A worker posts `loaded` once, and the others while it runs a task. The task's timeout is counted from `began`. */
export type WorkerMessage =
  { kind: "loaded" } | { kind: "began"; id: number } | { kind: "progress"; id: number; fraction: number };

/** Drops the answer object, which the route does not need and which would be costly to copy between threads. */
export function resultOf(outcome: Answered | Refused): Results["operation"] {
  if (outcome.kind === "refusal") return outcome;
  return { kind: "output", output: outcome.output, timing: outcome.answer.timing };
}
