import { once } from "node:events";
import { createServer, request } from "node:http";

/** Serves `base` under /a/b/ and nowhere else, and returns that address. */
export async function behindPrefix(t, base) {
  const proxy = createServer((incoming, outgoing) => {
    const { url, method, headers } = incoming;
    if (!url.startsWith("/a/b/")) return outgoing.writeHead(404).end();
    const relay = request(base + url.slice("/a/b".length), { method, headers }, (reply) => {
      reply.pipe(outgoing.writeHead(reply.statusCode, reply.headers));
    });
    return incoming.pipe(relay.on("error", () => outgoing.destroy()));
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  t.teardown(() => proxy.close().closeAllConnections());
  return `http://127.0.0.1:${proxy.address().port}/a/b/`;
}
