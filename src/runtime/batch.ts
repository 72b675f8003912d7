// Runs the lines of a batch on the worker threads, and yields their replies in order.
//
// Lines are sent to a worker in groups. The worker answers those that take a few milliseconds, and marks the rest. Each
// of those then runs as a task of its own, so that it has its own timeout. A group that fails is retried one line at a time, so
// that only the line at fault gets an error. No task starts while the caller is behind with its reading, and a batch
// takes at most one place in the pool's queue.
import { setMaxListeners } from "node:events";
import { GridwalkError, type Refusal } from "../core/errors.js";
import { refuseLine } from "../operations/batch.js";
import type { Output } from "../operations/formats.js";
import { MAX_SMALL_ANSWER_BYTES, MAX_SMALL_BODY_BYTES } from "../operations/limits.js";
import type { NumberedLine } from "../read/text/lines.js";
import type { BatchTask } from "./messages.js";
import type { WorkerPool } from "./pool.js";

const GROUP_LINES = 256;
const GROUP_BYTES = 64 * 1024;
/** Work runs ahead of the first unsent reply by at most this many lines, and this many bytes of finished replies. */
const WINDOW_LINES = 4096;
const WINDOW_BYTES = 1024 * 1024;
/** While no reply is ready, an empty list is yielded this often, so that the route can check its connection. */
const HEARTBEAT_MS = 250;

/** A batch reaches the pool, the memory budget and the log through this interface. */
export interface BatchHost {
  job: BatchTask["job"];
  pool: WorkerPool;
  /** Aborting this signal ends the batch and stops its threads. */
  signal: AbortSignal;
  /** Reserves memory for the finished replies that have not been sent. */
  setReserved(bytes: number): void;
  /** Returns the refusal for a large reply that does not fit in the memory budget. */
  memoryRefusal(bytes: number): Refusal | undefined;
  /** Logs a crash, and returns the refusal that the caller gets for it. */
  explainCrash(error: unknown): Refusal;
}

interface PendingLine {
  line: NumberedLine & { bytes: Uint8Array };
  /** A "new" line may run in a group. An "alone" line waits for a task of its own. */
  stage: "new" | "alone" | "running" | "done";
  /**
   * This is set when the line has failed. A worker then writes the reply, since that means parsing the line for its id.
   */
  refusal?: Refusal;
  reply: Output;
}

export class Batch {
  /** This sliding window of lines begins at the first whose reply has not been yielded. */
  private readonly window: PendingLine[] = [];
  private runningCount = 0;
  private reservedBytes = 0;
  private wake: (() => void) | undefined;

  constructor(
    private readonly lines: AsyncIterator<NumberedLine>,
    private readonly host: BatchHost,
  ) {
    setMaxListeners(0, host.signal);
  }

  /** Yields the replies in order, as many at a time as are ready. Their memory stays reserved until the next call. */
  async *replies(): AsyncGenerator<Output[]> {
    const { window, host } = this;
    const heartbeat = setInterval(() => this.wake?.(), HEARTBEAT_MS);
    try {
      while ((await this.fill()) > 0 && !host.signal.aborted) {
        this.startTasks();
        if (window[0].stage !== "done") {
          await new Promise<void>((resolve) => {
            this.wake = resolve;
          });
          this.startTasks();
        }
        const firstOpen = window.findIndex(({ stage }) => stage !== "done");
        const ready = window.splice(0, firstOpen === -1 ? window.length : firstOpen).map(({ reply }) => reply);
        yield ready;
        this.reservedBytes -= ready.reduce((sum, { length }) => sum + length, 0);
        host.setReserved(this.reservedBytes);
      }
    } finally {
      clearInterval(heartbeat);
    }
  }

  /** Reads lines until the window is full, and returns how many it holds. */
  private async fill(): Promise<number> {
    while (this.window.length < WINDOW_LINES) {
      const next = await this.lines.next();
      if (next.done) break;
      const line = next.value as PendingLine["line"];
      this.window.push({ line, stage: line.bytes.length > MAX_SMALL_BODY_BYTES ? "alone" : "new", reply: "" });
    }
    return this.window.length;
  }

  private startTasks(): void {
    const { window, host } = this;
    while (!host.signal.aborted && (this.runningCount === 0 || host.pool.hasIdleThread)) {
      const first = window.findIndex(({ stage }) => stage === "new" || stage === "alone");
      if (first === -1 || (first > 0 && this.reservedBytes >= WINDOW_BYTES)) return;
      const isAlone = window[first].stage === "alone";
      let end = first + 1;
      for (let size = 0; !isAlone && end - first < GROUP_LINES && size < GROUP_BYTES; end++) {
        if (window.at(end)?.stage !== "new") break;
        size += window[end].line.bytes.length;
      }
      void this.runTask(window.slice(first, end), isAlone);
    }
  }

  private async runTask(group: PendingLine[], isAlone: boolean): Promise<void> {
    const { host } = this;
    const [first] = group;
    for (const pending of group) pending.stage = "running";
    this.runningCount++;
    try {
      const task = toTask(group, isAlone, { ...host.job, refusal: first.refusal });
      // The queue's limit was checked when the batch began, so a batch that is running is never refused by it.
      const options = { transferList: [task.bytes.buffer], signal: host.signal, ignoresQueueLimit: true };
      const replies = await host.pool.run(task, options);
      group.forEach((pending, i) => {
        const reply = replies.at(i);
        if (reply === undefined || reply === null) pending.stage = reply === null ? "alone" : "new";
        else this.storeReply(pending, reply);
      });
    } catch (error) {
      for (const pending of group) pending.stage = "alone";
      // If even writing the refusal failed, the line cannot be parsed in time, and its reply goes without an id.
      if (first.refusal) this.storeReply(first, refuseLine(first.line.number, first.refusal, host.job).text);
      else if (isAlone && !host.signal.aborted)
        first.refusal = error instanceof GridwalkError ? error.refusal : host.explainCrash(error);
    }
    this.runningCount--;
    this.wake?.();
  }

  private storeReply(pending: PendingLine, reply: Output): void {
    const refusal =
      reply.length > MAX_SMALL_ANSWER_BYTES && !pending.refusal ? this.host.memoryRefusal(reply.length) : undefined;
    if (refusal !== undefined) {
      Object.assign(pending, { stage: "alone", refusal });
      return;
    }
    Object.assign(pending, { stage: "done", reply });
    this.reservedBytes += reply.length;
    this.host.setReserved(this.reservedBytes);
  }
}

/** Builds the task for some lines. They are copied, because posting a view would copy the whole body with it. */
function toTask(group: PendingLine[], isAlone: boolean, job: BatchTask["job"]): BatchTask {
  const sizes = group.map(({ line }) => line.bytes.length);
  const bytes = new Uint8Array(sizes.reduce((sum, size) => sum + size));
  let at = 0;
  for (const { line } of group) {
    bytes.set(line.bytes, at);
    at += line.bytes.length;
  }
  return { kind: "batch", bytes, sizes, numbers: group.map(({ line }) => line.number), shortOnly: !isAlone, job };
}
