import type { FastifyPluginCallback, FastifyRequest } from "fastify";
import { Readable } from "node:stream";
import { setImmediate } from "node:timers/promises";
import { BatchOptions } from "../schemas/batch.js";
import { problems } from "../schemas/problem.js";
import { GridwalkError, overLimit } from "../src/core/errors.js";
import { checkBatchOptions, checkBookletBytes } from "../src/operations/booklet.js";
import { formats, type Output } from "../src/operations/formats.js";
import { checkSheetLength, MAX_BATCH_LINES } from "../src/operations/limits.js";
import { splitJsonList } from "../src/read/json/list-items.js";
import { LineSplitter, type NumberedLine } from "../src/read/text/lines.js";
import { SHEET_END, SHEET_START } from "../src/render/sheet.js";
import { Batch } from "../src/runtime/batch.js";
import { BYTES_PER_WRITE, chunksOf, toPayload } from "./http/chunks.js";
import { explainCrash } from "./http/problem.js";

export const BATCH_PATH = "/batch";
export const JSON_LINES = "application/x-ndjson";
/** Other callers are served after each so many bytes or lines. */
const SPLIT_CHUNK_BYTES = 256 * 1024;
const LINES_PER_TURN = 2000;

/** The body is not validated here. Workers validate it line by line, so that a bad line does not fail the batch. */
export const batchRoutes: FastifyPluginCallback = (app, _options, done) => {
  app.post(BATCH_PATH, { schema: { querystring: BatchOptions, response: problems } }, async (request, reply) => {
    const body = request.upload?.bytes ?? new Uint8Array();
    request.upload = null;
    // A generated client sends the lines as one JSON list.
    const items = await splitJsonList(body, MAX_BATCH_LINES, setImmediate);
    const options = request.query as BatchOptions;
    checkBatchOptions(options);
    const { format = "json" } = options;
    await checkLineCount(linesOf(body, items), format !== "json");
    const refusal = app.pool.refusal() ?? app.memoryBudget.refusal(0);
    if (refusal !== undefined) throw refusal;
    if (format === "pdf") {
      const pdf = await setBooklet(request, body.length, linesOf(body, items));
      request.context.setReserved(0);
      const payload = toPayload(pdf, request, reply);
      return reply.type(formats.pdf.contentType).send(payload);
    }
    // Without this header, nginx would buffer the replies instead of passing each on when it is ready.
    reply.type(format === "html" ? "text/html; charset=utf-8" : JSON_LINES).header("x-accel-buffering", "no");
    const batch = startBatch(request, linesOf(body, items), () => body.length);
    return reply.send(Readable.from(streamReplies(request, batch, format === "html"), { objectMode: false }));
  });
  done();
};

/** Splits a body into lines, unless it is a list of items. It yields to the event loop after each chunk, so that other callers are served. */
async function* linesOf(body: Uint8Array, items?: NumberedLine[]): AsyncGenerator<NumberedLine> {
  if (items) return yield* items;
  const splitter = new LineSplitter(Infinity);
  for (let at = 0; at < body.length; at += SPLIT_CHUNK_BYTES) {
    if (at > 0) await setImmediate();
    yield* splitter.push(body.subarray(at, at + SPLIT_CHUNK_BYTES));
  }
  yield* splitter.push();
}

async function checkLineCount(lines: AsyncIterator<NumberedLine>, isPrinted: boolean): Promise<void> {
  for (let count = 0; !(await lines.next()).done; count++) {
    if (count % LINES_PER_TURN === LINES_PER_TURN - 1) await setImmediate();
    if (isPrinted) checkSheetLength(count + 1);
    if (count < MAX_BATCH_LINES) continue;
    const cause = `A batch holds at most ${MAX_BATCH_LINES} lines.`;
    const remedy = ["Split it into several, or use gridwalk batch, which has no limit."];
    throw new GridwalkError("too_large", overLimit("lines", MAX_BATCH_LINES, cause, remedy));
  }
}

/** `heldBytes` gives the memory that the request holds besides the batch's own replies. */
function startBatch(request: FastifyRequest, lines: AsyncIterator<NumberedLine>, heldBytes: () => number): Batch {
  const { server, context, id: requestId } = request;
  const { pool, settings } = server;
  return new Batch(lines, {
    job: { maxSquares: settings.GRIDWALK_MAX_SQUARES, requestId, options: { ...(request.query as BatchOptions) } },
    pool,
    signal: context.signal(),
    setReserved: (bytes) => {
      context.setReserved(heldBytes() + bytes);
    },
    memoryRefusal: (bytes) => context.refusalIfShared(bytes)?.refusal,
    explainCrash: (error) => explainCrash(error, request),
  });
}

/** A booklet is sent whole, since its answers and its fonts come last. */
async function setBooklet(
  request: FastifyRequest,
  bodyBytes: number,
  lines: AsyncIterator<NumberedLine>,
): Promise<Uint8Array> {
  const { server, context } = request;
  context.disconnectOnHalfClose();
  const options = { ...(request.query as BatchOptions) };
  const signal = context.signal();
  const set = async (replies: string[]): Promise<Uint8Array> => {
    const result = await server.pool.run({ kind: "booklet", replies, options }, { signal, ignoresQueueLimit: true });
    if (result instanceof Uint8Array) return result;
    throw GridwalkError.from(result.refusal);
  };
  // A booklet with no lines checks that the fonts have the title's characters, before any puzzle is solved.
  if (/[^ -~]/.test(options.title ?? "")) await set([]);
  const replies: string[] = [];
  let replyBytes = 0;
  for await (const ready of startBatch(request, lines, () => bodyBytes + replyBytes).replies()) {
    for (const reply of ready) {
      replies.push(typeof reply === "string" ? reply : new TextDecoder().decode(reply));
      replyBytes += reply.length;
    }
    checkBookletBytes(replyBytes);
    // A booklet keeps its replies, so many booklets at once could outgrow the budget that each began within.
    const refusal = context.refusalIfShared(context.reservedBytes);
    if (refusal !== undefined) throw refusal;
  }
  return set(replies);
}

async function* streamReplies({ raw }: FastifyRequest, batch: Batch, isSheet: boolean): AsyncGenerator<Uint8Array> {
  if (isSheet) yield* toChunks([SHEET_START]);
  for await (const replies of batch.replies()) {
    // A half-closed socket looks the same as a closed one until it is written to. So while no reply is ready, the batch
    // writes a space, which a JSON parser ignores.
    yield* toChunks(replies.length === 0 && raw.socket.readableEnded ? [" "] : replies);
  }
  if (isSheet) yield* toChunks([SHEET_END]);
}

/** Joins small replies and splits large ones, so that each write to the socket is of a moderate size. */
function* toChunks(replies: readonly Output[]): Generator<Uint8Array> {
  let text = "";
  for (const reply of replies) {
    if (typeof reply === "string") text += reply;
    if (typeof reply === "string" && text.length < BYTES_PER_WRITE) continue;
    yield* chunksOf(Buffer.from(text));
    text = "";
    if (typeof reply !== "string") yield* chunksOf(reply);
  }
  yield* chunksOf(Buffer.from(text));
}
