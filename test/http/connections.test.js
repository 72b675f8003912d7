import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import t from "tap";
import { startApp } from "../support/app.js";
import { get, HEAVY_BOARD, openSocket, post, SLOW_BOARD, SLOW_PATH, startServer, until } from "../support/process.js";

const RESERVED_BYTES = "gridwalk_held_body_bytes";
const statusesOf = ({ text }) => Array.from(text.matchAll(/HTTP\/1\.1 (\d+)/g), ([, status]) => Number(status));

t.test("a connection that closes frees all that its pipelined requests hold", async (t) => {
  const server = await startServer(t, {
    GRIDWALK_WORKERS: "1",
    GRIDWALK_TIMEOUT_MS: "600000",
    GRIDWALK_MAX_BODY_BYTES: "200000",
  });
  const slow = post(SLOW_PATH, SLOW_BOARD);
  const large = "[[1,1],[2,3]]".padEnd(200_000);

  const caller = await server.open(slow.repeat(6));
  await server.untilMetric("gridwalk_busy_workers", 1);
  caller.socket.destroy();
  t.equal((await server.send("/leaper", HEAVY_BOARD)).status, 200, "the work stops");
  t.equal(await server.metric('gridwalk_requests_total{route="/leaper",status="499"}'), 6, "each is counted");

  const uploading = await server.open(post("/leaper", large).slice(0, -1));
  await server.untilMetric(RESERVED_BYTES, large.length - 1);
  uploading.socket.destroy();
  await server.untilMetric(RESERVED_BYTES, 0);
  t.strictSame(
    server.log.filter(({ level }) => level >= 50),
    [],
  );
});

t.test("Node's read(size) buffers a waiting body, so a disconnect behind it is seen", async (t) => {
  const server = await startServer(t, { GRIDWALK_TIMEOUT_MS: "600000" });
  const waiting = get("/openapi.json") + get("/health").repeat(200) + post("/leaper", "a1".padEnd(1e6)).repeat(3);
  const { socket } = await server.open(post(SLOW_PATH, SLOW_BOARD));
  await new Promise((resolve) => socket.write(waiting, resolve));
  await server.untilMetric("gridwalk_busy_workers", 1);
  await letServerRun(server);
  t.equal(await server.metric(RESERVED_BYTES), 0, "waiting bodies take nothing from the memory budget");
  socket.destroy();
  await t.resolves(server.untilMetric("gridwalk_busy_workers", 0));
});

t.test("pipelined heavy requests take one worker, and leave the queue to other callers", async (t) => {
  const server = await startServer(t, { GRIDWALK_WORKERS: "2", GRIDWALK_TIMEOUT_MS: "600000" });
  const greedy = await server.open(post("/leaper/tour?count=true&effort=1000000", "8/8/8/8/8/8/8/8").repeat(70));
  await until(async () => (await server.metric("gridwalk_busy_workers")) > 0);
  t.equal((await server.send("/leaper", HEAVY_BOARD)).status, 200);
  t.strictSame([await server.metric("gridwalk_busy_workers"), await server.metric("gridwalk_queue_depth")], [1, 0]);
  t.equal(greedy.text, "", "the first count is still running");
});

t.test("a connection yields to the event loop after each of its requests", async (t) => {
  const { app, base } = await startApp(t);
  const served = [];
  const other = await openSocket(t, base, "");
  app.server.prependListener("request", ({ url }, response) => {
    response.once("finish", () => {
      if (served.push(url) === 1) other.socket.write(get("/health"));
    });
  });
  await openSocket(t, base, post("/leaper?format=svg", "a1 b3").repeat(700));
  await until(() => served.length === 701);
  t.ok(served.indexOf("/health") < 5, `/health is answered after ${served.indexOf("/health")} of 700 pictures`);
});

t.test("a long pipeline of every kind is answered in order", async (t) => {
  const server = await startServer(t);
  const kinds = [
    [post("/leaper?format=text", "a1 b3"), 200],
    [get("/nowhere"), 404],
    [post("/leaper?limit=0", "a1"), 400],
    [get("/health"), 200],
    [get("/%zz"), 400],
    [post("/leaper", ""), 422],
  ];
  const large = [
    [post("/leaper?limit=3000", "a1"), 200],
    [get("/openapi.json"), 200],
    [post("/health", "unread".padEnd(1e6)).replace("POST", "GET"), 200],
    [post("/leaper", HEAVY_BOARD), 200],
  ];
  const sent = Array.from({ length: 600 }, (_, i) => (i % 100 === 0 ? large : kinds)).flat();
  const caller = await server.open(sent.map(([request]) => request).join(""));
  await until(() => statusesOf(caller).length === sent.length);
  t.strictSame(
    statusesOf(caller),
    sent.map(([, status]) => status),
  );
});

