import type { FastifyRequest } from "fastify";
import { GridwalkError } from "../../src/core/errors.js";
import { MAX_SMALL_BODY_BYTES } from "../../src/operations/limits.js";

const NO_BYTES = Buffer.alloc(0);

/** Returns the error for a body whose declared length already shows that it cannot be accepted. */
export function refuseFromHeaders(request: FastifyRequest): GridwalkError | undefined {
  const declared = declaredLength(request);
  return refuse(request, declared, declared);
}

/** Returns the error, if any, for a body of this size, of which `unreserved` bytes are not in the memory budget yet. */
function refuse({ server }: FastifyRequest, size: number, unreserved: number): GridwalkError | undefined {
  const value = server.settings.GRIDWALK_MAX_BODY_BYTES;
  if (size > value) {
    const limit = { name: "bytes", value, setting: "GRIDWALK_MAX_BODY_BYTES" } as const;
    return new GridwalkError("too_large", { cause: `The input holds at most ${value} bytes.`, limit });
  }
  return size > MAX_SMALL_BODY_BYTES ? (server.pool.refusal() ?? server.memoryBudget.refusal(unreserved)) : undefined;
}

function declaredLength({ headers }: FastifyRequest): number {
  return Number(headers["content-length"] ?? 0);
}

/**
 * Reads a body, and enforces the size limit, the upload timeout and the memory budget. A large body gets an ArrayBuffer
 * of its own, so that it can be transferred to a worker.
 */
export function receive(request: FastifyRequest, done: (error: Error | null, bytes: Buffer) => void): void {
  const { raw, server, context } = request;
  const timeoutMs = server.settings.GRIDWALK_UPLOAD_TIMEOUT_MS;
  let bytes: Buffer = NO_BYTES;
  let size = 0;
  const timer = raw.complete ? undefined : setTimeout(onTimeout, timeoutMs);

  function onData(chunk: Buffer): void {
    const newSize = size + chunk.length;
    const refusal = refuse(request, newSize, newSize - context.reservedBytes);
    if (refusal !== undefined) {
      finish(refusal);
      return;
    }
    if (newSize > MAX_SMALL_BODY_BYTES) context.setReserved(newSize);
    bytes = size === 0 && newSize <= MAX_SMALL_BODY_BYTES ? chunk : append(bytes, size, chunk, declaredLength(request));
    size = newSize;
  }

  function finish(error: Error | null = null): void {
    clearTimeout(timer);
    raw.off("data", onData).off("end", finish).off("error", finish);
    const body = error === null ? bytes.subarray(0, size) : NO_BYTES;
    bytes = NO_BYTES;
    if (error !== null) context.setReserved(0);
    done(error, body);
  }

  function onTimeout(): void {
    finish(
      new GridwalkError("upload_timeout", {
        cause: `The upload took more than ${timeoutMs} ms, and ${size} bytes came.`,
        limit: { name: "milliseconds", value: timeoutMs, setting: "GRIDWALK_UPLOAD_TIMEOUT_MS" },
        remedies: [["Check the Content-Length, or use a faster connection."]],
      }),
    );
  }

  raw.on("data", onData).on("end", finish).on("error", finish);
}

/**
 * Appends a chunk, and grows the buffer if needed. Allocating the declared length is cheap, since the system provides
 * pages only as they are written.
 */
function append(bytes: Buffer, size: number, chunk: Buffer, declared: number): Buffer {
  const needed = size + chunk.length;
  let buffer = bytes;
  if (needed > bytes.length) {
    buffer = Buffer.allocUnsafeSlow(declared >= needed && needed > MAX_SMALL_BODY_BYTES ? declared : 2 * needed);
    bytes.copy(buffer, 0, 0, size);
  }
  chunk.copy(buffer, size);
  return buffer;
}
