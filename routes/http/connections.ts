import { once } from "node:events";
import { Server, type Socket } from "node:net";
import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import { UNKNOWN_ROUTE } from "../../src/runtime/metrics.js";
import { Connection } from "./connection.js";
import { RequestContext } from "./request-context.js";

declare module "fastify" {
  interface FastifyInstance {
    connections: Map<Socket, Connection>;
  }
  interface FastifyRequest {
    context: RequestContext;
  }
}

/** Connections are checked for a stalled reply this often, or more often if the send timeout is shorter. */
const STALL_CHECK_MS = 250;

/** Keeps a `Connection` for each open socket, closes those that stall, and shuts down gracefully. */
export function manageConnections(app: FastifyInstance): void {
  const { server } = app;
  const connections = new Map<Socket, Connection>();
  app.decorate("connections", connections);
  app.decorateRequest("context");
  app.addHook("onRequest", admit);
  Object.assign(server, { httpAllowHalfOpen: true });
  server.on("connection", (socket: Socket) => {
    connections.set(socket, new Connection(socket));
    socket.once("close", () => connections.delete(socket));
  });

  const timeoutMs = app.settings.GRIDWALK_SEND_TIMEOUT_MS;
  const closeStalled = (): void => {
    for (const connection of connections.values()) connection.closeIfStalled(performance.now(), timeoutMs);
  };
  const stallChecks = setInterval(closeStalled, Math.min(STALL_CHECK_MS, timeoutMs)).unref();

  // The `close` of Node's HTTP server cuts off a reply that is still being sent, and waits for ever on a silent socket.
  // The `close` of its base class only stops listening.
  app.addHook("preClose", async () => {
    if (server.listening) Server.prototype.close.call(server);
    const closings = Array.from(connections.keys(), (socket) => once(socket, "close"));
    for (const connection of connections.values()) connection.closeWhenAnswered();
    await Promise.allSettled(closings);
    clearInterval(stallChecks);
  });
}

/** Gives a request its context, and calls `start` when it is that request's turn on its connection. */
export function admit(request: FastifyRequest, reply: FastifyReply, start: () => void): void {
  const { connections, memoryBudget } = request.server;
  request.context = new RequestContext(reply.raw, memoryBudget);
  logAndCount(request);
  if (request.headers.upgrade !== undefined) closeAfterUpgrade(request, reply);
  const connection = connections.get(request.raw.socket);
  // A request from `app.inject` has no connection.
  if (connection === undefined) start();
  else connection.enqueue(request.context, start);
}

/**
 * `curl --http2` and Java's client ask for an upgrade, which the service passes over. After such a request, Node's parser
 * drops the rest of the packet and reports no further error. So the reply ends the connection, which tells the client
 * to send any later requests again, and an upload that is cut short is reported here. A malformed chunk cannot be
 * seen, and so ends in the upload's timeout.
 */
function closeAfterUpgrade({ raw, server }: FastifyRequest, reply: FastifyReply): void {
  const { socket } = raw;
  reply.raw.setHeader("connection", "close");
  socket.once("end", () => {
    if (!raw.complete) server.server.emit("clientError", { code: "HPE_INVALID_EOF_STATE" }, socket);
  });
}

/** This is the status that nginx logs for a caller that disconnects before its reply. */
const CALLER_LEFT = 499;

/** Logs one line for a request when it ends, without its body, and records it in the metrics. */
function logAndCount(request: FastifyRequest): void {
  const { context, server } = request;
  const began = performance.now();
  context.onEnd(() => {
    const status = context.response.headersSent ? context.response.statusCode : CALLER_LEFT;
    const ms = performance.now() - began;
    server.metrics.record(request.routeOptions.url ?? UNKNOWN_ROUTE, status, ms / 1000);
    request.log.info({ method: request.method, url: request.url, status, ms: Math.round(ms * 10) / 10 }, "request");
  });
}
