import type { FastifyPluginCallbackTypebox } from "@fastify/type-provider-typebox";
import Type from "typebox";
import { closed } from "../schemas/fields.js";
import { Problem } from "../schemas/problem.js";
import { GridwalkError } from "../src/core/errors.js";

const Health = Type.Object({ status: Type.Enum(["ok"]) }, { ...closed, description: "The service is serving." });

const MetricsPage = {
  description: "Prometheus' text format.",
  content: { "text/plain": { schema: Type.String() } },
};

export const healthRoutes: FastifyPluginCallbackTypebox = (app, _options, done) => {
  const tags = ["service"];
  const response = { 200: Health, 500: Problem };
  const health = { operationId: "health", summary: "Say that the service is up", tags, response };
  app.get("/health", { schema: health }, () => {
    if (!app.pool.isBroken) return { status: "ok" as const };
    // An unhealthy replica may be sent no other request, so this one has the threads try again.
    app.pool.start();
    throw new GridwalkError("internal_error", "No worker thread can load. The reason is in the log.");
  });

  const metrics = { operationId: "metrics", summary: "Report requests and load", tags, response: { 200: MetricsPage } };
  app.get("/metrics", { schema: metrics }, async (_request, reply) => {
    const { registry } = app.metrics;
    return reply.type(registry.contentType).send(await registry.metrics());
  });
  done();
};
