// test/system/paper.test.js measures the pages themselves, which takes Poppler.
import { renderPdf, renderPng, renderSvg } from "gridwalk";
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import t from "tap";
import { MAX_BOOKLET_BYTES } from "../../dist/src/operations/limits.js";
import { checkBookletBytes } from "../../dist/src/operations/booklet.js";
import { problemEntry, toBooklet } from "../../dist/src/render/booklet.js";
import { operations } from "../../dist/src/operations/table.js";
import { startApp } from "../support/app.js";
import { gridwalk, post, startServer, until } from "../support/process.js";

const { base, send } = await startApp(t);
const linesOf = (...lines) => lines.map((line) => JSON.stringify(line)).join("\n");
const pageSizesOf = (pdf) =>
  Array.from(
    Buffer.from(pdf)
      .toString("latin1")
      .matchAll(/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]/g),
    (box) =>
      box
        .slice(1)
        .map((points) => Math.round((points * 25.4) / 72))
        .join("x"),
  );

t.test("every operation has a PDF, which is the same from the service and the library", async (t) => {
  for (const { name, path, example } of operations) {
    const url = `${base}${path}?${new URLSearchParams({ ...example.options, format: "pdf" })}`;
    const reply = await fetch(url, { method: example.text ? "POST" : "GET", body: example.text });
    const pdf = new Uint8Array(await reply.arrayBuffer());
    t.strictSame([reply.headers.get("content-type"), pageSizesOf(pdf).length], ["application/pdf", 1], name);
    if (example.options === undefined) t.ok(Buffer.from(pdf).equals(await renderPdf(name, example.text)));
  }
});

t.test("Accept gives a PDF only where it prefers one to every other format", async (t) => {
  for (const [accept, type] of [
    ["application/pdf", "application/pdf"],
    ["application/json;q=0.9, application/pdf", "application/pdf"],
    ["*/*, application/pdf", "application/pdf"],
    ["application/pdf, application/json", "application/json"],
    ["application/pdf, text/plain", "text/plain"],
    ["application/pdf, image/png", "image/png"],
    ["application/pdf, image/svg+xml", "image/svg+xml"],
    ["application/*", "application/json"],
    ["application/pdf;q=0", "application/json"],
  ])
    t.equal((await send("/leaper", "a1", { accept })).headers.get("content-type").split(";")[0], type, accept);
});

t.test("a puzzle keeps its clues and its grid, however small its squares are", async (t) => {
  const row = (y) => Array.from({ length: 40 }, (_, x) => (x === y ? 40 * y + (y % 2 ? 40 - x : x + 1) : "_"));
  const board = Array.from({ length: 40 }, (_, y) => row(y).join(" ")).join("\n");
  for (const scale of [undefined, 1]) {
    const svg = renderSvg("tour", board, { leap: "wazir", view: "puzzle", title: "", scale });
    t.equal(svg.match(/<text /g).length, 40);
    t.match(svg, /<path fill="#ffffff" stroke=/);
  }
});

t.test("the paper is A4, Letter or the picture's own size", async (t) => {
  const [, ...own] = /width="([\d.]+)mm" height="([\d.]+)mm"/.exec(renderSvg("tour", "30x30", { scale: 20 }));
  for (const [paper, board, size] of [
    [undefined, "5x5", "210x297"],
    ["letter", "5x5", "216x279"],
    ["fit", "30x30", own.map(Math.round).join("x")],
  ])
    t.strictSame(pageSizesOf(await renderPdf("tour", board, { paper, scale: 20 })), [size]);
  t.strictSame(pageSizesOf(await renderPdf("tour", "60x6")), ["297x210"], "a wide picture turns the page");
  const tall = { title: "a\n".repeat(100), caption: "b\n".repeat(500), scale: 20 };
  t.ok(pageSizesOf(await renderPdf("tour", "5x5", tall)).length > 10, "long text runs on");
});

t.test("a scale that does not fit is refused, with the largest that does", async (t) => {
  for (const [board, paper] of [
    ["20x20", "a4"],
    ["40x6", "letter"],
  ]) {
    const draw = (scale) => renderPdf("tour", board, { view: "puzzle", scale, paper });
    const { code, option, limit, message } = await draw(15).catch((error) => error);
    t.strictSame([code, option, limit.name], ["too_large", "scale", "scale"]);
    t.match(message, `fits is ${limit.value}.`);
    t.equal(pageSizesOf(await draw(limit.value)).length, 1);
    await t.rejects(draw(limit.value + 0.1), { code: "too_large" });
  }
  await t.rejects(renderPdf("leaper", "400x2", { scale: 1 }), { option: "scale", message: /No scale is small/ });
});

