import type { FastifyPluginCallback, FastifyRequest } from "fastify";
import { Readable } from "node:stream";
import { setImmediate } from "node:timers/promises";
import { BatchOptions } from "../schemas/batch.js";
import { problems } from "../schemas/problem.js";
import { GridwalkError } from "../src/core/errors.js";
import type { Output } from "../src/operations/formats.js";
import { MAX_BATCH_LINES } from "../src/operations/limits.js";
import { LineCutter, type NumberedLine } from "../src/read/text/lines.js";
import { Batch } from "../src/runtime/batch.js";
import { BYTES_PER_WRITE, piecesOf } from "./http/pieces.js";
import { explainCrash } from "./http/problem.js";

export const BATCH_PATH = "/batch";
export const JSON_LINES = "application/x-ndjson";
const CUT_BYTES = 256 * 1024;

/** The body stays bytes here. A worker holds each line to its schema, so that a bad one costs only itself. */
export const batchRoutes: FastifyPluginCallback = (app, _options, done) => {
  app.post(BATCH_PATH, { schema: { querystring: BatchOptions, response: problems } }, async (request, reply) => {
    const body = request.upload?.bytes ?? new Uint8Array();
    request.upload = null;
    await checkLineCount(body);
    const refusal = app.runner.pool.refusal() ?? app.room.refusal(0);
    if (refusal !== undefined) throw refusal;
    return (
      reply
        .type(JSON_LINES)
        // Otherwise nginx would hold the lines back.
        .header("x-accel-buffering", "no")
        .send(Readable.from(streamReplies(request, body), { objectMode: false }))
    );
  });
  done();
};

/** Other callers are served between the pieces of a large body. */
async function* linesOf(body: Uint8Array): AsyncGenerator<NumberedLine> {
  const cutter = new LineCutter(Infinity);
  for (let at = 0; at < body.length; at += CUT_BYTES) {
    if (at > 0) await setImmediate();
    yield* cutter.push(body.subarray(at, at + CUT_BYTES));
  }
  yield* cutter.push();
}

async function checkLineCount(body: Uint8Array): Promise<void> {
  const lines = linesOf(body);
  for (let count = 0; !(await lines.next()).done; count++) {
    if (count < MAX_BATCH_LINES) continue;
    const detail = `A batch holds at most ${MAX_BATCH_LINES} lines. Send it in parts, or use gridwalk batch, which has no limit.`;
    throw new GridwalkError("too_large", detail);
  }
}

async function* streamReplies(request: FastifyRequest, body: Uint8Array): AsyncGenerator<Uint8Array> {
  const { server, exchange, raw, id: requestId } = request;
  const { runner, room, settings } = server;
  const signal = exchange.signal();
  const batch = new Batch(linesOf(body), {
    job: { maxSquares: settings.GRIDWALK_MAX_SQUARES, requestId },
    signal,
    run: (chunk) => runner.runChunk(chunk, signal),
    hasIdleWorker: () => runner.pool.busyCount < settings.GRIDWALK_WORKERS,
    hold: (bytes) => {
      exchange.hold(body.length + bytes);
    },
    // What a batch holds is bounded already, so it is refused only for what others hold.
    refuseRoom: (bytes) => (room.heldBytes > exchange.heldBytes ? room.refusal(bytes - exchange.heldBytes) : undefined),
    explainCrash: (error) => explainCrash(error, request),
  });
  for await (const replies of batch.replies()) {
    // Only a write tells a caller that has stopped sending from one that has gone, and JSON passes over a space.
    yield* toPieces(replies.length === 0 && raw.socket.readableEnded ? [" "] : replies);
  }
}

/** Small replies are joined and large ones cut up. */
function* toPieces(replies: readonly Output[]): Generator<Uint8Array> {
  let text = "";
  for (const reply of replies) {
    if (typeof reply === "string") text += reply;
    if (typeof reply === "string" && text.length < BYTES_PER_WRITE) continue;
    yield* piecesOf(Buffer.from(text));
    text = "";
    if (typeof reply !== "string") yield* piecesOf(reply);
  }
  yield* piecesOf(Buffer.from(text));
}
