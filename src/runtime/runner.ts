import type { Settings } from "../../schemas/settings.js";
import { GridwalkError } from "../core/errors.js";
import type { AnyOperation } from "../operations/operation.js";
import { run } from "../operations/run.js";
import type { Body } from "../read/body.js";
import { fitToMachine } from "./machine-memory.js";
import {
  type BatchResult,
  type BatchTask,
  type BookletResult,
  type BookletTask,
  type OperationJob,
  type OperationResult,
  resultOf,
  type Task,
  type WorkerSettings,
} from "./messages.js";
import { type RunOptions, WorkerPool } from "./pool.js";

/** A job needs these only if it goes to a worker, so they are built on demand. */
export interface WorkerOptions extends Omit<RunOptions, "transferList"> {
  /** This is the body as it was sent, in a buffer of its own. A decoded body cannot be posted to a thread. */
  body: Body;
}

/** Runs a light job at once on the event loop, and a heavy job on a worker thread. */
export class Runner {
  readonly pool: WorkerPool<Task, OperationResult | BatchResult | BookletResult>;
  private readonly settings: WorkerSettings;

  constructor(settings: Settings, onIdleError: (error: unknown) => void) {
    const { GRIDWALK_WORKERS: workers, GRIDWALK_MAX_QUEUE: maxQueue, GRIDWALK_TIMEOUT_MS: timeoutMs } = settings;
    const filename = new URL("worker-entry.cjs", import.meta.url).href;
    this.settings = {
      fontFiles: settings.GRIDWALK_FONTS,
      memoryBytes: fitToMachine(settings.GRIDWALK_SEARCH_MEMORY_BYTES),
    };
    this.pool = new WorkerPool({ filename, workers, maxQueue, timeoutMs }, onIdleError);
  }

  async run(operation: AnyOperation, job: OperationJob, workerOptions: () => WorkerOptions): Promise<OperationResult> {
    const outcome = run(operation, job, "if light");
    if (outcome.kind !== "heavy") return resultOf(outcome);

    const { body, ...options } = workerOptions();
    const task: Task = {
      kind: "operation",
      path: operation.path,
      job: { ...job, body, decodeMs: 0 },
      ...this.settings,
    };
    try {
      const transferList = body.kind === "bytes" ? [body.bytes.buffer as ArrayBuffer] : [];
      return (await this.pool.run(task, { ...options, transferList })) as OperationResult;
    } catch (error) {
      if (!(error instanceof GridwalkError)) throw error;
      // A timeout or a full queue is passed through `run`, which adds advice to it as it does to any other error.
      return resultOf(run(operation, { ...job, body: { kind: "refused", error } }));
    }
  }

  /** The queue's limit was checked when the batch began, so a batch that is running is never refused by it. */
  runBatchTask(task: BatchTask, signal: AbortSignal): Promise<BatchResult> {
    const transferList = [task.bytes.buffer as ArrayBuffer];
    const options = { transferList, signal, ignoresQueueLimit: true };
    return this.pool.run({ ...task, ...this.settings }, options) as Promise<BatchResult>;
  }

  async setBooklet(task: BookletTask, signal: AbortSignal): Promise<Uint8Array> {
    const options = { transferList: [], signal, ignoresQueueLimit: true };
    const result = (await this.pool.run({ ...task, ...this.settings }, options)) as BookletResult;
    if (result instanceof Uint8Array) return result;
    throw GridwalkError.from(result.refusal);
  }
}
