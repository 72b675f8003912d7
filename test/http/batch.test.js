import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import t from "tap";
import { Compile } from "typebox/schema";
import { BatchReply } from "../../dist/schemas/batch.js";
import { answerLine } from "../../dist/src/operations/batch.js";
import { operations } from "../../dist/src/operations/table.js";
import { readOptions } from "../../dist/src/read/options/options.js";
import { startApp, withoutTimes } from "../support/app.js";
import {
  bin,
  cleanEnv,
  gridwalk,
  HEAVY_BOARD,
  post,
  SLOW_BOARD,
  SLOW_PATH,
  startServer,
  until,
} from "../support/process.js";

const toLines = (lines) => lines.map((line) => `${typeof line === "string" ? line : JSON.stringify(line)}\n`).join("");
const fromLines = (text) =>
  text
    .split("\n")
    .slice(0, -1)
    .map((line) => JSON.parse(line));
const outline = (text) => fromLines(text).map(({ line, id, problem }) => [line, id, problem?.code ?? "answer"]);
const leaper = (id, body = "a1 b3") => ({ id, operation: "leaper", body });
const slow = (id) => ({ ...leaper(id, SLOW_BOARD), options: { limit: 10_000 } });
/** This request of a few bytes is answered with three megabytes. */
const large = { operation: "mountain", options: { seed: 1, steps: 1000 } };

t.test("each line gets what its own route gives", async (t) => {
  const { send } = await startApp(t);
  const lines = operations.map(({ name, options, example }) => ({
    id: name,
    operation: name,
    options: readOptions(options, example.options ?? {}),
    body: example.json,
  }));
  const { headers, text } = await send("/batch", toLines(lines));
  t.equal(headers.get("content-type"), "application/x-ndjson");
  const fromCommand = fromLines(gridwalk(["batch"], { input: toLines(lines) }).stdout);
  for (const [i, reply] of fromLines(text).entries()) {
    const { name, path, example } = operations[i];
    const { json } = await send(`${path}?${new URLSearchParams(example.options)}`, example.json);
    t.ok(Compile(BatchReply).Check(reply));
    for (const { line, id, answer } of [reply, fromCommand[i]]) {
      t.strictSame([line, id, withoutTimes(answer)], [i + 1, name, withoutTimes(json)]);
    }
  }
});

t.test("a bad line gets its own problem, and the other lines are answered", async (t) => {
  const { send } = await startApp(t, { GRIDWALK_MAX_SQUARES: 50 });
  const faults = [
    ["{", "invalid_json", /one whole JSON object/],
    ["a1 b3", "invalid_json", /one whole JSON object/],
    ['{"operation":"leaper"}{"operation":"leaper"}', "invalid_json", /--data-binary/],
    ["[{}]", "invalid_request", /jq -c/],
    ["null", "invalid_request", /not null/],
    ['{"operation":"leaper","body":"a1","body":"a2"}', "invalid_request", /given twice/],
    [{ id: 1, operation: "serve" }, "invalid_request", /must be leaper/],
    [{ id: 2, operation: "leaper" }, "invalid_request", /lacks the field "body"/],
    [{ ...leaper(3), board: "a1" }, "invalid_request", /unknown field, "board"/],
    [{ ...leaper(4), options: { limit: "1" } }, "invalid_request", /"limit"/],
    [{ ...leaper(5), options: { format: "svg" } }, "invalid_request", /a field of the line/],
    [{ id: 6, operation: "catalog", options: { triangles: 1 }, body: "*" }, "invalid_request", /no body/],
    [leaper(7, [[1, null]]), "invalid_request", /"\/0\/1"/],
    [leaper(8, "8/8/8/8/8/8/8/8"), "too_large", /GRIDWALK_MAX_SQUARES/],
  ];
  const body = toLines(faults.flatMap(([line]) => [line, " \t", leaper("good")]));
  const command = gridwalk(["batch"], { input: body, env: { GRIDWALK_MAX_SQUARES: "50" } });
  t.equal(command.status, 2);
  for (const text of [(await send("/batch", body)).text, command.stdout]) {
    const replies = fromLines(text);
    faults.forEach(([{ id }, code, detail], i) => {
      t.match(replies[2 * i], { line: 3 * i + 1, problem: { code, detail } });
      t.equal(replies[2 * i].id, id);
      t.match(replies[2 * i + 1], { line: 3 * i + 3, id: "good", answer: { leaper: { name: "knight" } } });
    });
  }
});

