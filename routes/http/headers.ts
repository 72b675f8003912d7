import type { FastifyInstance } from "fastify";
import type { IncomingMessage, ServerResponse } from "node:http";
import type { Socket } from "node:net";
import { GridwalkError } from "../../src/core/errors.js";
import { quote } from "../../src/notation/words.js";

/** Gives a problem document to each request that Node would refuse by itself, with an empty body or with no reply. */
export function refuseBadHeaders(app: FastifyInstance): void {
  const { server } = app;
  server.on("checkExpectation", (request: IncomingMessage, response: ServerResponse) => {
    server.emit("request", request, response);
  });
  server.on("connect", (_request: IncomingMessage, socket: Socket) => {
    socket.on("error", () => socket.destroy());
    server.emit("clientError", { code: "CONNECT" }, socket);
  });
  app.addHook("onRequest", ({ raw }, _reply, done) => {
    done(raw.httpVersion === "1.1" ? findFault(raw) : undefined);
  });
}

function findFault({ headers: { host, expect } }: IncomingMessage): GridwalkError | undefined {
  if (host === undefined) return new GridwalkError("invalid_request", "A request in HTTP/1.1 needs a Host header.");
  if (expect === undefined || /\b100-continue\b/i.test(expect)) return undefined;
  return new GridwalkError("expectation_failed", `The header Expect can only be 100-continue, not ${quote(expect)}.`);
}
