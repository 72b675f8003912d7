// test/system/paper.test.js measures the pages themselves, which takes Poppler.
import { renderPdf, renderPng, renderSvg } from "gridwalk";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import t from "tap";
import { MAX_BOOKLET_BYTES } from "../../dist/src/operations/limits.js";
import { checkBookletBytes } from "../../dist/src/operations/booklet.js";
import { operations } from "../../dist/src/operations/table.js";
import { startApp } from "../support/app.js";
import { gridwalk } from "../support/process.js";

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
  t.equal((await send("/leaper", "a1", { accept: "application/pdf" })).headers.get("content-type"), "application/pdf");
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
