// All that passes between the pool and its workers.
import type { Format, Timing } from "../../schemas/common.js";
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
export interface Task {
  operation: string;
  job: Omit<Job, "onProgress" | "crew"> & { format: Format };
}

export type Result = { kind: "output"; output: Output; timing: Timing } | Refused;
