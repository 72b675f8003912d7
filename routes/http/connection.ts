/**
 * A caller may use HTTP pipelining, and send many requests without waiting for the replies. Node would start them all
 * at once. Here they are served one at a time, so that one connection cannot crowd out the others.
 *
 * The service relies on three things that Node does not document. Each has a test in `test/http/connections.test.js`.
 *
 * 1. With `httpAllowHalfOpen` set on the server, replies are still sent after the caller half-closes, as `nc -N` does.
 * 2. Pausing a socket stops the HTTP parser, but Node resumes the socket for each request, so it must be paused again.
 * 3. `read(size)` makes a request buffer that many bytes of its body. Otherwise Node stops reading the socket after
 *    a few kilobytes of a body that has to wait, and so cannot see the socket close.
 */
import type { Socket } from "node:net";
import type { RequestContext } from "./request-context.js";

/** The socket is not read while this many requests, or this many bytes of them, wait for their turn. */
const MAX_WAITING_REQUESTS = 2048;
const MAX_WAITING_BYTES = 4 * 1024 * 1024;

export class Connection {
  /** The first request is being served, and the rest are waiting. `offset` is the socket's `bytesRead` on arrival. */
  private readonly queue: { context: RequestContext; start: () => void; offset: number }[] = [];
  private hasParseError = false;
  private sentBytes = 0;
  private stalledSince: number | undefined;

  constructor(private readonly socket: Socket) {
    socket.on("resume", this.pauseIfFull).once("close", () => {
      for (const { context } of this.queue) context.end();
    });
  }

  /** Calls `start` once the earlier replies have been sent. It is never called if the connection closes first. */
  enqueue(context: RequestContext, start: () => void): void {
    this.queue.push({ context, start, offset: this.socket.bytesRead });
    // The next request waits for the event loop to come round, which gives every other connection a turn.
    context.onEnd(() => setImmediate(this.startNext));
    if (this.queue.length === 1) start();
    else {
      this.pauseIfFull();
      context.response.req.read(MAX_WAITING_BYTES);
    }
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
    const last = this.queue.at(-1)?.context;
    if (last?.response.headersSent === false) last.response.setHeader("connection", "close");
    this.closeAfter(last);
  }

  /** Handles input that is not valid HTTP: answers the complete requests before it, reports the error, and closes. */
  closeAfterParseError(sendProblem: () => void): void {
    if (this.hasParseError) return;
    this.hasParseError = true;
    this.closeAfter(this.queue.findLast(({ context }) => context.response.req.complete)?.context, sendProblem);
  }

  private closeAfter(last: RequestContext | undefined, beforeClose?: () => void): void {
    const close = (): void => {
      beforeClose?.();
      this.socket.destroySoon();
    };
    if (last === undefined) close();
    else last.onEnd(close);
  }

  private readonly startNext = (): void => {
    // Any part of the body that the route did not read is discarded.
    this.queue.shift()?.context.response.req.resume();
    if (this.queue.length === 0 || !this.socket.writable) return;
    if (!this.isFull()) this.socket.resume();
    this.queue[0].start();
  };

  private readonly pauseIfFull = (): void => {
    if (this.isFull()) this.socket.pause();
  };

  private isFull(): boolean {
    const { queue, socket } = this;
    return (
      queue.length > MAX_WAITING_REQUESTS || socket.bytesRead - (queue.at(1)?.offset ?? Infinity) > MAX_WAITING_BYTES
    );
  }
}
