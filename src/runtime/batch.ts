// A batch on the workers, with its replies in order.
//
// Lines go in chunks, of which a worker answers the light ones and marks the rest. Those then go one to a task, so
// each has a timeout of its own. A chunk that fails is tried again a line at a time, so a fault costs only its line.
// Nothing starts while the reader is behind, and a batch has at most one place in the pool's queue.
import { setMaxListeners } from "node:events";
import { GridwalkError, type Refusal } from "../core/errors.js";
import { refuseLine } from "../operations/batch.js";
import type { Output } from "../operations/formats.js";
import { MAX_SMALL_ANSWER_BYTES, MAX_SMALL_BODY_BYTES } from "../operations/limits.js";
import type { NumberedLine } from "../read/text/lines.js";
import type { Chunk, ChunkResult } from "./messages.js";

const CHUNK_LINES = 256;
const CHUNK_BYTES = 64 * 1024;
/** How far past the first unsent line work may go on: in lines, and in bytes of replies that wait for it. */
const WINDOW_LINES = 4096;
const WINDOW_BYTES = 1024 * 1024;
/** While no reply is ready, an empty list is given this often, so that the caller can look at its connection. */
const PULSE_MS = 250;

/** What a batch needs of the service. */
export interface BatchHost {
  job: Chunk["job"];
  /** Ends the batch, and stops its threads. */
  signal: AbortSignal;
  /** Waits for a thread, however long the queue. It throws a GridwalkError for a timeout. */
  run(chunk: Chunk): Promise<ChunkResult>;
  hasIdleWorker(): boolean;
  /** Told the size of the replies not yet taken. */
  hold(bytes: number): void;
  /** Why a large reply cannot be held, if it cannot. */
  refuseRoom(bytes: number): Refusal | undefined;
  /** Logs a crash, and says what the caller is told of it. */
  explainCrash(error: unknown): Refusal;
}

interface Slot {
  line: NumberedLine & { bytes: Uint8Array };
  stage: "new" | "alone" | "running" | "done";
  /** Its problem, which a worker has yet to spell. */
  refusal?: Refusal;
  reply: Output;
}

export class Batch {
  /** From the first line whose reply has not been taken. */
  private readonly window: Slot[] = [];
  private runningCount = 0;
  private heldBytes = 0;
  private wake: (() => void) | undefined;

  constructor(
    private readonly lines: AsyncIterator<NumberedLine>,
    private readonly host: BatchHost,
  ) {
    setMaxListeners(0, host.signal);
  }

  /** The replies, as many at a time as are ready. Each list is held until the next is asked for. */
  async *replies(): AsyncGenerator<Output[]> {
    const { window, host } = this;
    const pulse = setInterval(() => this.wake?.(), PULSE_MS);
    try {
      while ((await this.fill()) > 0 && !host.signal.aborted) {
        this.startTasks();
        if (window[0].stage !== "done") {
          await new Promise<void>((resolve) => (this.wake = resolve));
          this.startTasks();
        }
        const firstOpen = window.findIndex(({ stage }) => stage !== "done");
        const ready = window.splice(0, firstOpen === -1 ? window.length : firstOpen).map(({ reply }) => reply);
        yield ready;
        host.hold((this.heldBytes -= ready.reduce((sum, { length }) => sum + length, 0)));
      }
    } finally {
      clearInterval(pulse);
    }
  }

  /** Returns how many lines are in the window. */
  private async fill(): Promise<number> {
    while (this.window.length < WINDOW_LINES) {
      const next = await this.lines.next();
      if (next.done) break;
      const line = next.value as Slot["line"];
      this.window.push({ line, stage: line.bytes.length > MAX_SMALL_BODY_BYTES ? "alone" : "new", reply: "" });
    }
    return this.window.length;
  }

  private startTasks(): void {
    const { window, host } = this;
    while (!host.signal.aborted && (this.runningCount === 0 || host.hasIdleWorker())) {
      const first = window.findIndex(({ stage }) => stage === "new" || stage === "alone");
      if (first === -1 || (first > 0 && this.heldBytes >= WINDOW_BYTES)) return;
      const isAlone = window[first].stage === "alone";
      let end = first + 1;
      for (let size = 0; !isAlone && end - first < CHUNK_LINES && size < CHUNK_BYTES; end++) {
        if (window.at(end)?.stage !== "new") break;
        size += window[end].line.bytes.length;
      }
      void this.runTask(window.slice(first, end), isAlone);
    }
  }

  private async runTask(slots: Slot[], isAlone: boolean): Promise<void> {
    const { host } = this;
    const [first] = slots;
    for (const slot of slots) slot.stage = "running";
    this.runningCount++;
    try {
      const { replies } = await host.run(pack(slots, isAlone, { ...host.job, refusal: first.refusal }));
      slots.forEach((slot, i) => {
        const reply = replies.at(i);
        if (reply === undefined || reply === null) slot.stage = reply === null ? "alone" : "new";
        else this.settle(slot, reply);
      });
    } catch (error) {
      for (const slot of slots) slot.stage = "alone";
      // A line that fails even to be refused cannot be parsed in time, so its id is not known.
      if (first.refusal) this.settle(first, refuseLine(first.line.number, first.refusal, host.job.requestId).text);
      else if (isAlone && !host.signal.aborted)
        first.refusal = error instanceof GridwalkError ? error : host.explainCrash(error);
    }
    this.runningCount--;
    this.wake?.();
  }

  private settle(slot: Slot, reply: Output): void {
    const refusal =
      reply.length > MAX_SMALL_ANSWER_BYTES && !slot.refusal ? this.host.refuseRoom(reply.length) : undefined;
    if (refusal !== undefined) {
      Object.assign(slot, { stage: "alone", refusal });
      return;
    }
    Object.assign(slot, { stage: "done", reply });
    this.host.hold((this.heldBytes += reply.length));
  }
}

/** The lines are copied, since a view would take the whole body to the worker with it. */
function pack(slots: Slot[], isAlone: boolean, { refusal, ...job }: Chunk["job"]): Chunk {
  const sizes = slots.map(({ line }) => line.bytes.length);
  const bytes = new Uint8Array(sizes.reduce((sum, size) => sum + size));
  slots.reduce((at, { line }) => (bytes.set(line.bytes, at), at + line.bytes.length), 0);
  return {
    kind: "chunk",
    bytes,
    sizes,
    numbers: slots.map(({ line }) => line.number),
    lightOnly: !isAlone,
    // An error loses its code between threads.
    job: { ...job, refusal: refusal && { code: refusal.code, message: refusal.message } },
  };
}
