import type { ServerResponse } from "node:http";
import { MAX_SMALL_BODY_BYTES } from "../../src/operations/limits.js";
import type { MemoryBudget } from "../../src/runtime/memory-budget.js";

/** This is an estimate of the memory that Node and Fastify use for any request. */
const REQUEST_OVERHEAD_BYTES = 2048;

/**
 * Tracks one request: the memory reserved for it, and a signal that aborts its work. It ends when the reply has been
 * sent or the socket closes. When a caller disconnects, this is what happens:
 *
 * 1. The socket emits `close`, and its `Connection` calls `end` on each open context. If the caller only half-closed,
 *    `Connection.closeIfAbandoned` destroys the socket as soon as the next reply depends on a worker. A batch instead
 *    keeps writing, and its socket closes when a write fails.
 * 2. `end` releases the reserved memory, has the request logged (as 499 if no reply began), and aborts `signal()`.
 * 3. The route gave that signal to `WorkerPool.run`. A task that is still queued leaves the queue. For a running task
 *    the pool passes the abort on to Piscina, which terminates the thread, since nothing else can interrupt a
 *    synchronous search. Piscina starts a new thread, and the pool gives it the next task in the queue.
 * 4. `WorkerPool.run` rejects. `sendError` sees that the context has ended, and sends nothing. A `Batch` sees the
 *    aborted signal, and starts no more lines.
 */
export class RequestContext {
  hasEnded = false;
  /** This request has reserved this many bytes of the memory budget. */
  reservedBytes = 0;
  /** This runs the handler. It is set only while the request waits for its `Connection` to start it. */
  start: (() => void) | undefined;
  isOnWorker = false;
  /** This is the size of the reply, or 0 until the reply is ready. */
  replyBytes = 0;
  /** This estimates the memory that the request uses outside the memory budget, which counts only large bodies. */
  readonly bufferedBytes: number;

  /** This becomes undefined once the request is the first in line on its connection. */
  private firstListeners: (() => void)[] | undefined = [];
  private readonly endListeners: (() => void)[] = [];

  constructor(
    readonly response: ServerResponse,
    private readonly memoryBudget: MemoryBudget,
  ) {
    const { "content-length": declared = 0, "transfer-encoding": chunked } = response.req.headers;
    this.bufferedBytes = REQUEST_OVERHEAD_BYTES + Math.min(MAX_SMALL_BODY_BYTES, chunked ? Infinity : Number(declared));
  }

  /** Replaces the amount that this request reserves in the memory budget. An ended request reserves nothing. */
  setReserved(bytes: number): void {
    const reserved = this.hasEnded ? 0 : bytes;
    this.memoryBudget.reservedBytes += reserved - this.reservedBytes;
    this.reservedBytes = reserved;
  }

  /** Calls the listener when the replies before this one have been sent. */
  whenFirstInLine(listener: () => void): void {
    if (this.firstListeners === undefined) listener();
    else this.firstListeners.push(listener);
  }

  becomeFirstInLine(): void {
    const listeners = this.firstListeners ?? [];
    this.firstListeners = undefined;
    for (const listener of listeners) listener();
  }

  onEnd(listener: () => void): void {
    if (this.hasEnded) listener();
    else this.endListeners.push(listener);
  }

  /**
   * Returns a signal that aborts when the context ends. Fastify's `request.signal` aborts too soon: once a body is
   * read.
   */
  signal(): AbortSignal {
    const ended = new AbortController();
    this.onEnd(() => {
      ended.abort();
    });
    return ended.signal;
  }

  end(): void {
    if (this.hasEnded) return;
    this.hasEnded = true;
    this.setReserved(0);
    for (const listener of this.endListeners) listener();
  }
}
