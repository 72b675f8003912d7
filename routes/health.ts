import type { FastifyPluginCallbackTypebox } from "@fastify/type-provider-typebox";
import Type from "typebox";
import { closed } from "../schemas/common.js";

const Health = Type.Object({ status: Type.Enum(["ok"]) }, { ...closed, description: "The service is serving." });

const MetricsPage = {
  description: "Prometheus' text format.",
  content: { "text/plain": { schema: Type.String() } },
};

export const healthRoutes: FastifyPluginCallbackTypebox = (app, _options, done) => {
  app.get(
    "/health",
    {
      schema: {
        operationId: "health",
        summary: "Say that the service is up",
        tags: ["service"],
        response: { 200: Health },
      },
    },
    () => ({ status: "ok" as const }),
  );

  app.get(
    "/metrics",
    {
      schema: {
        operationId: "metrics",
        summary: "Report requests and load",
        tags: ["service"],
        response: { 200: MetricsPage },
      },
    },
    async (_request, reply) => {
      const { registry } = app.metrics;
      return reply.type(registry.contentType).send(await registry.metrics());
    },
  );
  done();
};
