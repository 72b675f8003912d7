import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import t from "tap";
import { run } from "../../dist/src/operations/run.js";
import { operationNamed } from "../../dist/src/operations/table.js";
import { WorkerPool } from "../../dist/src/runtime/pool.js";
import { loadCases, startApp, withoutTimes } from "../support/app.js";
import { HEAVY_BOARD, post, postHead, SLOW_BOARD, SLOW_PATH, startServer, until } from "../support/process.js";
import { rectangle, seeded } from "../support/random.js";

const oneWorker = { GRIDWALK_WORKERS: 1, GRIDWALK_MAX_QUEUE: 8, GRIDWALK_TIMEOUT_MS: 600_000 };

t.test("with every worker busy, heavy requests queue and light ones are answered", async (t) => {
  const server = await startServer(t, {
    GRIDWALK_WORKERS: "1",
    GRIDWALK_MAX_QUEUE: "2",
    GRIDWALK_TIMEOUT_MS: "600000",
  });
  const running = await server.open(post(SLOW_PATH, SLOW_BOARD));
  await server.untilMetric("gridwalk_busy_workers", 1);
  const leaving = await server.open(post(SLOW_PATH, SLOW_BOARD));
  await server.untilMetric("gridwalk_queue_depth", 1);
  const waiting = server.send("/leaper", HEAVY_BOARD);
  await server.untilMetric("gridwalk_queue_depth", 2);

  t.equal((await server.send("/health")).status, 200, "/health is answered");
  t.equal((await server.send(SLOW_PATH, "8/8/8/8\n")).status, 200, "so is a light request");
  const refused = await server.send("/leaper", HEAVY_BOARD);
  t.strictSame([refused.status, refused.json.code, refused.headers.get("retry-after")], [503, "busy", "1"]);
  const asking = await server.open(postHead("/leaper", 1e6, "Expect: 100-continue"));
  await asking.until(/requestId/);
  t.match(asking.text, /^HTTP\/1.1 503/, "a large body is refused from its headers, and gets no 100 Continue");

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

t.test("a crashed worker fails only its own task", async (t) => {
  const filename = new URL("../support/crashing-worker.js", import.meta.url).href;
  const pool = new WorkerPool(oneWorker, t.error, filename);
  t.teardown(() => pool.close());
  const run = (task) => pool.run(task, { signal: new AbortController().signal });
  const results = await Promise.allSettled(["a", "exit", "b", "throw later", "c"].map(run));
  t.strictSame(
    results.map(({ value, status }) => value ?? status),
    ["a", "rejected", "b", "rejected", "c"],
  );
  t.equal(pool.busyCount, 0);
});

t.test("a thread is not stopped until it has begun, since one that is loading would leak its open files", async (t) => {
  const filename = new URL("../support/slow-starting-worker.js", import.meta.url).href;
  const pool = new WorkerPool(oneWorker, t.error, filename);
  t.teardown(() => pool.close());
  const gate = new Int32Array(new SharedArrayBuffer(4));
  const caller = new AbortController();
  const fractions = [];
  const onProgress = (fraction) => {
    fractions.push(fraction);
    caller.abort();
    Atomics.store(gate, 0, 1);
    Atomics.notify(gate, 0);
  };
  await t.rejects(pool.run(gate, { signal: caller.signal, onProgress }), { name: "AbortError" });
  t.strictSame(fractions, [0, 1]);
});

t.test("a worker gives the answers and errors that the event loop gives", async (t) => {
  const { app, send } = await startApp(t);
  const tasks = t.capture(app.pool, "run", app.pool.run);
  for (const { what, path, type, body } of [...loadCases("requests"), ...loadCases("inputs")]) {
    if (body === undefined) continue;
    const ask = async (sent) => [withoutTimes((await send(path, sent, { "content-type": type })).json), tasks().length];
    const [light, lightTasks] = await ask(body);
    // A bad option is refused before any body goes to a worker.
    const isBadOption = light.code === "invalid_request" && light.pointer === undefined;
    t.strictSame([lightTasks, ...(await ask(body + " ".repeat(70_000)))], [0, light, isBadOption ? 0 : 1], what);
  }
});

t.test("an operation runs on the event loop only where it says that it may", async (t) => {
  const leaper = operationNamed("leaper");
  const job = (value) => ({ body: { kind: "unchecked", value }, options: {}, maxSquares: 5000 });
  t.equal(run(leaper, job(rectangle(1000, 1)), "if light").kind, "answer");
  t.equal(run(leaper, job(rectangle(1001, 1)), "if light").kind, "heavy");
  t.equal(run({ ...leaper, isLight: undefined }, job([[1, 1]]), "if light").kind, "heavy");
  t.match(run(leaper, job({ board: "5001/5001" }), "if light").refusal, { code: "too_large", cause: /5000 squares/ });
});

t.test("long options, long text, and a picture with a scale, a title or many squares go to a worker", async (t) => {
  const kindOf = (name, text, options, format) => {
    const body = { kind: "bytes", bytes: Buffer.from(text), channel: "local" };
    return run(operationNamed(name), { body, options, format, maxSquares: 5000 }, "if light").kind;
  };
  for (const [light, heavy] of [
    [
      ["leaper", "a1", { scale: 10 }, "text"],
      ["leaper", "a1", { scale: 10 }, "svg"],
    ],
    [
      ["polyiamond", "*", { ink: true }, "svg"],
      ["polyiamond", "*", { title: "" }, "svg"],
    ],
    [
      ["reach", "a1", { leap: ["W".repeat(250)] }],
      ["reach", "a1", { leap: ["W".repeat(251)] }],
    ],
    [
      ["leaper", "a1".padEnd(8192), {}],
      ["leaper", "a1".padEnd(8193), {}],
    ],
    [
      ["leaper", '"a1"'.padEnd(8192), {}],
      ["leaper", '"a1"'.padEnd(8193), {}],
    ],
    [
      ["leaper", "250x1", {}, "svg"],
      ["leaper", "251x1", {}, "svg"],
    ],
    [
      ["leaper", "101x1", { limit: 100 }],
      ["leaper", "101x1", { limit: 101 }],
    ],
  ]) {
    t.strictSame([kindOf(...light), kindOf(...heavy)], ["answer", "heavy"], JSON.stringify(heavy).slice(0, 60));
  }
});

t.test("tasks fail while no thread can load, and succeed once one can", async (t) => {
  const source = readFileSync(new URL("../support/crashing-worker.js", import.meta.url));
  const path = join(t.testdir({ "worker.mjs": source }), "worker.mjs");
  const errors = [];
  const pool = new WorkerPool(oneWorker, (error) => errors.push(error), path);
  t.teardown(() => pool.close());
  const run = (task) => pool.run(task, { signal: new AbortController().signal });
  const outcomesOf = async (...tasks) =>
    (await Promise.allSettled(tasks.map(run))).map(({ value, status }) => value ?? status);
  await run("throw when idle");
  await until(() => errors.pop(), "the idle thread to crash");
  t.equal(pool.isBroken, false, "a thread that crashes has not failed to load");
  t.equal(await run("a"), "a");
  rmSync(path);
  t.strictSame(await outcomesOf("exit", "b", "c", "d"), Array(4).fill("rejected"));
  t.ok(errors.length > 0, "the cause is reported");
  writeFileSync(path, source);
  await until(async () => (await outcomesOf("e"))[0] === "e", "the pool to recover");
  t.strictSame([await outcomesOf("exit", "f"), pool.busyCount], [["rejected", "f"], 0]);
});

t.test("/health fails while no thread can load, and recovers with no other request", async (t) => {
  const folder = t.testdir({
    broken: "",
    "preload.cjs": `
      if (!require("node:worker_threads").isMainThread && require("node:fs").existsSync(__dirname + "/broken"))
        throw new Error("cannot load");`,
  });
  const NODE_OPTIONS = `--require ${JSON.stringify(join(folder, "preload.cjs"))}`;
  const server = await startServer(t, { GRIDWALK_WORKERS: "1", NODE_OPTIONS });
  await until(async () => (await server.send("/health")).status !== 200, "/health to fail");
  t.match((await server.send("/health")).json, { status: 500, code: "internal_error", detail: /No worker thread/ });
  t.equal((await server.send("/leaper", "a1 b3")).status, 200, "a light request is still answered");
  rmSync(join(folder, "broken"));
  await until(async () => (await server.send("/health")).status === 200, "/health to recover");
  t.equal((await server.send("/leaper", HEAVY_BOARD)).status, 200);
});

t.test("a search on a worker reports its progress", async (t) => {
  const server = await startServer(t, { LOG_LEVEL: "debug" });
  const random = seeded(3);
  const scatter = Array.from({ length: 120 }, () => [Math.floor(random() * 90), Math.floor(random() * 90)]);
  t.equal((await server.send("/leaper/compound", scatter)).json.minimal, false);
  await until(() => server.log.some(({ url }) => url === "/leaper/compound"));
  const fractions = server.log.filter(({ msg }) => msg === "progress").map(({ share }) => share);
  t.ok(fractions.length > 10 && fractions.every((done, i) => done >= (fractions[i - 1] ?? 0) && done <= 1));
});
