import type { FastifyReply, FastifyRequest, RouteOptions } from "fastify";
import { bodilessProblems, problems } from "../schemas/problem.js";
import { GridwalkError } from "../src/core/errors.js";
import { formats } from "../src/operations/formats.js";
import { MAX_SMALL_BODY_BYTES } from "../src/operations/limits.js";
import type { AnyOperation } from "../src/operations/operation.js";
import { run } from "../src/operations/run.js";
import { type Body, refuseBody } from "../src/read/body.js";
import { type OperationJob, resultOf, type Results } from "../src/runtime/messages.js";
import type { RunOptions } from "../src/runtime/pool.js";
import { chooseFormat, varyByAccept } from "./http/format.js";
import { toPayload } from "./http/chunks.js";
import { sendRefusal } from "./http/problem.js";

declare module "fastify" {
  interface FastifyContextConfig {
    operation?: AnyOperation;
  }
}

/** Builds the Fastify route of an operation, from the operation's own path and schemas. */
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
    // A validation error is passed on to `run`, which adds advice to it as it does to any other error.
    attachValidation: true,
    config: { operation },
    handler: (request, reply) => {
      respond(operation, request, reply).catch((error: unknown) => reply.send(error));
    },
  };
}

async function respond(operation: AnyOperation, request: FastifyRequest, reply: FastifyReply): Promise<void> {
  const { server, context, upload, validationError } = request;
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
  const outcome = run(operation, job, "if light");
  const result = outcome.kind === "heavy" ? await runOnWorker(operation, job, request) : resultOf(outcome);
  // A slow reader may take a long time over the reply, so the body is released now.
  request.body = null;
  request.upload = null;
  context.setReserved(0);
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

async function runOnWorker(
  operation: AnyOperation,
  job: OperationJob,
  { server, upload, context, log }: FastifyRequest,
): Promise<Results["operation"]> {
  context.disconnectOnHalfClose();
  // A decoded body cannot be posted to a thread, so its bytes are transferred. A small body may share its ArrayBuffer
  // with other data, so it is copied first.
  const transferable = (bytes: Uint8Array): Uint8Array =>
    bytes.length > MAX_SMALL_BODY_BYTES ? bytes : new Uint8Array(bytes);
  const body: Body = upload
    ? { kind: "bytes", bytes: transferable(upload.bytes), channel: upload.channel }
    : { kind: "none" };
  const task = { kind: "operation", path: operation.path, job: { ...job, body, decodeMs: 0 } } as const;
  const options: RunOptions = {
    transferList: body.kind === "bytes" ? [body.bytes.buffer as ArrayBuffer] : [],
    signal: context.signal(),
    onDequeue: () => {
      context.setReserved(0);
    },
    onProgress: (fraction) => {
      log.debug({ share: fraction }, "progress");
    },
  };
  try {
    return await server.pool.run(task, options);
  } catch (error) {
    if (!(error instanceof GridwalkError)) throw error;
    // A timeout or a full queue is passed through `run`, which adds advice to it as it does to any other error.
    return resultOf(run(operation, { ...job, body: { kind: "refused", error } }));
  }
}
