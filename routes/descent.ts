import type { FastifyPluginCallback } from "fastify";
import { descent } from "../src/operations/descent.js";
import { mountain } from "../src/operations/mountain.js";
import { routeOf } from "./http/operation-route.js";

export const descentRoutes: FastifyPluginCallback = (app, _options, done) => {
  for (const operation of [descent, mountain]) app.route(routeOf(operation));
  done();
};
