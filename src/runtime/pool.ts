import { Piscina } from "piscina";
import type { ProgressListener } from "../core/budget.js";
import { GridwalkError } from "../core/errors.js";
import type { Notice, Order } from "./messages.js";

export interface PoolSettings {
  /** The worker's module. It takes an `Order`, and must post a `Notice` as it begins. */
  filename: string;
  workers: number;
  maxQueue: number;
  timeoutMs: number;
}

export interface RunOptions {
  /** Buffers to hand over instead of copying. */
  transferList: ArrayBuffer[];
  /** Takes the task out of the queue, or stops its thread. */
  signal: AbortSignal;
  /** Called when the wait is over. */
  onTurn?(): void;
  /** Part of work that is under way, which waits even where the queue is full. */
  isAdmitted?: boolean;
  onProgress?: ProgressListener;
}

/** Threads beyond these are started by the first task that needs them. */
const MOST_STARTED_AHEAD = 4;

/**
 * Worker threads with a bounded queue in front. The queue is not Piscina's own, so that a task's timeout covers neither
 * its wait nor the start of a new thread. Stopping a task ends its thread, which Piscina replaces, as it does a crashed one.
 */
export class WorkerPool<Task, Result> {
  busyCount = 0;

  private piscina: Piscina<Order<Task>, Result> | undefined;
  /** In order of arrival. Calling one hands it a thread. */
  private readonly waiting = new Set<() => void>();
  private readonly listeners = new Map<number, (notice: Notice) => void>();
  private lastId = 0;

  constructor(
    private readonly settings: PoolSettings,
    private readonly onIdleError: (error: unknown) => void,
  ) {}

  get waitingCount(): number {
    return this.waiting.size;
  }

  /** The error that a new task would get, if there is no room for one. */
  refusal(): GridwalkError | undefined {
    const { workers, maxQueue } = this.settings;
    if (this.busyCount < workers || this.waiting.size < maxQueue) return undefined;
    const detail = `Every worker is busy, and the queue is full at ${maxQueue} (GRIDWALK_MAX_QUEUE). Try again shortly.`;
    return new GridwalkError("busy", detail);
  }

  /** Starts the threads, if they have not started yet. */
  start(): Piscina<Order<Task>, Result> {
    const { filename, workers } = this.settings;
    return (this.piscina ??= new Piscina<Order<Task>, Result>({
      filename,
      minThreads: Math.min(workers, MOST_STARTED_AHEAD),
      maxThreads: workers,
      idleTimeout: Infinity,
      // A thread that sleeps in Atomics.wait never collects the garbage of its last task.
      atomics: "disabled",
      recordTiming: false,
    })
      .on("message", (notice: Notice) => this.listeners.get(notice.id)?.(notice))
      .on("error", this.onIdleError));
  }

  async run(task: Task, options: RunOptions): Promise<Result> {
    await this.takeThread(options);
    try {
      options.onTurn?.();
      return await this.runOnThread(task, options);
    } finally {
      const next = this.waiting.values().next();
      if (next.done) this.busyCount--;
      else next.value();
    }
  }

  async close(): Promise<void> {
    await this.piscina?.destroy();
  }

  private async takeThread({ signal, isAdmitted }: RunOptions): Promise<void> {
    signal.throwIfAborted();
    const refusal = isAdmitted ? undefined : this.refusal();
    if (refusal !== undefined) throw refusal;
    if (this.busyCount < this.settings.workers) {
      this.busyCount++;
      return;
    }
    await new Promise<void>((resolve, reject) => {
      const leave = (): void => {
        this.waiting.delete(begin);
        reject(signal.reason as Error);
      };
      const begin = (): void => {
        this.waiting.delete(begin);
        signal.removeEventListener("abort", leave);
        resolve();
      };
      this.waiting.add(begin);
      signal.addEventListener("abort", leave);
    });
  }

  private async runOnThread(task: Task, { transferList, signal, onProgress }: RunOptions): Promise<Result> {
    const { timeoutMs } = this.settings;
    signal.throwIfAborted();
    const stop = new AbortController();
    const passOn = (): void => {
      stop.abort(signal.reason);
    };
    signal.addEventListener("abort", passOn);
    const id = ++this.lastId;
    let timer: NodeJS.Timeout | undefined;
    this.listeners.set(id, (notice) => {
      if (notice.kind === "progress") {
        onProgress?.(notice.share);
        return;
      }
      timer = setTimeout(() => {
        stop.abort(new GridwalkError("timeout", `The solve was stopped after ${timeoutMs} ms (GRIDWALK_TIMEOUT_MS).`));
      }, timeoutMs);
    });
    try {
      return await this.start().run({ id, task }, { transferList, signal: stop.signal });
    } catch (error) {
      throw stop.signal.aborted ? stop.signal.reason : error;
    } finally {
      clearTimeout(timer);
      signal.removeEventListener("abort", passOn);
      this.listeners.delete(id);
    }
  }
}
