import { once } from "node:events";
import t from "tap";
import { WorkerPool } from "../dist/src/runtime/pool.js";
import { gridwalk, postHead, startServer, until } from "./support/process.js";

// A few bytes that name a million squares, and ask for minutes of work.
const SLOW_PATH = "/leaper?limit=10000";
const SLOW_BOARD = `${Array(1400).fill("1400").join("/")}\n`;
const HEAVY_BOARD = `${Array(40).fill("40").join("/")}\n`;
const startSlow = (server) => server.open(postHead(SLOW_PATH, SLOW_BOARD.length) + SLOW_BOARD);

t.test("with every worker busy", async (t) => {
  const server = await startServer(t, {
    GRIDWALK_WORKERS: "1",
    GRIDWALK_MAX_QUEUE: "2",
    GRIDWALK_TIMEOUT_MS: "600000",
  });
  const running = await startSlow(server);
  await server.untilMetric("gridwalk_busy_workers", 1);
  const leaving = await startSlow(server);
  await server.untilMetric("gridwalk_queue_depth", 1);
  const waiting = server.send("/leaper", HEAVY_BOARD);
  await server.untilMetric("gridwalk_queue_depth", 2);

  t.equal((await server.send("/health")).status, 200, "/health is answered");
  t.equal((await server.send(SLOW_PATH, "8/8/8/8\n")).status, 200, "so is a light request");
  const refused = await server.send("/leaper", HEAVY_BOARD);
  t.strictSame([refused.status, refused.json.code, refused.headers.get("retry-after")], [503, "busy", "1"]);
  const asking = await server.open(postHead("/leaper", 1e6, "Expect: 100-continue"));
  await asking.until(/requestId/);
  t.match(asking.text, /^HTTP\/1.1 503/, "a large body is refused from its headers, and never invited");

  leaving.socket.destroy();
  await server.untilMetric("gridwalk_queue_depth", 1);
  t.equal(running.text, "", "a caller that leaves gives up its place, and the slow request runs on");
  running.socket.destroy();
  t.equal(
    (await waiting).json.board.squareCount,
    1600,
    "a disconnect stops the work, and the next request gets the thread",
  );
  await server.untilMetric('gridwalk_requests_total{route="/leaper",status="499"}', 2);
  t.strictSame(
    server.log.filter(({ level }) => level >= 50),
    [],
    "none of it is logged as a failure",
  );
});

t.test("a timeout stops the work, and does not count the wait", async (t) => {
  const server = await startServer(t, { GRIDWALK_WORKERS: "1", GRIDWALK_TIMEOUT_MS: "1500" });
  const slow = [server.send(SLOW_PATH, SLOW_BOARD), server.send(SLOW_PATH, SLOW_BOARD)];
  await server.untilMetric("gridwalk_queue_depth", 1);
  t.equal((await server.send("/leaper", HEAVY_BOARD)).status, 200, "a request that waits out two timeouts is answered");
  for (const { status, json } of await Promise.all(slow)) {
    t.match({ status, ...json }, { status: 422, code: "timeout", detail: /GRIDWALK_TIMEOUT_MS.*limit/ });
  }
});

t.test("a crashed worker costs only its own task", async (t) => {
  const filename = new URL("support/crashing-worker.js", import.meta.url).href;
  const pool = new WorkerPool({ filename, workers: 1, maxQueue: 8, timeoutMs: 600_000 }, t.error);
  t.teardown(() => pool.close());
  const run = (task) => pool.run(task, { transferList: [], signal: new AbortController().signal, onTurn() {} });
  const results = await Promise.allSettled(["a", "exit", "b", "throw later", "c"].map(run));
  t.strictSame(
    results.map(({ value, status }) => value ?? status),
    ["a", "rejected", "b", "rejected", "c"],
  );
  t.equal(pool.busyCount, 0);
});

