// All that passes between the pool and its workers.
import type { Format, Timing } from "../../schemas/common.js";
import type { LineJob } from "../operations/batch.js";
import type { Output } from "../operations/formats.js";
import type { Job, Refused } from "../operations/run.js";

/** What the pool hands a worker. */
export interface Order<Task> {
  id: number;
  task: Task;
}

/** What a worker posts while it is at an order. The timeout runs from `began`. */
export type Notice = { kind: "began"; id: number } | { kind: "progress"; id: number; share: number };

/** A job whose body is still bytes, or that has none. */
export interface Single {
  kind: "single";
  operation: string;
  job: Omit<Job, "onProgress" | "threadPool"> & { format: Format };
}

export type SingleResult = { kind: "output"; output: Output; timing: Timing } | Refused;

/** Some lines of a batch, end to end. */
export interface Chunk {
  kind: "chunk";
  bytes: Uint8Array;
  sizes: number[];
  numbers: number[];
  lightOnly: boolean;
  job: Omit<LineJob, "onProgress" | "threadPool">;
}

export interface ChunkResult {
  /** Null for a line that is not light. A worker that has done its share leaves the list short. */
  replies: (Output | null)[];
}

export type Task = Single | Chunk;
export type ResultOf<Kind> = Kind extends Chunk ? ChunkResult : SingleResult;
