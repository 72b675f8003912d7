import { buildApp } from "gridwalk/server";
import dns from "node:dns/promises";
import { once } from "node:events";
import t from "tap";
import {
  get,
  HEAVY_BOARD,
  openSocket,
  post,
  postHead,
  SLOW_BOARD,
  SLOW_PATH,
  startServer,
} from "../support/process.js";

t.test("SIGTERM finishes what was accepted", async (t) => {
  const server = await startServer(t, { GRIDWALK_WORKERS: "1" });
  const longPath = `900000/${"*".repeat(900_000)}\n`;
  const notReading = await server.open(postHead("/leaper/reach?leap=W&to=900000,2", longPath.length) + longPath);
  await once(notReading.socket, "data");
  notReading.socket.pause();

  const silent = await server.open("");
  const idle = await server.open("GET /health HTTP/1.1\r\nHost: localhost\r\n\r\n");
  const uploading = await server.open(postHead("/leaper", HEAVY_BOARD.length, "Expect: 100-continue"));
  await Promise.all([idle.until(/"ok"/), uploading.until(/100 Continue/)]);

  server.child.kill("SIGTERM");
  await Promise.all([silent.closed, idle.closed]);
  await t.rejects(server.send("/health"), "new connections are refused");
  uploading.socket.write(HEAVY_BOARD);
  await uploading.closed;
  t.match(uploading.text, /HTTP\/1.1 200.*connection: close.*"squareCount":1600/is, "an upload under way is answered");
  notReading.socket.resume();
  await notReading.closed;
  t.equal(JSON.parse(notReading.text.split("\r\n\r\n")[1]).path.length, 900_000, "a long answer is sent in full");
  t.strictSame(await server.exited, [0, null]);
  t.equal(server.log.at(-1).status, 200, "the log is flushed");
});

t.test("a caller that never reads does not hold the exit", async (t) => {
  const server = await startServer(t, { GRIDWALK_SEND_TIMEOUT_MS: "500" });
  const caller = await server.open(post("/leaper/reach?leap=W&to=2000000,1&input=fen", "2000000"));
  await once(caller.socket, "data");
  caller.socket.pause();
  server.child.kill("SIGTERM");
  t.strictSame(await server.exited, [0, null]);
});

t.test("SIGTERM answers the requests that wait on a connection", async (t) => {
  const server = await startServer(t, { GRIDWALK_TIMEOUT_MS: "1000" });
  const caller = await server.open(post(SLOW_PATH, SLOW_BOARD) + post("/leaper", HEAVY_BOARD) + get("/health"));
  await server.untilMetric("gridwalk_busy_workers", 1);
  server.child.kill("SIGTERM");
  await caller.closed;
  t.match(caller.text, /^HTTP\/1.1 422.*"squareCount":1600.*connection: close.*"ok"/s);
  t.strictSame(await server.exited, [0, null]);
});

t.test("every address of localhost is served alike, and shut down alike", async (t) => {
  // Linux gives all of 127.0.0.0/8 to the loopback interface, so this needs no IPv6.
  const addresses = ["127.0.0.1", process.platform === "linux" ? "127.0.0.2" : "::1"];
  t.capture(dns, "lookup", async () => addresses.map((address) => ({ address })));
  const app = await buildApp({ LOG_LEVEL: "silent" });
  t.teardown(() => app.close());
  const { port } = new URL(await app.listen());
  const bases = addresses.map((address) => `http://${address === "::1" ? "[::1]" : address}:${port}`);

  const open = [];
  for (const base of bases) {
    const silent = await openSocket(t, base, "");
    const malformed = await openSocket(t, base, get("/a b"));
    const tooLarge = await openSocket(t, base, postHead("/leaper", 1e9, "Expect: 100-continue"));
    const halfClosed = await openSocket(t, base, post("/leaper", "a1").repeat(10));
    halfClosed.socket.end();
    const uploading = await openSocket(t, base, postHead("/leaper", 2, "Expect: 100-continue"));
    await Promise.all([malformed.closed, halfClosed.closed, tooLarge.until(/requestId/), uploading.until(/Continue/)]);
    t.match(malformed.text, /invalid_request/, base);
    t.match(tooLarge.text, /^HTTP\/1.1 413/);
    t.equal(halfClosed.text.match(/HTTP\/1.1 200/g).length, 10);
    tooLarge.socket.destroy();
    open.push({ base, silent, uploading });
  }

  const closing = app.close();
  for (const { base, silent, uploading } of open) {
    await silent.closed;
    await t.rejects(openSocket(t, base, ""), { code: "ECONNREFUSED" });
    uploading.socket.write("a1");
    await uploading.closed;
    t.match(uploading.text, /HTTP\/1.1 200.*connection: close/s);
  }
  await closing;
});

t.test("listen takes a callback too", async (t) => {
  const app = await buildApp({ LOG_LEVEL: "silent" });
  t.teardown(() => app.close());
  const result = await new Promise((resolve) => app.listen({ port: 0 }, (...given) => resolve(given)));
  t.equal(result[0], null);
  t.match(result[1], /^http:/);
});
