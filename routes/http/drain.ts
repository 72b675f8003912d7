import { once } from "node:events";
import type { ServerResponse } from "node:http";
import { Server, type Socket } from "node:net";
import type { FastifyInstance } from "fastify";

/**
 * Makes `app.close()` answer in full each request whose headers have arrived, and then close every connection.
 * Node's own `close` cuts off an answer that is still being sent, and waits for ever on a silent socket.
 */
export function drainOnClose(app: FastifyInstance): void {
  const { server } = app;
  /** Each open connection, with the last reply begun on it. Replies on a connection end in order. */
  const connections = new Map<Socket, ServerResponse | undefined>();
  server.on("connection", (socket: Socket) => {
    connections.set(socket, undefined);
    socket.once("close", () => connections.delete(socket));
  });
  server.prependListener("request", ({ socket }, response: ServerResponse) => connections.set(socket, response));

  async function drain(socket: Socket, response: ServerResponse | undefined): Promise<void> {
    if (response === undefined || response.writableFinished) {
      socket.destroySoon();
    } else {
      if (!response.headersSent) response.setHeader("connection", "close");
      response.once("finish", () => {
        socket.destroySoon();
      });
    }
    // A caller that has stopped reading its answer cannot hold the process for ever.
    const stall = setInterval(cutIfStalled(socket), app.settings.GRIDWALK_UPLOAD_TIMEOUT_MS);
    await once(socket, "close").catch(() => undefined);
    clearInterval(stall);
  }

  app.addHook("preClose", async () => {
    if (!server.listening) return;
    Server.prototype.close.call(server);
    await Promise.all(Array.from(connections, ([socket, response]) => drain(socket, response)));
  });
}

/** Called at intervals, it cuts a connection that had unsent bytes both this time and the last. */
function cutIfStalled(socket: Socket): () => void {
  let wasSending = socket.writableLength > 0;
  return () => {
    if (wasSending && socket.writableLength > 0) socket.destroy();
    wasSending = socket.writableLength > 0;
  };
}
