import type { FastifyPluginCallbackTypebox } from "@fastify/type-provider-typebox";
import { MapBody } from "../schemas/common.js";
import { DescentAnswer, DescentOptions } from "../schemas/descent.js";
import { problems } from "../schemas/problem.js";
import { descent } from "../src/operations/descent.js";
import { answer } from "./http/answer.js";

export const descentRoutes: FastifyPluginCallbackTypebox = (app, _options, done) => {
  app.post("/descent", {
    schema: { body: MapBody, querystring: DescentOptions, response: { 200: DescentAnswer, ...problems } },
    ...answer(descent),
  });
  done();
};
