// These are the messages that pass between the pool and its worker threads.
import type { BatchOptions } from "../../schemas/batch.js";
import type { Format, Timing } from "../../schemas/common.js";
import type { LineJob } from "../operations/batch.js";
import type { Output } from "../operations/formats.js";
import type { Answered, Job, Refused } from "../operations/run.js";

/** The pool sends this to a worker to start a task. */
export interface TaskMessage<Task> {
  id: number;
  task: Task;
}

/** A worker posts these while it runs a task. The task's timeout is counted from `began`. */
export type WorkerMessage = { kind: "began"; id: number } | { kind: "progress"; id: number; fraction: number };

/** This task runs the operation of one route. Its body, if it has one, is still bytes. */
export interface OperationTask {
  kind: "operation";
  path: string;
  job: OperationJob;
}

export type OperationJob = Omit<Job, "onProgress" | "machine" | "writer"> & { format: Format };

export type OperationResult = { kind: "output"; output: Output; timing: Timing } | Refused;

/** Drops the answer object, which the route does not need and which would be costly to copy between threads. */
export function resultOf(outcome: Answered | Refused): OperationResult {
  if (outcome.kind === "refusal") return outcome;
  return { kind: "output", output: outcome.output, timing: outcome.answer.timing };
}

/** This task answers some lines of a batch. `bytes` holds them end to end, with their `sizes` and line `numbers`. */
export interface BatchTask {
  kind: "batch";
  bytes: Uint8Array;
  sizes: number[];
  numbers: number[];
  shortOnly: boolean;
  job: Omit<LineJob, "onProgress" | "machine" | "fonts">;
}

/** A reply is null for a line that may take long. The list is short if the worker reached its limit of time or bytes. */
export type BatchResult = (Output | null)[];

/** This task sets a booklet from the replies to its lines. Its result is the PDF, or a refusal. */
export interface BookletTask {
  kind: "booklet";
  replies: string[];
  options: BatchOptions;
}

/** These are the settings GRIDWALK_FONTS and GRIDWALK_SEARCH_MEMORY_BYTES. */
export interface WorkerSettings {
  fontFiles: string;
  memoryBytes: number;
}

export type Task = (OperationTask | BatchTask | BookletTask) & WorkerSettings;

export type BookletResult = Uint8Array | Refused;
