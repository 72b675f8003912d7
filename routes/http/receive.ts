import type { FastifyRequest } from "fastify";
import { GridwalkError } from "../../src/core/errors.js";
import { MAX_SMALL_BODY_BYTES } from "../../src/operations/limits.js";

const NO_BYTES = Buffer.alloc(0);

/** Why the body should not even be sent, if the headers show that already. */
export function refuseFromHeaders(request: FastifyRequest): GridwalkError | undefined {
  const declared = declaredLength(request);
  return refuse(request, declared, declared);
}

/** The error for a body of this size, of which `unheld` bytes are not in the room yet. */
function refuse({ server }: FastifyRequest, size: number, unheld: number): GridwalkError | undefined {
  const limit = server.settings.GRIDWALK_MAX_BODY_BYTES;
  if (size > limit)
    return new GridwalkError("too_large", `A body holds at most ${limit} bytes (GRIDWALK_MAX_BODY_BYTES).`);
  return size > MAX_SMALL_BODY_BYTES ? (server.runner.pool.refusal() ?? server.room.refusal(unheld)) : undefined;
}

function declaredLength({ headers }: FastifyRequest): number {
  return Number(headers["content-length"] ?? 0);
}

/**
 * Collects a body within the limits on its size, its time and the room for large bodies.
 * A large body comes in memory of its own, which can be handed to a worker, and its exchange holds room for it.
 */
export function receive(request: FastifyRequest, done: (error: Error | null, bytes: Buffer) => void): void {
  const { raw, server, exchange } = request;
  const timeoutMs = server.settings.GRIDWALK_UPLOAD_TIMEOUT_MS;
  let bytes: Buffer = NO_BYTES;
  let size = 0;
  let timer: NodeJS.Timeout | undefined;

  function onData(chunk: Buffer): void {
    const newSize = size + chunk.length;
    const refusal = refuse(request, newSize, newSize - exchange.heldBytes);
    if (refusal !== undefined) {
      finish(refusal);
      return;
    }
    if (newSize > MAX_SMALL_BODY_BYTES) exchange.hold(newSize);
    bytes = size === 0 && newSize <= MAX_SMALL_BODY_BYTES ? chunk : append(bytes, size, chunk, declaredLength(request));
    size = newSize;
  }

  function finish(error: Error | null = null): void {
    clearTimeout(timer);
    raw.off("data", onData).off("end", finish).off("error", finish);
    const body = error === null ? bytes.subarray(0, size) : NO_BYTES;
    bytes = NO_BYTES;
    if (error !== null) exchange.hold(0);
    done(error, body);
  }

  function giveUp(): void {
    const detail = `The body took more than ${timeoutMs} ms (GRIDWALK_UPLOAD_TIMEOUT_MS), and ${size} bytes came.`;
    finish(new GridwalkError("upload_timeout", `${detail} Check the Content-Length, or use a faster connection.`));
  }

  // Most bodies come in the same packet as their headers, and need no timer. This runs before any data flows.
  // A pipelined body may have to wait to be read, so its time runs from the last reply before it.
  process.nextTick(() => {
    exchange.whenFirst(() => {
      if (!raw.complete && raw.listenerCount("data", onData) > 0) timer = setTimeout(giveUp, timeoutMs);
    });
  });
  raw.on("data", onData).on("end", finish).on("error", finish);
}

/** Room for the declared length costs no memory until it is written to. */
function append(bytes: Buffer, size: number, chunk: Buffer, declared: number): Buffer {
  let room = bytes;
  if (size + chunk.length > bytes.length) {
    const needed = size + chunk.length;
    room = Buffer.allocUnsafeSlow(declared >= needed && needed > MAX_SMALL_BODY_BYTES ? declared : 2 * needed);
    bytes.copy(room, 0, 0, size);
  }
  chunk.copy(room, size);
  return room;
}