t.test("with Node's httpAllowHalfOpen, light requests are answered after a half-close or invalid HTTP", async (t) => {
  const server = await startServer(t);
  const requests = post("/leaper", "a1").repeat(10) + post("/leaper?limit=10000", "a1").repeat(10);
  const halfClosed = await server.open(requests);
  halfClosed.socket.end();
  const malformed = await server.open(`${requests}nonsense\r\n\r\n`);
  await Promise.all([halfClosed.closed, malformed.closed]);
  t.strictSame(statusesOf(halfClosed), Array(20).fill(200));
  t.ok(halfClosed.text.endsWith("}}\n"));
  t.strictSame(statusesOf(malformed), [...Array(20).fill(200), 400]);

  const heavy = await server.open(requests + post(SLOW_PATH, SLOW_BOARD) + requests);
  heavy.socket.end();
  await heavy.closed;
  t.strictSame(statusesOf(heavy), Array(20).fill(200), "a request that needs a worker takes it for a disconnect");
});

t.test("the wait for earlier replies does not count against an upload", async (t) => {
  const server = await startServer(t, { GRIDWALK_UPLOAD_TIMEOUT_MS: "1000", GRIDWALK_TIMEOUT_MS: "2500" });
  const caller = await server.open(post(SLOW_PATH, SLOW_BOARD) + post("/leaper", "a1".padEnd(60_000)).repeat(100));
  await until(() => statusesOf(caller).length === 101 || caller.socket.destroyed);
  t.strictSame(statusesOf(caller), [422, ...Array(100).fill(200)]);
});

const LONG_PATH = post("/leaper/reach?leap=W&to=2000000,1&input=fen", "2000000");

async function stopReading(server, request) {
  const caller = await server.open(request);
  await once(caller.socket, "data");
  caller.socket.pause();
  return caller;
}

t.test("an unsent answer counts against the memory budget", async (t) => {
  const server = await startServer(t, { GRIDWALK_MAX_BODY_BYTES: "200000" });
  const caller = await stopReading(server, LONG_PATH);
  t.equal(
    await server.metric(RESERVED_BYTES),
    Number(/content-length: (\d+)/.exec(caller.text)[1]),
    "even one that is larger than the budget",
  );
  t.equal((await server.send("/leaper?limit=10000", "a1")).json.code, "busy", "so another large answer is busy");
  t.equal((await server.send("/leaper", "a1".padEnd(100_000))).json.code, "busy", "as is a large body");
  t.equal((await server.send("/leaper", "a1")).status, 200, "but not a small request");
  caller.socket.destroy();
  await server.untilMetric(RESERVED_BYTES, 0);
});

/** Makes the server's event loop run many times, so that it has done whatever it was going to do with its input. */
async function letServerRun(server) {
  for (let i = 0; i < 20; i++) await server.send("/health");
}

t.test("a caller that does not read its replies gets no more work done until it does", async (t) => {
  const server = await startServer(t, { GRIDWALK_TIMEOUT_MS: "600000" });
  const caller = await stopReading(server, LONG_PATH);
  await new Promise((resolve) => caller.socket.write(post(SLOW_PATH, SLOW_BOARD), resolve));
  await letServerRun(server);
  t.equal(await server.metric("gridwalk_busy_workers"), 0, "its next request has not started");
  caller.socket.resume();
  await t.resolves(server.untilMetric("gridwalk_busy_workers", 1), "and starts once it reads");
});

