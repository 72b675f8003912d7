import type { FastifyReply, FastifyRequest, RouteOptions } from "fastify";
import { Readable } from "node:stream";
import { bodilessProblems, problems } from "../../schemas/problem.js";
import { GridwalkError } from "../../src/core/errors.js";
import { formats, type Output } from "../../src/operations/formats.js";
import { MAX_SMALL_ANSWER_BYTES, MAX_SMALL_BODY_BYTES } from "../../src/operations/limits.js";
import type { AnyOperation } from "../../src/operations/operation.js";
import { type Body, refuseBody } from "../../src/read/body.js";
import type { Handover } from "../../src/runtime/runner.js";
import { chooseFormat, varyByAccept } from "./format.js";
import { piecesOf } from "./pieces.js";
import { sendRefusal } from "./problem.js";

declare module "fastify" {
  interface FastifyContextConfig {
    operation?: AnyOperation;
  }
}

/** An operation's route. The path and the schemas are the operation's own, so they cannot be paired wrongly. */
export function routeOf(operation: AnyOperation): RouteOptions {
  const { path, body, options, answer } = operation;
  return {
    method: body ? "POST" : "GET",
    url: path,
    schema: {
      ...(body && { body: body.schema }),
      querystring: options,
      response: { 200: answer, ...(body ? problems : bodilessProblems) },
    },
    // What Fastify's validation refuses goes on to `run`, which adds the advice.
    attachValidation: true,
    config: { operation },
    handler: (request, reply) => {
      respond(operation, request, reply).catch((error: unknown) => reply.send(error));
    },
  };
}

async function respond(operation: AnyOperation, request: FastifyRequest, reply: FastifyReply): Promise<void> {
  const { server, exchange, upload, validationError } = request;
  if (validationError && !(validationError instanceof GridwalkError)) throw validationError;
  const body = (request.body ?? { kind: "none" }) as Body;
  const format = chooseFormat(request);
  const job = {
    body: validationError ? refuseBody(body, validationError) : body,
    options: request.query as object,
    format,
    maxSquares: server.settings.GRIDWALK_MAX_SQUARES,
    receivedAt: upload?.receivedAt,
    decodeMs: upload?.decodeMs,
  };
  const result = await server.runner.run(operation, job, () => handOver(request));
  // A pipelined request outlives its work, and must not keep its body meanwhile.
  request.body = request.upload = null;
  exchange.hold(0);
  exchange.isOnWorker = false;
  if (result.kind === "refusal") {
    sendRefusal(result.refusal, request, reply);
    return;
  }
  const payload = toPayload(result.output, request, reply);
  const { parseMs, solveMs, totalMs } = result.timing;
  varyByAccept(reply);
  reply
    .header("content-type", formats[format].contentType)
    .header("server-timing", `parse;dur=${parseMs}, solve;dur=${solveMs}, total;dur=${totalMs}`)
    .send(payload);
}

function handOver({ upload, exchange, log }: FastifyRequest): Handover {
  exchange.isOnWorker = true;
  // A small body may share its memory with others, so it cannot be handed over as it is.
  const own = (bytes: Uint8Array): Uint8Array => (bytes.length > MAX_SMALL_BODY_BYTES ? bytes : new Uint8Array(bytes));
  return {
    body: upload ? { kind: "bytes", bytes: own(upload.bytes), channel: upload.channel } : { kind: "none" },
    signal: exchange.signal(),
    onTurn: () => {
      exchange.hold(0);
    },
    onProgress: (share) => {
      log.debug({ share }, "progress");
    },
  };
}

/** A large answer holds room until it is sent. */
function toPayload(output: Output, { server, exchange }: FastifyRequest, reply: FastifyReply): Output | Readable {
  if (output.length <= MAX_SMALL_ANSWER_BYTES) return output;
  const bytes = typeof output === "string" ? Buffer.from(output) : output;
  const refusal = server.room.refusal(bytes.length);
  if (refusal !== undefined) throw refusal;
  exchange.hold(bytes.length);
  reply.header("content-length", bytes.length);
  return Readable.from(piecesOf(bytes), { objectMode: false });
}
