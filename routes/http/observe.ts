import type { FastifyInstance } from "fastify";
import { Metrics } from "../../src/runtime/metrics.js";

declare module "fastify" {
  interface FastifyInstance {
    metrics: Metrics;
  }
}

/** nginx's status for a caller that left before its answer. */
const CALLER_LEFT = 499;

/** Gives every request one line in the log, never with its body, and counts it. */
export function observeRequests(app: FastifyInstance): void {
  const { runner, bodyBudget, settings } = app;
  const metrics = new Metrics({
    waitingCount: () => runner.pool.waitingCount,
    busyCount: () => runner.pool.busyCount,
    heldBytes: () => bodyBudget.heldBytes,
    workerCount: settings.GRIDWALK_WORKERS,
  });
  app.decorate("metrics", metrics);

  app.addHook("onRequest", (request, { raw }, done) => {
    const began = performance.now();
    raw.on("close", () => {
      const status = raw.headersSent ? raw.statusCode : CALLER_LEFT;
      const ms = performance.now() - began;
      metrics.record(request.routeOptions.url ?? "unknown", status, ms / 1000);
      request.log.info({ method: request.method, url: request.url, status, ms: Math.round(ms * 10) / 10 }, "request");
    });
    done();
  });
}
