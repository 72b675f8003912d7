import type { FastifyRequest } from "fastify";

/** nginx's status for a caller that left before its answer. */
const CALLER_LEFT = 499;

/** The route of a request that matched none. */
export const UNKNOWN_ROUTE = "unknown";

/** Gives a request one line in the log when it ends, never with its body, and counts it. */
export function observe(request: FastifyRequest): void {
  const { exchange, server } = request;
  const began = performance.now();
  exchange.onEnd(() => {
    const status = exchange.response.headersSent ? exchange.response.statusCode : CALLER_LEFT;
    const ms = performance.now() - began;
    server.metrics.record(request.routeOptions.url ?? UNKNOWN_ROUTE, status, ms / 1000);
    request.log.info({ method: request.method, url: request.url, status, ms: Math.round(ms * 10) / 10 }, "request");
  });
}
