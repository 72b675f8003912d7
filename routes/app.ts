import cors from "@fastify/cors";
import Fastify, { type FastifyBaseLogger, type FastifyInstance, LogController } from "fastify";
import { randomUUID } from "node:crypto";
import { availableParallelism } from "node:os";
import { pino } from "pino";
import type { Settings } from "../schemas/settings.js";
import { routes } from "../src/operations/table.js";
import { loadFonts } from "../src/render/fonts.js";
import { logOutput } from "../src/runtime/log-output.js";
import { Metrics } from "../src/runtime/metrics.js";
import { MemoryBudget } from "../src/runtime/memory-budget.js";
import { WorkerPool } from "../src/runtime/pool.js";
import { readSettings } from "../src/runtime/settings.js";
import { batchRoutes } from "./batch.js";
import { healthRoutes } from "./health.js";
import { homeRoutes } from "./home.js";
import { acceptBodies, compileValidator } from "./http/body.js";
import { admit, manageConnections } from "./http/connections.js";
import { refuseBadHeaders } from "./http/headers.js";
import { serveLocalhostFromOneServer } from "./http/localhost.js";
import { refuseUnknownRoutes } from "./http/not-found.js";
import { MAX_HEADER_BYTES, sendError, sendRawProblem } from "./http/problem.js";
import { routeOf } from "./operations.js";
import { describeApi } from "./openapi.js";
import { referenceRoutes } from "./reference.js";

export type { Settings };

declare module "fastify" {
  interface FastifyInstance {
    settings: Settings;
    pool: WorkerPool;
    memoryBudget: MemoryBudget;
    metrics: Metrics;
  }
}

/** Builds the whole service, but does not listen. Settings that are not given come from the environment. */
export async function buildApp(overrides: Partial<Settings> = {}): Promise<FastifyInstance> {
  const settings = readSettings(process.env, availableParallelism(), overrides);
  // A font that cannot be used stops the start, as any bad setting does.
  if (settings.GRIDWALK_FONTS !== "") await loadFonts(settings.GRIDWALK_FONTS);
  const log = settings.LOG_LEVEL === "silent" ? undefined : logOutput();
  const loggerInstance: FastifyBaseLogger | undefined = log && pino({ level: settings.LOG_LEVEL }, log);
  const app = Fastify({
    loggerInstance,
    logController: new LogController({ disableRequestLogging: true }),
    genReqId: () => randomUUID(),
    http: { maxHeaderSize: MAX_HEADER_BYTES, requireHostHeader: false },
    return503OnClosing: false,
    // Fastify applies this timeout to `preClose` hooks too, so its default would end a shutdown after ten seconds.
    pluginTimeout: 0,
    // Fastify runs no hooks for these errors, such as a URL that cannot be decoded, so the request is admitted here.
    frameworkErrors: (error, request, reply) => {
      admit(request, reply, () => {
        sendError(error, request, reply);
      });
    },
    clientErrorHandler: sendRawProblem,
  });

  const pool = new WorkerPool(settings, (error) => {
    app.log.error({ err: error }, "an idle worker failed");
  });
  const memoryBudget = new MemoryBudget(settings.GRIDWALK_MAX_BODY_BYTES);
  const metrics = new Metrics();
  metrics.gauge("gridwalk_queue_depth", "Heavy requests waiting for a worker.", () => pool.waitingCount);
  metrics.gauge("gridwalk_busy_workers", "Workers with a request.", () => pool.busyCount);
  metrics.gauge("gridwalk_workers", "The most workers there can be.", () => settings.GRIDWALK_WORKERS);
  const reservedHelp = "Bytes of large bodies and of large answers not yet sent.";
  metrics.gauge("gridwalk_held_body_bytes", reservedHelp, () => memoryBudget.reservedBytes);
  app.decorate("settings", settings);
  app.decorate("pool", pool);
  app.decorate("memoryBudget", memoryBudget);
  app.decorate("metrics", metrics);
  app.addHook("onListen", (done) => {
    pool.start();
    // Building the OpenAPI document solves every example, which the first caller should not wait for.
    app.swagger();
    done();
  });
  app.addHook("onClose", async () => {
    await pool.close();
    await log?.drain();
  });

  app.setValidatorCompiler(compileValidator);
  // Responses are not checked against their schemas as they are sent. The tests check them instead.
  app.setSerializerCompiler(() => (value) => `${JSON.stringify(value)}\n`);
  app.setErrorHandler(sendError);
  app.removeAllContentTypeParsers();
  serveLocalhostFromOneServer(app);
  manageConnections(app);
  refuseBadHeaders(app);
  refuseUnknownRoutes(app);
  if (settings.GRIDWALK_CORS_ORIGINS.length > 0) {
    const origin = settings.GRIDWALK_CORS_ORIGINS.includes("*") ? "*" : settings.GRIDWALK_CORS_ORIGINS;
    await app.register(cors, { origin, exposedHeaders: ["Server-Timing", "Retry-After"] });
  }

  await describeApi(app);
  await app.register(referenceRoutes);
  await app.register(async (puzzles) => {
    acceptBodies(puzzles);
    for (const operation of routes) puzzles.route(routeOf(operation));
    await puzzles.register(batchRoutes);
  });
  await app.register(healthRoutes).register(homeRoutes);
  return app;
}
