import type { FastifyReply, FastifyRequest } from "fastify";
import { Readable } from "node:stream";
import type { Output } from "../../src/operations/formats.js";
import { MAX_SMALL_ANSWER_BYTES } from "../../src/operations/limits.js";

export const BYTES_PER_WRITE = 64 * 1024;

/**
 * Splits a large reply into chunks. Node reports only whole writes, so one big write would make a slow caller look
 * stalled.
 */
export function* chunksOf(bytes: Uint8Array): Generator<Uint8Array> {
  for (let at = 0; at < bytes.length; at += BYTES_PER_WRITE) yield bytes.subarray(at, at + BYTES_PER_WRITE);
}

/** Returns a small answer as it is. A large one is streamed, and counts against the memory budget until it is sent. */
export function toPayload(output: Output, { server, context }: FastifyRequest, reply: FastifyReply): Output | Readable {
  if (output.length <= MAX_SMALL_ANSWER_BYTES) return output;
  const bytes = typeof output === "string" ? Buffer.from(output) : output;
  const refusal = server.memoryBudget.refusal(bytes.length);
  if (refusal !== undefined) throw refusal;
  context.setReserved(bytes.length);
  reply.header("content-length", bytes.length);
  return Readable.from(chunksOf(bytes), { objectMode: false });
}
