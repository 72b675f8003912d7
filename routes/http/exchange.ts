import type { ServerResponse } from "node:http";
import type { Room } from "../../src/runtime/room.js";

/** One request and its reply, from the headers until the reply is sent or the connection closes. */
export class Exchange {
  hasEnded = false;
  /** Its share of the room. */
  heldBytes = 0;
  /** Set while it waits for its turn on the connection. */
  begin: (() => void) | undefined;

  private readonly endListeners: (() => void)[] = [];

  constructor(
    readonly response: ServerResponse,
    private readonly room: Room,
  ) {}

  /** Whether any of the reply went out. A pipelined reply has no socket until those before it are sent. */
  get wasAnswered(): boolean {
    const { headersSent, socket, writableFinished } = this.response;
    return headersSent && (socket !== null || writableFinished);
  }

  /** Holds this many bytes of the room, in place of what it held before, and at most until it ends. */
  hold(bytes: number): void {
    const held = this.hasEnded ? 0 : bytes;
    this.room.heldBytes += held - this.heldBytes;
    this.heldBytes = held;
  }

  onEnd(listener: () => void): void {
    if (this.hasEnded) listener();
    else this.endListeners.push(listener);
  }

  /** Fires when nobody is left to answer. The request's own `close` and `signal` fire as soon as its body is read. */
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
    this.hold(0);
    for (const listener of this.endListeners) listener();
  }
}
