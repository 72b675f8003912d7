import type { Socket } from "node:net";
import type { Exchange } from "./exchange.js";

/** Requests that a connection may begin in one turn of the event loop. Past that, it begins one in each. */
const BURST = 4;
/** A request does not begin while the replies before it hold this many unsent bytes. */
const MOST_UNSENT = 64 * 1024;
/** While its open requests weigh this many bytes, a connection is not read. */
const MOST_WEIGHT = 4 * 1024 * 1024;

/**
 * The exchanges that are open on one socket. There are several where a caller pipelines, and Node then starts them all
 * at once, and tells only the first if the socket closes. Here they take turns with other callers, and all end with it.
 */
export class Connection {
  /** In order of arrival, which is the order of their replies. */
  private readonly exchanges = new Set<Exchange>();
  private weight = 0;
  private waitingCount = 0;
  private allowance = BURST;
  private isTurnDue = false;
  private isGarbled = false;
  private takenBytes = 0;
  private stalledSince: number | undefined;

  constructor(private readonly socket: Socket) {
    socket.once("close", () => {
      for (const exchange of Array.from(this.exchanges).reverse()) exchange.end();
    });
    socket.once("end", () => {
      this.closeIfAbandoned();
    });
    // Node resumes a socket at the end of every request.
    socket.on("resume", () => {
      if (this.weight >= MOST_WEIGHT) socket.pause();
    });
  }

  add(exchange: Exchange): void {
    this.exchanges.add(exchange);
    this.addWeight(exchange.weight);
    if (this.exchanges.size === 1) exchange.becomeFirst();
    exchange.onEnd(() => {
      this.exchanges.delete(exchange);
      this.addWeight(-exchange.weight);
      if (this.exchanges.size === 0 || this.socket.destroyed) return;
      this.askForTurn();
      (this.exchanges.values().next().value as Exchange).becomeFirst();
      this.closeIfAbandoned();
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
    const last = Array.from(this.exchanges).at(-1);
    if (last?.response.headersSent === false) last.response.setHeader("connection", "close");
    this.closeAfter(last);
  }

  /** The caller sent what is not HTTP. It hears why after the replies to its whole requests. */
  closeAsGarbled(sayWhy: () => void): void {
    if (this.isGarbled) return;
    this.isGarbled = true;
    this.closeAfter(
      Array.from(this.exchanges).findLast(({ response }) => response.req.complete),
      sayWhy,
    );
  }

  private closeAfter(last: Exchange | undefined, lastWords?: () => void): void {
    const close = (): void => {
      lastWords?.();
      this.socket.destroySoon();
    };
    if (last === undefined) close();
    else last.onEnd(close);
  }

  /**
   * A caller that has only stopped sending looks the same as one that has gone, until it is written to. So it still gets
   * the replies that are quick to make, and no worker is kept waiting for it.
   */
  private closeIfAbandoned(): void {
    const first = this.exchanges.values().next().value;
    if (this.socket.readableEnded && first?.isOnWorker) this.socket.destroy();
  }

  private addWeight(change: number): void {
    const wasFull = this.weight >= MOST_WEIGHT;
    this.weight += change;
    if (this.weight >= MOST_WEIGHT) this.socket.pause();
    else if (wasFull) this.socket.resume();
  }

  private beginNext(): void {
    if (this.allowance === 0 || this.waitingCount === 0) return;
    let unsent = 0;
    for (const exchange of this.exchanges) {
      const { begin } = exchange;
      if (begin !== undefined) {
        exchange.begin = undefined;
        this.waitingCount--;
        if (--this.allowance === 0 || this.socket.readableEnded) this.askForTurn();
        begin();
        return;
      }
      unsent += exchange.replyBytes;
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
    this.closeIfAbandoned();
  };
}
