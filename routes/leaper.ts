import type { FastifyPluginCallbackTypebox } from "@fastify/type-provider-typebox";
import { BoardBody } from "../schemas/common.js";
import {
  CompoundAnswer,
  CompoundOptions,
  LeaperAnswer,
  LeaperOptions,
  ReachAnswer,
  ReachOptions,
} from "../schemas/leaper.js";
import { problems } from "../schemas/problem.js";
import { compound, leaper, reach } from "../src/operations/leaper.js";
import { answer } from "./http/answer.js";

export const leaperRoutes: FastifyPluginCallbackTypebox = (app, _options, done) => {
  app.post("/leaper", {
    schema: { body: BoardBody, querystring: LeaperOptions, response: { 200: LeaperAnswer, ...problems } },
    ...answer(leaper),
  });

  app.post("/leaper/reach", {
    schema: { body: BoardBody, querystring: ReachOptions, response: { 200: ReachAnswer, ...problems } },
    ...answer(reach),
  });

  app.post("/leaper/compound", {
    schema: { body: BoardBody, querystring: CompoundOptions, response: { 200: CompoundAnswer, ...problems } },
    ...answer(compound),
  });
  done();
};
