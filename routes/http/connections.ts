import { once } from "node:events";
import { Server, Socket } from "node:net";
import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import { MAX_SMALL_ANSWER_BYTES } from "../../src/operations/limits.js";
import { Connection } from "./connection.js";
import { RequestContext } from "./request-context.js";
import { logAndCount } from "./request-log.js";

declare module "fastify" {
  interface FastifyInstance {
    connections: Connections;
  }
  interface FastifyRequest {
    context: RequestContext;
  }
}

/** Connections are checked for a stalled reply this often, or more often if the send timeout is shorter. */
const STALL_CHECK_MS = 250;

/** Keeps a `Connection` for each open socket. */
export class Connections {
  private readonly bySocket = new WeakMap<Socket, Connection>();
  private readonly sockets = new Set<Socket>();

  of(socket: Socket): Connection {
    let connection = this.bySocket.get(socket);
    if (connection !== undefined) return connection;
    this.bySocket.set(socket, (connection = new Connection(socket)));
    // The mock socket of `app.inject` never closes, so shutdown must not wait for it.
    if (socket instanceof Socket && !socket.destroyed) {
      this.sockets.add(socket.once("close", () => this.sockets.delete(socket)));
    }
    return connection;
  }

  closeStalled(timeoutMs: number): void {
    const now = performance.now();
    for (const socket of this.sockets) this.of(socket).closeIfStalled(now, timeoutMs);
  }

  async closeWhenAnswered(): Promise<void> {
    const closings = Array.from(this.sockets, (socket) => once(socket, "close").catch(() => undefined));
    for (const socket of this.sockets) this.of(socket).closeWhenAnswered();
    await Promise.all(closings);
  }
}

/**
 * Gives each request a context, schedules pipelined requests, closes stalled connections, and shuts down gracefully.
 */
export function manageConnections(app: FastifyInstance): void {
  const { server } = app;
  const connections = new Connections();
  app.decorate("connections", connections);
  app.decorateRequest("context");
  // Without this undocumented flag, Node drops every unsent reply when a caller half-closes, as `nc -N` does.
  Object.assign(server, { httpAllowHalfOpen: true });
  server.on("connection", (socket: Socket) => connections.of(socket));

  app.addHook("onRequest", (request, reply, done) => {
    openContext(request, reply);
    done();
  });
  app.addHook("preHandler", (request, _reply, done) => {
    connections.of(request.raw.socket).schedule(request.context, done);
  });

  // Node stops reading a socket that has replies queued on it, and then cannot see it close. So a reply is given to
  // Node only when the replies ahead of it have been sent.
  app.addHook("onSend", ({ context }, _reply, payload, done) => {
    context.replyBytes =
      typeof payload === "string" || payload instanceof Uint8Array ? payload.length : MAX_SMALL_ANSWER_BYTES;
    context.whenFirstInLine(done);
  });

  const timeoutMs = app.settings.GRIDWALK_SEND_TIMEOUT_MS;
  const closeStalled = (): void => {
    connections.closeStalled(timeoutMs);
  };
  const stallChecks = setInterval(closeStalled, Math.min(STALL_CHECK_MS, timeoutMs)).unref();

  // The `close` of Node's HTTP server cuts off a reply that is still being sent, and waits for ever on a silent socket.
  // The `close` of its base class only stops listening.
  app.addHook("preClose", async () => {
    if (server.listening) {
      Server.prototype.close.call(server);
      await connections.closeWhenAnswered();
    }
    clearInterval(stallChecks);
  });
}

export function openContext(request: FastifyRequest, reply: FastifyReply): void {
  const { connections, memoryBudget } = request.server;
  request.context = new RequestContext(reply.raw, memoryBudget);
  connections.of(request.raw.socket).add(request.context);
  logAndCount(request);
}