t.test("pausing the socket stops Node's parser, so a caller that pipelines without end stops being read", async (t) => {
  const server = await startServer(t, { GRIDWALK_TIMEOUT_MS: "600000", GRIDWALK_WORKERS: "1" });
  for (const [what, requests] of Object.entries({
    "no body": get("/health").repeat(1000),
    "small bodies": post("/leaper", "a1").repeat(1000),
    "long URLs": get(`/health?${"x".repeat(60_000)}`),
    "bodies of 60 kB": post("/leaper", "a1".padEnd(60_000)),
    "bodies of 10 MB": post("/leaper", "a1".padEnd(10e6)),
  })) {
    const { socket } = await server.open(post(SLOW_PATH, SLOW_BOARD));
    // This is far more than the service and the socket buffers of both ends should hold together.
    const tooMany = Math.ceil(50e6 / requests.length);
    let sentCount = 0;
    const sendNext = (error) => {
      if (!error && ++sentCount < tooMany) socket.write(requests, sendNext);
    };
    socket.write(requests, sendNext);
    await until(async () => {
      const before = sentCount;
      await letServerRun(server);
      return sentCount === before;
    }, "the caller's writes to stop");
    t.ok(sentCount < tooMany, `with ${what}, the caller blocks after ${sentCount * requests.length} bytes`);
    t.notOk(socket.destroyed, "and its connection stays open");
  }
});

t.test("a caller that reads none of its answer is cut off, and a slow one is not", async (t) => {
  const server = await startServer(t, { GRIDWALK_SEND_TIMEOUT_MS: "1500" });
  const isWhole = ({ text }) => text.endsWith("}}\n");
  const stalled = await stopReading(server, LONG_PATH);
  await server.untilMetric(RESERVED_BYTES, 0);
  stalled.socket.resume();
  await stalled.closed;
  t.notOk(isWhole(stalled));

  const slow = await stopReading(server, LONG_PATH.replace("\r\n", "\r\nConnection: close\r\n"));
  let sincePause = 0;
  slow.socket.resume().on("data", async ({ length }) => {
    if ((sincePause += length) < 2e6) return;
    sincePause = 0;
    slow.socket.pause();
    await sleep(300);
    slow.socket.resume();
  });
  await slow.closed;
  t.ok(isWhole(slow));
});

const UPGRADE = ["Connection: Upgrade, HTTP2-Settings", "Upgrade: h2c", "HTTP2-Settings: AAMAAABkAAQAoAAAAAIAAAAA"];

t.test("a request for an upgrade is answered, and its reply ends the connection", async (t) => {
  const server = await startServer(t);
  const upgrading = post("/leaper?format=text", "a1 b3", ...UPGRADE);
  const caller = await server.open(get("/health") + upgrading + get("/nowhere"));
  await caller.closed;
  t.strictSame(statusesOf(caller), [200, 200]);
  t.match(caller.text, /"ok"[^]*connection: close[^]*\(1,2\) knight\n$/);

  const large = post("/leaper", "a1".padEnd(200_000), ...UPGRADE).slice(0, -1);
  for (const leave of ["destroy", "end"]) {
    const uploading = await server.open(large);
    await server.untilMetric(RESERVED_BYTES, 199_999);
    uploading.socket[leave]();
    await until(async () => (await server.metric(RESERVED_BYTES)) === 0, "an aborted upload to be freed", 30_000);
    await uploading.closed;
    t.strictSame(statusesOf(uploading), leave === "end" ? [400] : []);
  }
});

t.test("what Node would refuse by itself gets a problem document", async (t) => {
  const { base } = await startApp(t);
  for (const [request, status, code] of [
    [post("/leaper", "a1", "Expect: a-miracle"), 417, "expectation_failed"],
    ["GET /health HTTP/1.1\r\nHost: localhost\r\nExpect: 200-ok\r\n\r\n", 417, "expectation_failed"],
    ["GET /health HTTP/1.1\r\n\r\n", 400, "invalid_request"],
    ["CONNECT localhost:1 HTTP/1.1\r\nHost: localhost\r\n\r\n", 400, "invalid_request"],
  ]) {
    const caller = await openSocket(t, base, request);
    await caller.until(/requestId.*\n/);
    const [head, body] = caller.text.split("\r\n\r\n");
    t.match(head, /content-type: application\/problem\+json/i);
    t.strictSame([statusesOf(caller), JSON.parse(body).code], [[status], code]);
  }
  const old = await openSocket(t, base, "GET /health HTTP/1.0\r\n\r\n");
  await old.closed;
  t.strictSame(statusesOf(old), [200], "HTTP/1.0 needs no Host");
});
