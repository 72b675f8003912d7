import type { FastifyInstance, FastifyListenOptions } from "fastify";
import dns from "node:dns/promises";
import { once } from "node:events";
import { type AddressInfo, createServer, isIPv6, type Server } from "node:net";
import { callbackify } from "node:util";

/**
 * `localhost` often names two addresses, 127.0.0.1 and ::1. Fastify would open a second HTTP server for the second,
 * which would lack all that is set up on `app.server`. So `app.listen` gives Fastify only the first address, and a
 * plain TCP server on each other address hands its connections to `app.server`.
 */
export function serveLocalhostFromOneServer(app: FastifyInstance): void {
  const listenOnOne = app.listen.bind(app);
  const listeners: Server[] = [];

  async function listen(options: FastifyListenOptions = { port: 0 }): Promise<string> {
    if (options.path !== undefined || (options.host ?? "localhost") !== "localhost") return listenOnOne(options);
    const [first, ...others] = new Set((await dns.lookup("localhost", { all: true })).map(({ address }) => address));
    const url = await listenOnOne({ ...options, host: first });
    for (const host of others) await listenAlsoOn(host, (app.server.address() as AddressInfo).port);
    return url;
  }

  async function listenAlsoOn(host: string, port: number): Promise<void> {
    // These are the options that Node's HTTP server gives its own sockets.
    const listener = createServer({ allowHalfOpen: true, noDelay: true }, (socket) =>
      app.server.emit("connection", socket),
    );
    listeners.push(listener.unref());
    const url = `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
    try {
      await once(listener.listen({ host, port }), "listening");
      app.log.info(`Server listening at ${url}`);
    } catch (error) {
      // A machine with IPv6 turned off may still list ::1.
      app.log.warn(`Cannot also listen on ${url}: ${(error as Error).message}`);
    }
  }

  app.listen = ((options: FastifyListenOptions, callback?: (error: Error | null, url: string) => void) => {
    if (callback === undefined) return listen(options);
    callbackify(() => listen(options))(callback);
    return undefined;
  }) as FastifyInstance["listen"];

  app.addHook("preClose", (done) => {
    for (const listener of listeners) listener.close();
    done();
  });
}
