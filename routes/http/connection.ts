import type { Socket } from "node:net";
import type { RequestContext } from "./request-context.js";

/** A connection may start this many requests in a burst. After that it starts one per iteration of the event loop. */
const MAX_STARTS_PER_ITERATION = 4;
/** A request does not start while the replies ahead of it hold this many unsent bytes. */
const MAX_UNSENT_REPLY_BYTES = 64 * 1024;
/** The socket is not read while its open requests hold this many bytes. */
const MAX_BUFFERED_REQUEST_BYTES = 4 * 1024 * 1024;

/**
 * Tracks the open requests of one socket. There are several when a caller uses HTTP pipelining. Node would then start
 * them all at once, and would tell only the first when the socket closes. This class starts them gradually, so that
 * other callers are served too, applies backpressure, and ends them all when the socket closes.
 */
export class Connection {
  /** The open requests are kept in order of arrival, which is also the order of their replies. */
  private readonly contexts = new Set<RequestContext>();
  private bufferedBytes = 0;
  private waitingCount = 0;
  private startsLeft = MAX_STARTS_PER_ITERATION;
  private isIterationScheduled = false;
  private hasParseError = false;
  private sentBytes = 0;
  private stalledSince: number | undefined;

  constructor(private readonly socket: Socket) {
    socket.once("close", () => {
      // The last request ends first, so that a thread freed by one request is not given to the next.
      for (const context of Array.from(this.contexts).reverse()) context.end();
    });
    socket.once("end", () => {
      this.closeIfAbandoned();
    });
    // Node resumes a socket at the end of every request, so it may need pausing again.
    socket.on("resume", () => {
      if (this.bufferedBytes >= MAX_BUFFERED_REQUEST_BYTES) socket.pause();
    });
  }

  add(context: RequestContext): void {
    this.contexts.add(context);
    this.addBufferedBytes(context.bufferedBytes);
    if (this.contexts.size === 1) context.becomeFirstInLine();
    context.onEnd(() => {
      this.contexts.delete(context);
      this.addBufferedBytes(-context.bufferedBytes);
      if (this.contexts.size === 0 || this.socket.destroyed) return;
      this.scheduleIteration();
      (this.contexts.values().next().value as RequestContext).becomeFirstInLine();
      this.closeIfAbandoned();
    });
    context.response.once("close", () => {
      context.end();
    });
    if (this.socket.destroyed) context.end();
  }

  /** Calls `start` when the request may run its handler. It is never called if the connection closes first. */
  schedule(context: RequestContext, start: () => void): void {
    context.start = start;
    this.waitingCount++;
    this.startNext();
  }

  /** Closes the connection if the caller has read none of its pending reply for `timeoutMs`. This is polled. */
  closeIfStalled(now: number, timeoutMs: number): void {
    const { bytesWritten, writableLength } = this.socket;
    const sentBytes = bytesWritten - writableLength;
    if (writableLength === 0) this.stalledSince = undefined;
    else if (this.stalledSince === undefined || sentBytes !== this.sentBytes) this.stalledSince = now;
    else if (now - this.stalledSince >= timeoutMs) this.socket.destroy();
    this.sentBytes = sentBytes;
  }

  /** Closes the connection once the requests that are open now have been answered. */
  closeWhenAnswered(): void {
    const last = Array.from(this.contexts).at(-1);
    if (last?.response.headersSent === false) last.response.setHeader("connection", "close");
    this.closeAfter(last);
  }

  /** Handles input that is not valid HTTP: answers the complete requests before it, reports the error, and closes. */
  closeAfterParseError(sendProblem: () => void): void {
    if (this.hasParseError) return;
    this.hasParseError = true;
    this.closeAfter(
      Array.from(this.contexts).findLast(({ response }) => response.req.complete),
      sendProblem,
    );
  }

  private closeAfter(last: RequestContext | undefined, beforeClose?: () => void): void {
    const close = (): void => {
      beforeClose?.();
      this.socket.destroySoon();
    };
    if (last === undefined) close();
    else last.onEnd(close);
  }

  /**
   * A caller that has half-closed its socket looks the same as one that has gone, until it is written to. Such a caller
   * still gets the replies to light requests, but it counts as disconnected when its next reply needs a worker.
   */
  private closeIfAbandoned(): void {
    const first = this.contexts.values().next().value;
    if (this.socket.readableEnded && first?.isOnWorker) this.socket.destroy();
  }

  private addBufferedBytes(change: number): void {
    const wasFull = this.bufferedBytes >= MAX_BUFFERED_REQUEST_BYTES;
    this.bufferedBytes += change;
    if (this.bufferedBytes >= MAX_BUFFERED_REQUEST_BYTES) this.socket.pause();
    else if (wasFull) this.socket.resume();
  }

  /** Starts the first request that is waiting, unless the burst is used up or too much ahead of it is unsent. */
  private startNext(): void {
    if (this.startsLeft === 0 || this.waitingCount === 0) return;
    let unsent = 0;
    for (const context of this.contexts) {
      const { start } = context;
      if (start !== undefined) {
        context.start = undefined;
        this.waitingCount--;
        if (--this.startsLeft === 0 || this.socket.readableEnded) this.scheduleIteration();
        start();
        return;
      }
      unsent += context.replyBytes;
      if (unsent >= MAX_UNSENT_REPLY_BYTES) return;
    }
  }

  private scheduleIteration(): void {
    if (!this.isIterationScheduled) setImmediate(this.onIteration);
    this.isIterationScheduled = true;
  }

  private readonly onIteration = (): void => {
    this.isIterationScheduled = false;
    this.startsLeft = this.waitingCount === 0 ? MAX_STARTS_PER_ITERATION : 1;
    this.startNext();
    this.closeIfAbandoned();
  };
}
