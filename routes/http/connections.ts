import { once } from "node:events";
import { Server, Socket } from "node:net";
import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import { MAX_SMALL_ANSWER_BYTES } from "../../src/operations/limits.js";
import { Connection } from "./connection.js";
import { Exchange } from "./exchange.js";
import { observe } from "./observe.js";

declare module "fastify" {
  interface FastifyInstance {
    connections: Connections;
  }
  interface FastifyRequest {
    exchange: Exchange;
  }
}

/** How often connections are checked for a stalled answer, unless the timeout is shorter still. */
const SWEEP_MS = 250;

/** Every open connection. */
export class Connections {
  private readonly bySocket = new WeakMap<Socket, Connection>();
  private readonly sockets = new Set<Socket>();

  of(socket: Socket): Connection {
    let connection = this.bySocket.get(socket);
    if (connection !== undefined) return connection;
    this.bySocket.set(socket, (connection = new Connection(socket)));
    // The stand-in that `inject` makes never closes.
    if (socket instanceof Socket && !socket.destroyed) {
      this.sockets.add(socket.once("close", () => this.sockets.delete(socket)));
    }
    return connection;
  }

  cutStalled(timeoutMs: number): void {
    const now = performance.now();
    for (const socket of this.sockets) this.of(socket).cutIfStalled(now, timeoutMs);
  }

  async closeWhenAnswered(): Promise<void> {
    const closings = Array.from(this.sockets, (socket) => once(socket, "close").catch(() => undefined));
    for (const socket of this.sockets) this.of(socket).closeWhenAnswered();
    await Promise.all(closings);
  }
}

/** Gives each request its exchange and its turn, cuts off callers that stop reading, and drains on close. */
export function manageConnections(app: FastifyInstance): void {
  const { server } = app;
  const connections = new Connections();
  app.decorate("connections", connections);
  app.decorateRequest("exchange");
  // Otherwise Node drops every unsent reply when a caller stops sending, as `nc -N` does.
  Object.assign(server, { httpAllowHalfOpen: true });
  server.on("connection", (socket: Socket) => connections.of(socket));

  app.addHook("onRequest", (request, reply, done) => {
    openExchange(request, reply);
    done();
  });
  app.addHook("preHandler", (request, _reply, done) => {
    connections.of(request.raw.socket).takeTurn(request.exchange, done);
  });

  // Node stops reading a socket on which replies are queued, and then cannot see it close. So they are queued here.
  app.addHook("onSend", ({ exchange }, _reply, payload, done) => {
    exchange.replyBytes =
      typeof payload === "string" || payload instanceof Uint8Array ? payload.length : MAX_SMALL_ANSWER_BYTES;
    exchange.whenFirst(done);
  });

  const timeoutMs = app.settings.GRIDWALK_SEND_TIMEOUT_MS;
  const sweeps = setInterval(
    () => {
      connections.cutStalled(timeoutMs);
    },
    Math.min(SWEEP_MS, timeoutMs),
  ).unref();

  // Node's own `close` cuts off an answer that is still being sent, and waits for ever on a silent socket.
  app.addHook("preClose", async () => {
    if (server.listening) {
      Server.prototype.close.call(server);
      await connections.closeWhenAnswered();
    }
    clearInterval(sweeps);
  });
}

export function openExchange(request: FastifyRequest, reply: FastifyReply): void {
  const { connections, room } = request.server;
  request.exchange = new Exchange(reply.raw, room);
  connections.of(request.raw.socket).add(request.exchange);
  observe(request);
}
