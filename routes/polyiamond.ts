import type { FastifyPluginCallback } from "fastify";
import { catalog } from "../src/operations/catalog.js";
import { identify } from "../src/operations/identify.js";
import { polyiamond } from "../src/operations/polyiamond.js";
import { tile } from "../src/operations/tile.js";
import { routeOf } from "./http/operation-route.js";

export const polyiamondRoutes: FastifyPluginCallback = (app, _options, done) => {
  for (const operation of [polyiamond, identify, catalog, tile]) app.route(routeOf(operation));
  done();
};