t.test("a character with no font is refused in a title or caption, and spelt out elsewhere", async (t) => {
  for (const render of [renderPdf, renderPng]) {
    for (const option of ["title", "caption"])
      await t.rejects(render("leaper", "a1", { [option]: "a 金" }), {
        code: "invalid_request",
        option,
        message: /金.*U\+91D1/,
      });
    const titled = (title) => render("leaper", "a1", { title });
    t.strictSame(await titled("é\r\nb\tc"), await titled("e\u0301\nb c"));
    const named = (name) => render("compare", "3x3", { piece: `${name}:W` });
    t.strictSame(await named("金"), await named("[U+91D1]"));
  }
  const font = readFileSync(createRequire(import.meta.url).resolve("#font"));
  const cutShort = { GRIDWALK_FONTS: join(t.testdir({ "a.ttf": font.subarray(0, -5000) }), "a.ttf") };
  t.match(gridwalk(["leaper", "3x3", "--format", "pdf"], { env: cutShort }), { status: 2, stderr: /cut short/ });
  const env = { GRIDWALK_FONTS: "package.json" };
  for (const args of [["leaper", "3x3", "--format", "pdf"], ["serve"]])
    t.match(gridwalk(args, { env }), { status: 2, stderr: /GRIDWALK_FONTS lists "package.json"/ });
});

t.test("the command reports each line's warnings and each no, and exits with the worst", async (t) => {
  const cwd = t.testdir();
  const good = { operation: "clues", body: "4x4", options: { leap: "wazir" } };
  const impossible = { operation: "tour", body: "3x3", options: { view: "puzzle", title: "Two" } };
  const warned = { operation: "leaper", body: "a1 a1 b3" };
  for (const file of ["book.pdf", "sheet.html"]) {
    const write = (...lines) => gridwalk(["batch", "-o", file], { cwd, input: linesOf(...lines) });
    t.match(write(good), { status: 0, stderr: /^$/ });
    t.match(write(good, impossible, warned), {
      status: 1,
      stderr: /line 2: none.*\n.*line 3: warning: duplicate_squares/,
    });
    t.match(write(impossible, { operation: "tour" }), { status: 2, stderr: /line 2: error: invalid_request/ });
  }
  t.strictSame(pageSizesOf(readFileSync(join(cwd, "book.pdf"))), ["210x297"]);
  t.match(gridwalk(["tour", "3x3", "--view", "puzzle", "-o", "a.svg"], { cwd }), { status: 1, stderr: /none/ });
});

t.test("a booklet's options and limits", async (t) => {
  const line = `${linesOf({ operation: "identify", body: "*" })}\n`;
  const cwd = t.testdir();
  t.match((await send("/batch?format=html&answers=true", line)).json, { code: "invalid_request", option: "answers" });
  t.match((await send("/batch?format=pdf&title=金", line)).json, { code: "invalid_request", option: "title" });
  t.match((await send("/batch?format=pdf", line.repeat(1001))).json, { code: "too_large", limit: { value: 1000 } });
  t.match(gridwalk(["batch", "--title", "金", "-o", "a.pdf"], { cwd, input: line }), { status: 2, stderr: /--title/ });
  t.notOk(existsSync(join(cwd, "a.pdf")));
  const own = linesOf({ operation: "identify", body: "*", options: { paper: "letter" } });
  t.match(gridwalk(["batch", "-o", "a.pdf"], { cwd, input: own }), { status: 2, stderr: /one paper/ });
  const reply = await fetch(`${base}/batch?format=pdf&paper=letter`, { method: "POST", body: line.repeat(1000) });
  t.strictSame([...new Set(pageSizesOf(await reply.arrayBuffer()))], ["216x279"]);
  t.doesNotThrow(() => checkBookletBytes(MAX_BOOKLET_BYTES));
  t.throws(() => checkBookletBytes(MAX_BOOKLET_BYTES + 1), { code: "too_large" });
});

t.test("a booklet reads its entries a page at a time, and always has a page", async (t) => {
  let readCount = 0;
  function* entries() {
    while (readCount < 1000) yield problemEntry(++readCount, "A problem.");
  }
  toBooklet(entries(), {}).next();
  t.ok(readCount < 100);
  t.equal([...toBooklet([], { title: "None", answers: true })].length, 1);
  t.equal([...toBooklet([problemEntry(1, "A problem.")], { answers: true })].length, 1, "and no empty list of answers");
});

t.test("a booklet's title is checked before its puzzles are solved, and a disconnect stops it", async (t) => {
  const server = await startServer(t, { GRIDWALK_WORKERS: "1", GRIDWALK_TIMEOUT_MS: "600000" });
  const slow = linesOf({ operation: "tour", body: "12x12", options: { count: true, effort: 1000 } });
  t.match((await server.send("/batch?format=pdf&title=金", slow)).json, { option: "title" });
  const caller = await server.open(post("/batch?format=pdf", slow));
  await server.untilMetric("gridwalk_busy_workers", 1);
  caller.socket.destroy();
  await server.untilMetric("gridwalk_busy_workers", 0);
  t.equal(await server.metric("gridwalk_held_body_bytes"), 0);
});

t.test("a booklet outgrows the memory budget only if it has that to itself", async (t) => {
  const { app, send } = await startApp(t, { GRIDWALK_MAX_BODY_BYTES: 1000 });
  const lines = linesOf(...new Array(10).fill({ operation: "leaper", body: "20x20" }));
  t.equal((await send("/batch?format=pdf", lines)).status, 200);
  await until(() => app.memoryBudget.reservedBytes === 0, "the booklet to be released");
  app.memoryBudget.reservedBytes++;
  t.match((await send("/batch?format=pdf", lines)).json, { code: "busy" });
});
