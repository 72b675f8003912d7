import type { FastifyReply, FastifyRequest, RouteOptions } from "fastify";
import type { Operation } from "../../src/operations/operation.js";
import { now } from "../../src/operations/run.js";
import { LightReading } from "../../src/runtime/runner.js";
import { chooseFormat, contentTypes, varyByAccept } from "./format.js";

declare module "fastify" {
  interface FastifyContextConfig {
    operation?: Operation;
  }
}

/** The rest of a puzzle route: a handler that runs the operation, and the operation for the body parser and OpenAPI. */
export function answer(operation: Operation): Pick<RouteOptions, "config" | "handler"> {
  return { config: { operation }, handler: (request, reply) => run(operation, request, reply) };
}

async function run(operation: Operation, request: FastifyRequest, reply: FastifyReply): Promise<string | Uint8Array> {
  const { runner, settings } = request.server;
  const format = chooseFormat(request);
  const { body, timing } = await runner.run(operation, {
    upload: request.upload ?? {
      bytes: new Uint8Array(),
      receivedAt: now(),
      reading: new LightReading("http", settings.GRIDWALK_MAX_SQUARES),
    },
    body: request.body,
    options: request.query as object,
    format,
    disconnection: () => whenCallerLeaves(reply),
  });
  reply
    .header("content-type", contentTypes[format])
    .header("server-timing", `parse;dur=${timing.parseMs}, solve;dur=${timing.solveMs}, total;dur=${timing.totalMs}`);
  varyByAccept(reply);
  return body;
}

/** The request's own `close` and `signal` fire once its body is read, so only the reply can tell a disconnect. */
function whenCallerLeaves({ raw }: FastifyReply): AbortSignal {
  const left = new AbortController();
  if (raw.destroyed) left.abort();
  raw.once("close", () => {
    if (!raw.writableFinished) left.abort();
  });
  return left.signal;
}