t.test("large bodies", async (t) => {
  const server = await startServer(t, { GRIDWALK_MAX_BODY_BYTES: "200000" });
  const body = "[[1,1],[2,3]]".padEnd(200_000);

  const stubborn = await server.open(postHead("/leaper", 30e6));
  stubborn.socket.pause();
  const writeError = await new Promise((resolve) => stubborn.socket.write(Buffer.alloc(30e6), resolve));
  stubborn.socket.resume();
  await stubborn.closed;
  t.notOk(writeError, "a client that sends all before it reads gets no broken pipe");
  t.match(stubborn.text, /^HTTP\/1.1 413.*200000 bytes \(GRIDWALK_MAX_BODY_BYTES\)/s, "and sees the refusal");

  const chunked = await server.open(
    `${postHead("/leaper", undefined, "Transfer-Encoding: chunked")}30d41\r\n${body} \r\n`,
  );
  await chunked.until(/requestId/);
  t.match(chunked.text, /^HTTP\/1.1 413/, "a body of no declared length is refused as it passes the limit");

  const callers = await Promise.all(
    Array.from({ length: 9 }, () => server.open(postHead("/leaper", 200_000, "Expect: 100-continue"))),
  );
  await Promise.all(callers.map((caller) => caller.until(/100 Continue/)));
  t.equal((await server.send("/leaper", body)).status, 200, "callers that send nothing hold no room");

  const [latecomer, ...holders] = callers;
  for (const { socket } of holders) socket.write(body.slice(0, 190_000));
  await server.untilMetric("gridwalk_held_body_bytes", 8 * 190_000);
  t.equal((await server.send("/leaper", body)).json.code, "busy", "with the room taken, the next is busy");
  latecomer.socket.write(body.slice(0, 190_000));
  await latecomer.until(/requestId/);
  t.match(latecomer.text, /HTTP\/1.1 503/, "and one that was let in is busy as the room runs out");

  holders[0].socket.write(body.slice(190_000));
  await holders[0].until(/knight/);
  for (const { socket } of holders) socket.destroy();
  await server.untilMetric("gridwalk_held_body_bytes", 0);
  t.equal((await server.send("/leaper", body)).status, 200, "the room comes back when they finish or leave");
});

t.test("a slow upload times out, and bad HTTP gets a problem too", async (t) => {
  const server = await startServer(t, { GRIDWALK_UPLOAD_TIMEOUT_MS: "100" });
  const slow = await server.open(`${postHead("/leaper", 100)}[[1,`);
  await slow.until(/requestId/);
  t.match(slow.text, /^HTTP\/1.1 408.*upload_timeout.*GRIDWALK_UPLOAD_TIMEOUT_MS/s);
  const garbled = await server.open("GET /a b HTTP/1.1\r\n\r\n");
  await garbled.closed;
  t.match(garbled.text, /^HTTP\/1.1 400.*application\/problem\+json.*invalid_request/s);
});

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

t.test("the log has a line for each request, with its id and without its body", async (t) => {
  const server = await startServer(t, { GRIDWALK_TIMEOUT: "5" });
  const { json } = await server.send("/leaper", "1,1 my-secret\n");
  await until(() => server.log.some(({ reqId }) => reqId === json.requestId));
  t.match(server.log.at(-1), { method: "POST", url: "/leaper", status: 422 });
  t.notMatch(JSON.stringify(server.log), "my-secret");
  t.match(server.log[0].msg, /GRIDWALK_TIMEOUT is not a setting/);
});

t.test("a bad setting stops the start, and is named", async (t) => {
  for (const [name, value] of [
    ["PORT", "80a"],
    ["LOG_LEVEL", "loud"],
    ["GRIDWALK_WORKERS", "0"],
    ["GRIDWALK_CORS_ORIGINS", "example.org"],
  ]) {
    t.match(gridwalk(["serve"], { env: { [name]: value }, timeout: 60_000 }), {
      status: 2,
      stderr: new RegExp(`^gridwalk: ${name} must be`),
    });
  }
});
