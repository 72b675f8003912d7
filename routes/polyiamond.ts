import type { FastifyPluginCallbackTypebox } from "@fastify/type-provider-typebox";
import { MapBody } from "../schemas/common.js";
import {
  CatalogAnswer,
  CatalogOptions,
  IdentifyAnswer,
  IdentifyOptions,
  PolyiamondAnswer,
  PolyiamondOptions,
} from "../schemas/polyiamond.js";
import { bodilessProblems, problems } from "../schemas/problem.js";
import { catalog, identify, polyiamond } from "../src/operations/polyiamond.js";
import { answer } from "./http/answer.js";

export const polyiamondRoutes: FastifyPluginCallbackTypebox = (app, _options, done) => {
  app.post("/polyiamond", {
    schema: { body: MapBody, querystring: PolyiamondOptions, response: { 200: PolyiamondAnswer, ...problems } },
    ...answer(polyiamond),
  });

  app.post("/polyiamond/identify", {
    schema: { body: MapBody, querystring: IdentifyOptions, response: { 200: IdentifyAnswer, ...problems } },
    ...answer(identify),
  });

  app.get("/polyiamond/catalog", {
    schema: { querystring: CatalogOptions, response: { 200: CatalogAnswer, ...bodilessProblems } },
    ...answer(catalog),
  });
  done();
};
