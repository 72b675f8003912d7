import type { Socket } from "node:net";
import type { Exchange } from "./exchange.js";

/** Requests that a connection may begin in one turn of the event loop. Past that, it begins one in each. */
const BURST = 4;
/** A request does not begin while the replies before it hold this many unsent bytes. */
const MOST_UNSENT = 32 * 1024;
/** With this many requests waiting to begin, the connection is not read. */
const MOST_WAITING = 64;

/**
 * The exchanges that are open on one socket. There are several where a caller pipelines, and Node then starts them all
 * at once, and tells only the first if the socket closes. Here they take turns with other callers, and all end with it.
 */
export class Connection {
  /** In order of arrival, which is the order of their replies. */
  private readonly exchanges = new Set<Exchange>();
  private waitingCount = 0;
  private allowance = BURST;
  private isTurnDue = false;
  private isHeldBack = false;
  private takenBytes = 0;
  private stalledSince: number | undefined;

  constructor(private readonly socket: Socket) {
    socket.once("close", () => {
      for (const exchange of this.exchanges) exchange.end();
    });
    // Node resumes a socket at the end of every request.
    socket.on("resume", () => {
      if (this.isHeldBack) socket.pause();
    });
  }

  add(exchange: Exchange): void {
    this.exchanges.add(exchange);
    exchange.onEnd(() => {
      this.exchanges.delete(exchange);
      if (this.waitingCount > 0) this.askForTurn();
    });
    exchange.response.once("close", () => {
      exchange.end();
    });
    if (this.socket.destroyed) exchange.end();
  }

  /** Calls `begin` when it is the exchange's turn, or never, if the connection closes first. */
  takeTurn(exchange: Exchange, begin: () => void): void {
    exchange.begin = begin;
    this.waitingCount++;
    this.beginNext();
    if (this.waitingCount < MOST_WAITING) return;
    this.isHeldBack = true;
    this.socket.pause();
  }

  /** Called at intervals. It closes the connection once the caller has taken none of its answer for that long. */
  cutIfStalled(now: number, timeoutMs: number): void {
    const { bytesWritten, writableLength } = this.socket;
    const takenBytes = bytesWritten - writableLength;
    if (writableLength === 0) this.stalledSince = undefined;
    else if (this.stalledSince === undefined || takenBytes !== this.takenBytes) this.stalledSince = now;
    else if (now - this.stalledSince >= timeoutMs) this.socket.destroy();
    this.takenBytes = takenBytes;
  }

  /** Closes the connection after the replies that are open now. */
  closeWhenAnswered(): void {
    const close = (): void => {
      this.socket.destroySoon();
    };
    const last = Array.from(this.exchanges).at(-1);
    if (last?.response.headersSent === false) last.response.setHeader("connection", "close");
    if (last === undefined) close();
    else last.onEnd(close);
  }

  private beginNext(): void {
    if (this.allowance === 0) return;
    let unsent = 0;
    for (const exchange of this.exchanges) {
      const { begin, response } = exchange;
      if (begin !== undefined) {
        exchange.begin = undefined;
        this.waitingCount--;
        this.allowance--;
        this.askForTurn();
        begin();
        return;
      }
      unsent += response.writableLength;
      if (unsent >= MOST_UNSENT) return;
    }
  }

  private askForTurn(): void {
    if (!this.isTurnDue) setImmediate(this.nextTurn);
    this.isTurnDue = true;
  }

  private readonly nextTurn = (): void => {
    this.isTurnDue = false;
    this.allowance = this.waitingCount === 0 ? BURST : 1;
    this.beginNext();
    if (!this.isHeldBack || this.waitingCount >= MOST_WAITING) return;
    this.isHeldBack = false;
    this.socket.resume();
  };
}
