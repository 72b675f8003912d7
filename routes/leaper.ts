import type { FastifyPluginCallback } from "fastify";
import { compare } from "../src/operations/compare.js";
import { compound } from "../src/operations/compound.js";
import { leaper } from "../src/operations/leaper.js";
import { reach } from "../src/operations/reach.js";
import { tour } from "../src/operations/tour.js";
import { routeOf } from "./http/operation-route.js";

export const leaperRoutes: FastifyPluginCallback = (app, _options, done) => {
  for (const operation of [leaper, reach, compare, compound, tour]) app.route(routeOf(operation));
  done();
};
