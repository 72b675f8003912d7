import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import t from "tap";
import { get, HEAVY_BOARD, post, SLOW_BOARD, SLOW_PATH, startServer, until } from "./support/process.js";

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

  for (let round = 0; round < 9; round++) {
    const caller = await server.open(slow + post("/leaper?limit=0", large) + post("/leaper", large));
    await server.untilMetric("gridwalk_queue_depth", 1);
    await server.untilMetric(RESERVED_BYTES, large.length);
    caller.socket.destroy();
    await server.untilMetric(RESERVED_BYTES, 0);
    await server.untilMetric("gridwalk_busy_workers", 0);
  }
  t.equal((await server.send("/leaper", large)).status, 200, "the memory budget is free again");

  const caller = await server.open(slow.repeat(6));
  await server.untilMetric("gridwalk_queue_depth", 5);
  caller.socket.destroy();
  t.equal((await server.send("/leaper", HEAVY_BOARD)).status, 200, "the work stops");
  t.equal(await server.metric('gridwalk_requests_total{route="/leaper",status="499"}'), 9 * 3 + 6, "each is counted");
  const queued =
    get("/openapi.json") + post("/leaper?limit=10000", "a1") + get("/health").repeat(200) + post("/leaper", large);
  const backedUp = await server.open(slow + queued);
  await server.untilMetric("gridwalk_busy_workers", 1);
  await new Promise((resolve) => backedUp.socket.write(queued, resolve));
  backedUp.socket.destroy();
  await server.untilMetric("gridwalk_busy_workers", 0);
  t.equal(await server.metric(RESERVED_BYTES), 0, "even with replies queued behind the slow one");
  t.strictSame(
    server.log.filter(({ level }) => level >= 50),
    [],
  );
});

t.test("pipelined requests take turns with other callers", async (t) => {
  const server = await startServer(t);
  for (const request of [post("/leaper?limit=10000&format=svg", "a1"), get("/metrics")]) {
    const other = await server.open("");
    const logged = server.log.length;
    const greedy = await server.open(request.repeat(300));
    await once(greedy.socket, "data");
    other.socket.write(get("/health"));
    await until(() => server.log.length === logged + 301);
    t.ok(
      server.log.slice(logged).findIndex(({ url }) => url === "/health") < 200,
      "/health does not wait for them all",
    );
    await until(() => statusesOf(greedy).length === 300);
    t.strictSame(statusesOf(greedy), Array(300).fill(200));
  }
});

t.test("a long pipeline of every kind is answered in order", async (t) => {
  const server = await startServer(t);
  const kinds = [
    [post("/leaper?format=text", "a1 b3"), 200],
    [get("/nowhere"), 404],
    [post("/leaper?limit=0", "a1"), 400],
    [get("/health"), 200],
  ];
  const large = [
    [post("/leaper?limit=3000", "a1"), 200],
    [get("/openapi.json"), 200],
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

t.test("a caller that half-closes, or sends invalid HTTP, still gets its quick replies", async (t) => {
  const server = await startServer(t);
  const requests = post("/leaper", "a1").repeat(10) + post("/leaper?limit=10000", "a1").repeat(10);
  const halfClosed = await server.open(requests);
  halfClosed.socket.end();
  const malformed = await server.open(`${requests}nonsense\r\n\r\n`);
  await Promise.all([halfClosed.closed, malformed.closed]);
  t.strictSame(statusesOf(halfClosed), Array(20).fill(200));
  t.ok(halfClosed.text.endsWith("}}\n"));
  t.strictSame(statusesOf(malformed), [...Array(20).fill(200), 400]);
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

t.test("a caller that pipelines without end stops being read", async (t) => {
  const server = await startServer(t, { GRIDWALK_TIMEOUT_MS: "600000" });
  const { socket } = await server.open(post(SLOW_PATH, SLOW_BOARD));
  const request = post("/leaper", "a1".padEnd(60_000));
  // This is far more than the service and the socket buffers of both ends should hold together.
  const tooMany = Math.ceil(100e6 / request.length);
  let sentCount = 0;
  const sendNext = (error) => {
    if (!error && ++sentCount < tooMany) socket.write(request, sendNext);
  };
  socket.write(request, sendNext);
  await until(async () => {
    const before = sentCount;
    await letServerRun(server);
    return sentCount === before;
  }, "the caller's writes to stop");
  t.ok(sentCount < tooMany, `its writes block after ${sentCount} requests`);
  t.notOk(socket.destroyed, "and its connection stays open");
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
