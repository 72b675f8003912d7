import { Piscina } from "piscina";
import type { Settings } from "../../schemas/settings.js";
import type { ProgressListener } from "../core/budget.js";
import { GridwalkError } from "../core/errors.js";
import type { Results, Task, WorkerMessage } from "./messages.js";

export interface RunOptions {
  /** These buffers are transferred to the thread instead of being copied. */
  transferList?: ArrayBuffer[];
  /** Aborting this signal removes the task from the queue, or terminates its thread. See `RequestContext`. */
  signal: AbortSignal;
  /** This is called when the task gets a thread. */
  onDequeue?(): void;
  /** Lets the task wait even when the queue is full, because it continues a request that was already accepted. */
  ignoresQueueLimit?: boolean;
  onProgress?: ProgressListener;
}

/** Any further threads are started when a task first needs them. */
const MAX_PRESTARTED_THREADS = 4;
/** A thread has as long as the timeout to load its modules, but no less than this. */
const MIN_LOADING_MS = 10_000;

/**
 * Runs tasks on worker threads, with a bounded queue in front. It does not use Piscina's own queue, so that a task's
 * timeout counts neither its wait nor the start of a new thread. Stopping a task terminates its thread, and Piscina
 * replaces that thread as it would a crashed one.
 */
export class WorkerPool {
  busyCount = 0;
  /** This is set from when new threads fail before any has loaded, until one does load. */
  isBroken = false;

  private piscina: Piscina | undefined;
  private hasLoaded = false;
  /** The queue holds a callback for each waiting task, in order of arrival. Calling one gives that task a thread. */
  private readonly waiting = new Set<() => void>();
  private readonly listeners = new Map<number, (message: WorkerMessage) => void>();
  private lastId = 0;

  constructor(
    private readonly settings: Settings,
    private readonly onIdleError: (error: unknown) => void,
    /** This is the worker's module. It takes a task and its id, and posts each `WorkerMessage`. */
    private readonly filename = new URL("worker-entry.cjs", import.meta.url).href,
  ) {}

  get waitingCount(): number {
    return this.waiting.size;
  }

  get hasIdleThread(): boolean {
    return this.busyCount < this.settings.GRIDWALK_WORKERS;
  }

  /** Returns the error that a new task would get, if every thread is busy and the queue is full. */
  refusal(): GridwalkError | undefined {
    const maxQueue = this.settings.GRIDWALK_MAX_QUEUE;
    if (this.hasIdleThread || this.waiting.size < maxQueue) return undefined;
    const cause = `Every worker is busy, and the queue is full at ${maxQueue}.`;
    return new GridwalkError("busy", { cause, remedies: [["Try again shortly, or raise GRIDWALK_MAX_QUEUE."]] });
  }

  /** Starts the threads, if they have not started yet. */
  start(): Piscina {
    const { filename, settings } = this;
    if (this.piscina !== undefined) return this.piscina;
    const piscina = new Piscina({
      filename,
      workerData: settings,
      minThreads: Math.min(settings.GRIDWALK_WORKERS, MAX_PRESTARTED_THREADS),
      maxThreads: settings.GRIDWALK_WORKERS,
      idleTimeout: Infinity,
      // A thread that sleeps in Atomics.wait never collects the garbage of its last task.
      atomics: "disabled",
      recordTiming: false,
      closeTimeout: Math.min(settings.GRIDWALK_TIMEOUT_MS + this.loadingMs, 2 ** 31 - 1),
    });
    piscina.on("message", (message: WorkerMessage) => {
      if (message.kind === "loaded") {
        this.hasLoaded = true;
        this.isBroken = false;
      } else this.listeners.get(message.id)?.(message);
    });
    piscina.on("error", (error) => {
      this.onIdleError(error);
      this.retire(piscina);
    });
    this.piscina = piscina;
    this.hasLoaded = false;
    return piscina;
  }

  async run<Sent extends Task>(task: Sent, options: RunOptions): Promise<Results[Sent["kind"]]> {
    await this.acquireThread(options);
    try {
      options.onDequeue?.();
      return (await this.runOnThread(task, options)) as Results[Sent["kind"]];
    } finally {
      const next = this.waiting.values().next();
      if (next.done) this.busyCount--;
      else next.value();
    }
  }

  async close(): Promise<void> {
    await this.piscina?.destroy();
  }

  private get loadingMs(): number {
    return Math.max(this.settings.GRIDWALK_TIMEOUT_MS, MIN_LOADING_MS);
  }

  /**
   * Once a thread has failed to load, Piscina starts no other, and leaves its tasks waiting. So the next task gets a new
   * Piscina. The old one fails the tasks that have no thread, and finishes those that have one.
   */
  private retire(piscina: Piscina): void {
    if (this.piscina !== piscina) return;
    this.piscina = undefined;
    this.isBroken = !this.hasLoaded;
    void piscina.close({ force: true });
  }

  private async acquireThread({ signal, ignoresQueueLimit }: RunOptions): Promise<void> {
    signal.throwIfAborted();
    const refusal = ignoresQueueLimit ? undefined : this.refusal();
    if (refusal !== undefined) throw refusal;
    if (this.hasIdleThread) {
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

  private async runOnThread(task: Task, { transferList, signal, onProgress }: RunOptions): Promise<unknown> {
    const timeoutMs = this.settings.GRIDWALK_TIMEOUT_MS;
    signal.throwIfAborted();
    const stop = new AbortController();
    const forwardAbort = (): void => {
      stop.abort(signal.reason);
    };
    const id = ++this.lastId;
    const piscina = this.start();
    let timer = setTimeout(() => {
      this.retire(piscina);
      stop.abort(new Error(`No worker thread had loaded after ${this.loadingMs} ms`));
    }, this.loadingMs);
    this.listeners.set(id, (message) => {
      if (message.kind === "progress") {
        onProgress?.(message.fraction);
        return;
      }
      // A thread is stopped only once it has begun. Node leaks the open files of one that is still loading modules.
      if (signal.aborted) forwardAbort();
      else signal.addEventListener("abort", forwardAbort);
      clearTimeout(timer);
      timer = setTimeout(() => {
        const limit = { name: "milliseconds", value: timeoutMs, setting: "GRIDWALK_TIMEOUT_MS" } as const;
        stop.abort(new GridwalkError("timeout", { cause: `The solve was stopped after ${timeoutMs} ms.`, limit }));
      }, timeoutMs);
    });
    try {
      return await piscina.run({ id, task }, { transferList, signal: stop.signal });
    } catch (error) {
      throw stop.signal.aborted ? stop.signal.reason : error;
    } finally {
      clearTimeout(timer);
      signal.removeEventListener("abort", forwardAbort);
      this.listeners.delete(id);
    }
  }
}
