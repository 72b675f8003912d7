import type { FastifyRequest } from "fastify";

/** This is the status that nginx logs for a caller that disconnects before its reply. */
const CALLER_LEFT = 499;

/** Metrics use this route label for a request that matched no route. */
export const UNKNOWN_ROUTE = "unknown";

/** Logs one line for a request when it ends, without its body, and records it in the metrics. */
export function logAndCount(request: FastifyRequest): void {
  const { context, server } = request;
  const began = performance.now();
  context.onEnd(() => {
    const status = context.response.headersSent ? context.response.statusCode : CALLER_LEFT;
    const ms = performance.now() - began;
    server.metrics.record(request.routeOptions.url ?? UNKNOWN_ROUTE, status, ms / 1000);
    request.log.info({ method: request.method, url: request.url, status, ms: Math.round(ms * 10) / 10 }, "request");
  });
}
