import type { ServerResponse } from "node:http";
import type { GridwalkError } from "../../src/core/errors.js";
import type { MemoryBudget } from "../../src/runtime/memory-budget.js";

/**
 * Tracks one request: the memory reserved for it, and a signal that aborts its work. It ends when the reply has been
 * sent or the socket closes. When a caller disconnects, this is what happens:
 *
 * 1. The socket emits `close`, and its `Connection` calls `end` on the request being served and on those that wait.
 *    Often there is only an `end` event, since a caller that has gone looks like one that has half-closed until it is
 *    written to. Light requests are then still answered, and a batch keeps writing until a write fails. Any other
 *    request that needs a worker takes it for a disconnect: see `disconnectOnHalfClose`.
 * 2. `end` releases the reserved memory, has the request logged (as 499 if no reply began), and aborts `signal()`.
 * 3. The route gave that signal to `WorkerPool.run`. A task that is still queued leaves the queue. For a running task
 *    the pool passes the abort on to Piscina, which terminates the thread, since nothing else can interrupt a
 *    synchronous search. A thread that is still starting is allowed to finish loading first. Piscina starts a new
 *    thread, and the pool gives it the next task in the queue.
 * 4. `WorkerPool.run` rejects. `sendError` sees that the context has ended, and sends nothing. A `Batch` sees the
 *    aborted signal, and starts no more lines.
 */
export class RequestContext {
  hasEnded = false;
  /** This request has reserved this many bytes of the memory budget. */
  reservedBytes = 0;
  private readonly endListeners: (() => void)[] = [];

  constructor(
    readonly response: ServerResponse,
    private readonly memoryBudget: MemoryBudget,
  ) {
    response.once("close", () => {
      this.end();
    });
  }

  /** Replaces the amount that this request reserves in the memory budget. An ended request reserves nothing. */
  setReserved(bytes: number): void {
    const reserved = this.hasEnded ? 0 : bytes;
    this.memoryBudget.reservedBytes += reserved - this.reservedBytes;
    this.reservedBytes = reserved;
  }

  /** A batch limits its own memory, so it is refused this many bytes only when other requests use the budget too. */
  refusalIfShared(bytes: number): GridwalkError | undefined {
    const { memoryBudget, reservedBytes } = this;
    return memoryBudget.reservedBytes > reservedBytes ? memoryBudget.refusal(bytes - reservedBytes) : undefined;
  }

  /** Closes the socket if the caller has half-closed it, or does so before the reply begins. */
  disconnectOnHalfClose(): void {
    const { socket } = this.response.req;
    const disconnect = (): void => {
      if (this.response.headersSent) return;
      socket.destroy();
      this.end();
    };
    socket.once("end", disconnect);
    this.onEnd(() => socket.off("end", disconnect));
    if (socket.readableEnded) disconnect();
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
