import { randomUUID } from "node:crypto";
import cors from "@fastify/cors";
import Fastify, { type FastifyBaseLogger, type FastifyInstance, LogController } from "fastify";
import { pino } from "pino";
import type { Settings } from "../schemas/settings.js";
import { BodyBudget } from "../src/runtime/body-budget.js";
import { Runner } from "../src/runtime/runner.js";
import { readSettings } from "../src/runtime/settings.js";
import { descentRoutes } from "./descent.js";
import { healthRoutes } from "./health.js";
import { homeRoutes } from "./home.js";
import { acceptBodies } from "./http/body.js";
import { drainOnClose } from "./http/drain.js";
import { refuseUnknownRoutes } from "./http/not-found.js";
import { observeRequests } from "./http/observe.js";
import { sendProblem, sendRawProblem } from "./http/problem.js";
import { compileValidator } from "./http/validator.js";
import { leaperRoutes } from "./leaper.js";
import { describeApi } from "./openapi.js";
import { polyiamondRoutes } from "./polyiamond.js";

export type { Settings };

declare module "fastify" {
  interface FastifyInstance {
    settings: Settings;
    runner: Runner;
    bodyBudget: BodyBudget;
  }
}

/** The whole service, not yet listening. Settings that are not given come from the environment. */
export async function buildApp(overrides: Partial<Settings> = {}): Promise<FastifyInstance> {
  const settings = readSettings(process.env, overrides);
  const app = Fastify({
    loggerInstance: createLogger(settings.LOG_LEVEL),
    logController: new LogController({ disableRequestLogging: true }),
    genReqId: () => randomUUID(),
    // Room for a compound of a thousand leaps in the query string.
    http: { maxHeaderSize: 64 * 1024 },
    return503OnClosing: false,
    // The default would also cut the drain at shutdown short, after ten seconds.
    pluginTimeout: 0,
    frameworkErrors: sendProblem,
    clientErrorHandler: sendRawProblem,
  });

  const runner = new Runner(settings, (error) => {
    app.log.error({ err: error }, "an idle worker failed");
  });
  app.decorate("settings", settings);
  app.decorate("runner", runner);
  app.decorate("bodyBudget", new BodyBudget(settings.GRIDWALK_MAX_BODY_BYTES));
  app.addHook("onListen", (done) => {
    runner.pool.start();
    done();
  });
  app.addHook("onClose", () => runner.pool.close());

  app.setValidatorCompiler(compileValidator);
  // Operations render their own answers, on a worker too. The tests hold those to the response schemas.
  app.setSerializerCompiler(() => (value) => `${JSON.stringify(value)}\n`);
  app.setErrorHandler(sendProblem);
  app.removeAllContentTypeParsers();
  drainOnClose(app);
  observeRequests(app);
  refuseUnknownRoutes(app);
  if (settings.GRIDWALK_CORS_ORIGINS.length > 0) {
    const origin = settings.GRIDWALK_CORS_ORIGINS.includes("*") ? "*" : settings.GRIDWALK_CORS_ORIGINS;
    await app.register(cors, { origin, exposedHeaders: ["Server-Timing", "Retry-After"] });
  }

  await describeApi(app);
  await app.register(async (puzzles) => {
    acceptBodies(puzzles);
    await puzzles.register(leaperRoutes).register(polyiamondRoutes).register(descentRoutes);
  });
  await app.register(healthRoutes).register(homeRoutes);
  return app;
}

/** Writes are buffered, since waiting for each would halve the requests a second. pino flushes them on exit. */
function createLogger(level: Settings["LOG_LEVEL"]): FastifyBaseLogger | undefined {
  return level === "silent" ? undefined : pino({ level }, pino.destination({ sync: false }));
}
