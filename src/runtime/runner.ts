import type { Settings } from "../../schemas/settings.js";
import { GridwalkError } from "../core/errors.js";
import type { AnyOperation } from "../operations/operation.js";
import { type Answered, type Refused, run } from "../operations/run.js";
import type { Body } from "../read/body.js";
import type { Chunk, ChunkResult, ResultOf, Single, SingleResult, Task } from "./messages.js";
import { type RunOptions, WorkerPool } from "./pool.js";

/** What a worker needs besides the job, which is asked for only when one is needed. */
export interface Handover extends Omit<RunOptions, "transferList"> {
  /** As it was sent, in memory of its own, since what was decoded cannot pass between threads. */
  body: Body;
}

/** Runs each job where it belongs: a light one at once, and a heavy one on a worker. */
export class Runner {
  readonly pool: WorkerPool<Task, ResultOf<Task>>;

  constructor(settings: Settings, onIdleError: (error: unknown) => void) {
    const { GRIDWALK_WORKERS: workers, GRIDWALK_MAX_QUEUE: maxQueue, GRIDWALK_TIMEOUT_MS: timeoutMs } = settings;
    const filename = new URL("worker-entry.cjs", import.meta.url).href;
    this.pool = new WorkerPool({ filename, workers, maxQueue, timeoutMs }, onIdleError);
  }

  async run(operation: AnyOperation, job: Single["job"], handOver: () => Handover): Promise<SingleResult> {
    const outcome = run(operation, job, "if light");
    if (outcome.kind !== "heavy") return resultOf(outcome);

    const { body, ...options } = handOver();
    const task: Single = { kind: "single", operation: operation.name, job: { ...job, body, decodeMs: 0 } };
    try {
      const transferList = body.kind === "bytes" ? [body.bytes.buffer as ArrayBuffer] : [];
      return await this.onWorker(task, { ...options, transferList });
    } catch (error) {
      if (!(error instanceof GridwalkError)) throw error;
      // The pool's own refusals get their advice as any other does.
      return resultOf(run(operation, { ...job, body: { kind: "refused", error } }));
    }
  }

  /** A batch is admitted once, so a full queue does not refuse its chunks. */
  runChunk(chunk: Chunk, signal: AbortSignal): Promise<ChunkResult> {
    return this.onWorker(chunk, { transferList: [chunk.bytes.buffer as ArrayBuffer], signal, isAdmitted: true });
  }

  private onWorker<Kind extends Task>(task: Kind, options: RunOptions): Promise<ResultOf<Kind>> {
    return this.pool.run(task, options) as Promise<ResultOf<Kind>>;
  }
}

function resultOf(outcome: Answered | Refused): SingleResult {
  return outcome.kind === "answer"
    ? { kind: "output", output: outcome.output, timing: outcome.answer.timing }
    : outcome;
}
