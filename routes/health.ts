import type { FastifyPluginCallbackTypebox } from "@fastify/type-provider-typebox";
import Type from "typebox";
import { closed } from "../schemas/fields.js";

const Health = Type.Object({ status: Type.Enum(["ok"]) }, { ...closed, description: "The service is serving." });

const MetricsPage = {
  description: "Prometheus' text format.",
  content: { "text/plain": { schema: Type.String() } },
};

export const healthRoutes: FastifyPluginCallbackTypebox = (app, _options, done) => {
  const tags = ["service"];
  const health = { operationId: "health", summary: "Say that the service is up", tags, response: { 200: Health } };
  app.get("/health", { schema: health }, () => ({ status: "ok" as const }));

  const metrics = { operationId: "metrics", summary: "Report requests and load", tags, response: { 200: MetricsPage } };
  app.get("/metrics", { schema: metrics }, async (_request, reply) => {
    const { registry } = app.metrics;
    return reply.type(registry.contentType).send(await registry.metrics());
  });
  done();
};
