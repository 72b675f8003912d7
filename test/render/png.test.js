import { renderPng, renderSvg } from "gridwalk";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { inflateSync } from "node:zlib";
import t from "tap";
import { operations } from "../../dist/src/operations/table.js";
import { texts } from "../../dist/src/render/drawing.js";
import { loadFonts } from "../../dist/src/render/fonts.js";
import { loadPngWriter, MAX_PIXELS, MAX_SIDE } from "../../dist/src/render/png.js";
import { startApp } from "../support/app.js";
import { gridwalk } from "../support/process.js";

const sizeOf = (png) => [16, 20].map((at) => Buffer.from(png).readUInt32BE(at));
const { app, base, send } = await startApp(t);

t.test("every operation has a PNG of its picture's size, made on a worker", async (t) => {
  const tasks = t.capture(app.pool, "run", app.pool.run);
  for (const { path, example } of operations) {
    const url = (format) => `${path}?${new URLSearchParams({ ...example.options, format })}`;
    const [, ...size] = /width="(\d+)" height="(\d+)"/.exec((await send(url("svg"), example.text)).text);
    tasks();
    const reply = await fetch(base + url("png"), { method: example.text ? "POST" : "GET", body: example.text });
    t.strictSame(
      [reply.headers.get("content-type"), sizeOf(await reply.arrayBuffer()), tasks().length],
      ["image/png", size.map(Number), 1],
      path,
    );
  }
  t.match((await send("/leaper?format=png", "a1 b?")).json, { code: "invalid_board" });
});

t.test("Accept gives a PNG only where it prefers one to SVG", async (t) => {
  for (const [accept, type] of [
    ["image/png", "image/png"],
    ["image/png, image/svg+xml;q=0.9", "image/png"],
    ["IMAGE/PNG, */*; q=0.1", "image/png"],
    ["image/*, image/svg+xml;q=0", "image/png"],
    ["image/png, image/svg+xml", "image/svg+xml"],
    ["image/png, image/*", "image/png"],
    ["image/png,IMAGE/SVG+XML, */*", "image/svg+xml"],
    ["image/png;q=0.5, */*", "application/json"],
    ["image/png, application/json", "image/png"],
    ["application/json, image/png", "application/json"],
    ["image/*", "image/svg+xml"],
    ["image/png;q=0.5, text/plain", "text/plain"],
    ["image/png, */*", "image/png"],
    ["*/*, image/png", "image/png"],
  ]) {
    t.equal((await send("/leaper", "a1", { accept })).headers.get("content-type").split(";")[0], type, accept);
  }
});

t.test("text is drawn, and a large picture is scaled down to the caps", async (t) => {
  const toPng = await loadPngWriter(await loadFonts());
  const paint = (text, width, height, role = "label") =>
    toPng({ title: "", width, height, elements: texts(role, [[0, 9, text]]) });
  const pixels = (png) => inflateSync(png.subarray(Buffer.from(png).indexOf("IDAT") + 4));
  t.notSame(pixels(paint("a", 10, 10)), pixels(paint("b", 10, 10)));
  t.notSame(pixels(paint("a", 10, 10)), pixels(paint("a", 10, 10, "heading")), "bold is bold");
  for (const asked of [
    [9001, 7003],
    [100_000, 60],
    [370, 1_000_000],
  ]) {
    const [width, height] = sizeOf(paint("a", ...asked));
    t.ok(width * height <= MAX_PIXELS && Math.max(width, height) <= MAX_SIDE, `${width} × ${height}`);
    t.ok(width * height > 0.99 * MAX_PIXELS || Math.max(width, height) > 0.8 * MAX_SIDE);
  }
});

t.test("--output takes its format from its name, and refuses one that it cannot write", async (t) => {
  const cwd = t.testdir();
  const write = (...flags) => gridwalk(["leaper", "--output", ...flags], { cwd, input: "a1 b3" });
  t.equal(write("board.PNG").status, 0);
  t.strictSame(readFileSync(join(cwd, "board.PNG")), Buffer.from(await renderPng("leaper", "a1 b3")));
  for (const name of ["board.jpg", "board.EPS", "board.html"]) {
    t.match(write(name), { status: 2, stderr: /cannot write .*\.png/ });
    t.notOk(existsSync(join(cwd, name)));
  }
  write("board.jpg", "--format", "svg");
  t.equal(readFileSync(join(cwd, "board.jpg"), "utf8"), renderSvg("leaper", "a1 b3"));
  write("board.out");
  t.equal(readFileSync(join(cwd, "board.out"), "utf8"), "(1,2) knight\n");
});

t.test("a PNG with too many labels is refused, and offered as SVG", async (t) => {
  const limit = { name: "labels", value: 20_000, setting: null };
  await t.rejects(renderPng("tour", "8x8", { limit: 313 }), { code: "too_large", option: "format", limit });
});
