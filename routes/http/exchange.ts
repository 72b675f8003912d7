import type { ServerResponse } from "node:http";
import { MAX_SMALL_BODY_BYTES } from "../../src/operations/limits.js";
import type { Room } from "../../src/runtime/room.js";

/** What Node and Fastify keep for any request. */
const REQUEST_BYTES = 2048;

/** One request and its reply, from the headers until the reply is sent or the connection closes. */
export class Exchange {
  hasEnded = false;
  /** Its share of the room. */
  heldBytes = 0;
  /** Set while it waits for its turn on the connection. */
  begin: (() => void) | undefined;

  isOnWorker = false;
  /** The size of its reply, once that is made. */
  replyBytes = 0;
  /** Roughly the bytes that it keeps outside the room. */
  readonly weight: number;

  /** Undefined once it is the first on its connection. */
  private firstListeners: (() => void)[] | undefined = [];
  private readonly endListeners: (() => void)[] = [];

  constructor(
    readonly response: ServerResponse,
    private readonly room: Room,
  ) {
    const { "content-length": declared = 0, "transfer-encoding": chunked } = response.req.headers;
    this.weight = REQUEST_BYTES + Math.min(MAX_SMALL_BODY_BYTES, chunked ? Infinity : Number(declared));
  }

  /** Holds this many bytes of the room, in place of what it held before, and at most until it ends. */
  hold(bytes: number): void {
    const held = this.hasEnded ? 0 : bytes;
    this.room.heldBytes += held - this.heldBytes;
    this.heldBytes = held;
  }

  /** Calls the listener when the replies before this one have been sent. */
  whenFirst(listener: () => void): void {
    if (this.firstListeners === undefined) listener();
    else this.firstListeners.push(listener);
  }

  becomeFirst(): void {
    const listeners = this.firstListeners ?? [];
    this.firstListeners = undefined;
    for (const listener of listeners) listener();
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