t.test("files are read as they are saved, and ids come back as they were written", async (t) => {
  const { send } = await startApp(t);
  const id = "café\u00a0crème";
  const text = `${JSON.stringify(leaper(id))}\r\n\r\n${JSON.stringify(leaper(0))}`;
  for (const [encoding, start] of [
    ["utf8", ""],
    ["utf8", "\ufeff"],
    ["utf16le", "\ufeff"],
  ]) {
    const input = Buffer.from(start + text, encoding);
    for (const reply of [(await send("/batch", input)).text, gridwalk(["batch"], { input }).stdout]) {
      t.strictSame(
        outline(reply),
        [
          [1, id, "answer"],
          [3, 0, "answer"],
        ],
        encoding,
      );
    }
  }
  t.match(
    (await send("/batch", Buffer.from(text, "latin1"))).text,
    /^\{"line":1.*save the file as UTF-8.*\n.*"answer"/,
  );
  t.match((await send("/batch", '{"id":12345678901234567891}')).text, /^\{"line":1,"id":12345678901234567891,/);
  t.match(await send("/batch", "\n"), { status: 200, text: /^$/ });
  t.match((await send("/batch?limit=1", "")).json, { code: "invalid_request", detail: /"limit"; it takes format/ });
  t.match((await send("/batch")).json, { code: "method_not_allowed", detail: /curl .*"operation"/ });
  t.match((await send("/batch", "1\n".repeat(100_001))).json, { code: "too_large", detail: /100000 lines/ });
});

t.test("light lines go in groups, heavy ones alone, and all come back in order", async (t) => {
  const { app, send } = await startApp(t, { GRIDWALK_WORKERS: 3, GRIDWALK_MAX_QUEUE: 0 });
  const tasks = t.capture(app.pool, "run", app.pool.run);
  const lines = Array.from({ length: 6000 }, (_, id) => leaper(id, id % 500 === 7 ? HEAVY_BOARD : undefined));
  t.strictSame(
    outline((await send("/batch", toLines(lines))).text),
    lines.map(({ id }) => [id + 1, id, "answer"]),
  );
  const groups = tasks().map(({ args: [task] }) => task);
  t.strictSame(
    groups.flatMap(({ shortOnly, numbers }) => (shortOnly ? [] : numbers)).sort((a, b) => a - b),
    lines.filter(({ body }) => body === HEAVY_BOARD).map(({ id }) => id + 1),
  );
  t.ok(groups.some(({ numbers }) => numbers.length === 256));
});

t.test("a line that crashes its worker does not fail the others", async (t) => {
  const { app, send } = await startApp(t);
  const { pool } = app;
  const run = pool.run.bind(pool);
  pool.run = (task, options) => {
    const crashes = task.numbers.includes(5) || (task.numbers.includes(3) && !task.job.refusal);
    return crashes ? Promise.reject(new Error("worker exited")) : run(task, options);
  };
  t.strictSame(outline((await send("/batch", toLines([..."abcdef"].map((id) => leaper(id))))).text), [
    [1, "a", "answer"],
    [2, "b", "answer"],
    [3, "c", "internal_error"],
    [4, "d", "answer"],
    [5, undefined, "internal_error"],
    [6, "f", "answer"],
  ]);
});

t.test("the timeout is each line's own", async (t) => {
  const server = await startServer(t, { GRIDWALK_WORKERS: "1", GRIDWALK_TIMEOUT_MS: "1000" });
  const { text } = await server.send("/batch", toLines([leaper("a"), slow("b"), slow("c"), leaper("d", HEAVY_BOARD)]));
  t.strictSame(outline(text), [
    [1, "a", "answer"],
    [2, "b", "timeout"],
    [3, "c", "timeout"],
    [4, "d", "answer"],
  ]);
  t.match(fromLines(text)[1].problem.detail, /GRIDWALK_TIMEOUT_MS.*lower "limit"/);
});

t.test("a short search runs with its neighbours, and a long one alone", async (t) => {
  const answerOf = (line) =>
    answerLine({ number: 1, bytes: Buffer.from(JSON.stringify(line)) }, { maxSquares: 1e6 }, "if short")?.outcome
      .answer;
  t.equal(answerOf({ operation: "tour", body: "5x5" }).tour.length, 25);
  t.equal(answerOf({ operation: "tour", body: "100x100" }), undefined);
  const long = { operation: "tour", body: "6x8", options: { closed: true, count: true } };
  t.equal(answerOf(long), undefined);
  const { send } = await startApp(t);
  t.equal(fromLines((await send("/batch", toLines([long]))).text)[0].answer.tourCount, "55488142");
});

t.test("replies are sent as they are ready, and a disconnect stops the work", async (t) => {
  const server = await startServer(t, { GRIDWALK_WORKERS: "2", GRIDWALK_TIMEOUT_MS: "600000" });
  const caller = await server.open(post("/batch", toLines([leaper("first"), slow(1), slow(2), slow(3)])));
  await caller.until(/"id":"first"/);
  await server.untilMetric("gridwalk_busy_workers", 2);
  t.equal(await server.metric("gridwalk_queue_depth"), 0, "it does not fill the queue");
  caller.socket.destroy();
  await server.untilMetric("gridwalk_busy_workers", 0);
  t.equal(await server.metric("gridwalk_held_body_bytes"), 0);
  t.strictSame(
    server.log.filter(({ level }) => level >= 40),
    [],
  );
});

t.test("a batch takes turns with other callers, and is served after a half-close", async (t) => {
  const server = await startServer(t, { GRIDWALK_WORKERS: "1" });
  const caller = await server.open(post("/batch", toLines(new Array(50_000).fill(leaper(1, HEAVY_BOARD)))));
  await caller.until(/"line":1,/);
  t.equal((await server.send("/leaper", HEAVY_BOARD)).status, 200);
  t.notMatch(caller.text, '"line":50000,');
  caller.socket.destroy();

  const closing = await server.open(post("/batch", toLines([leaper(1, HEAVY_BOARD), leaper(2)])));
  closing.socket.end();
  await closing.closed;
  t.match(closing.text, /"line":1,"id":1,"answer".*"line":2,"id":2,"answer".*\r\n0\r\n\r\n$/s);
});

/** Waits until a batch holds a large answer that its caller is not reading, and has stopped using the workers. */
async function untilStalled(server) {
  await until(async () => (await server.metric("gridwalk_held_body_bytes")) > 1e6, "a large answer to be held");
  const isIdle = async () => (await sleep(100), (await server.metric("gridwalk_busy_workers")) === 0);
  await until(async () => (await isIdle()) && (await isIdle()), "the workers to be idle");
}

t.test("a reader that stalls stops the work, and holds a few answers", async (t) => {
  const server = await startServer(t, { GRIDWALK_WORKERS: "2" });
  const caller = await server.open(post("/batch", toLines(new Array(2000).fill(large))));
  caller.socket.pause();
  await untilStalled(server);
  t.ok((await server.metric("gridwalk_held_body_bytes")) < 20e6);
});

t.test("a full queue refuses a new batch, but not the rest of one that is running", async (t) => {
  const server = await startServer(t, {
    GRIDWALK_WORKERS: "1",
    GRIDWALK_MAX_QUEUE: "0",
    GRIDWALK_TIMEOUT_MS: "600000",
  });
  const lineCount = 8;
  const caller = await server.open(post("/batch", toLines(new Array(lineCount).fill(large)), "Connection: close"));
  caller.socket.pause();
  await untilStalled(server);
  const other = await server.open(post(SLOW_PATH, SLOW_BOARD));
  await server.untilMetric("gridwalk_busy_workers", 1);
  t.equal((await server.send("/batch", toLines([leaper(1)]))).json.code, "busy");

  caller.socket.resume();
  const isWaiting = async () => (await server.metric("gridwalk_queue_depth")) === 1;
  await until(async () => caller.socket.destroyed || (await isWaiting()), "the batch to queue or to end");
  t.ok(await isWaiting(), "the running batch waits for the thread");
  other.socket.destroy();
  await until(() => caller.socket.destroyed, "the batch to end");
  t.equal(caller.text.match(/"line":\d+,"answer"/g).length, lineCount, "and every line is answered");
});

t.test("a large body is cut into lines a chunk at a time, in any encoding", async (t) => {
  const { send } = await startApp(t);
  const lines = Array.from({ length: 5 }, (_, id) => leaper(`♞${id}`, `a1${" ".repeat(70_001)}b3`));
  for (const encoding of ["utf8", "utf16le"]) {
    const { text } = await send("/batch", Buffer.from(`\ufeff${toLines(lines)}`, encoding));
    t.strictSame(
      outline(text),
      lines.map(({ id }, i) => [i + 1, id, "answer"]),
    );
  }
});

t.test("a large answer is refused only when other callers are using the memory budget", async (t) => {
  const { app, send } = await startApp(t, { GRIDWALK_MAX_BODY_BYTES: 1000 });
  const body = toLines([large, large, leaper(3)]);
  const codes = async () => outline((await send("/batch", body)).text).map(([, , code]) => code);
  t.strictSame(await codes(), ["answer", "answer", "answer"]);
  app.memoryBudget.reservedBytes += 1;
  t.strictSame(await codes(), ["busy", "busy", "answer"]);
});

t.test("the command answers each line as it comes, and ends when its reader does", async (t) => {
  const child = spawn(process.execPath, [bin, "batch"], { env: cleanEnv() });
  child.stdin.on("error", () => undefined).write(toLines([leaper("first")]));
  t.match(await once(createInterface(child.stdout), "line"), [/"id":"first"/]);
  child.stdout.destroy();
  const feeding = setInterval(() => child.stdin.write(toLines([leaper("more")])), 10);
  t.strictSame(await once(child, "exit"), [0, null]);
  clearInterval(feeding);

  const cwd = t.testdir({ "in.jsonl": toLines([leaper(1, "a1 b2 c2")]) });
  t.equal(gridwalk(["batch", "in.jsonl", "-o", "out.jsonl"], { cwd }).status, 0, "a negative answer is not an error");
  t.strictSame(outline(readFileSync(join(cwd, "out.jsonl"), "utf8")), [[1, 1, "answer"]]);
  t.match(gridwalk(["batch", "in.jsonl", "-o", "in.jsonl"], { cwd }), { status: 2, stderr: /names an input/ });
  t.match(gridwalk(["batch", "in.jsonl", "-o", "out.png"], { cwd }), {
    status: 2,
    stderr: /or a booklet, and not .png/,
  });
  t.match(gridwalk(["batch", "none"], { cwd }), { status: 2, stderr: /^none: error: Cannot read/ });
});
