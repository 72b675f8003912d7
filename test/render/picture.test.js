import { renderPng, renderSvg, tileOutline } from "gridwalk";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { crc32 } from "node:zlib";
import t from "tap";
import { operations } from "../../dist/src/operations/table.js";
import { startApp } from "../support/app.js";
import { gridwalk } from "../support/process.js";

const { send } = await startApp(t);
const RHOMBUS = [6, 5, 4, 3, 2, 1].map((indent) => " ".repeat(indent) + "*".repeat(12));
const textsOf = (svg) => Array.from(svg.matchAll(/<text[^>]*>([^<]*)</g), ([, text]) => text);
const linesOf = (...lines) => lines.map((line) => JSON.stringify(line)).join("\n");

function millimetresPerUnit(svg) {
  const [, width, height, across, down] = /width="([\d.]+)mm" height="([\d.]+)mm" viewBox="0 0 (\d+) (\d+)"/.exec(svg);
  return Math.abs(width / across - height / down) < 1e-4 ? width / across : NaN;
}

/** Measures the single edges of pieces, and the sides of squares. */
function edgesOf(svg) {
  const borders = Array.from(svg.matchAll(/M([\d.]+) ([\d.]+) ([\d.]+) ([\d.]+)(?=[M"])/g), ([, a, b, c, d]) =>
    Math.hypot(c - a, d - b),
  );
  const squares = Array.from(svg.matchAll(/h([\d.]+)v\1h-\1z/g), ([, side]) => Number(side));
  return (squares.length > 0 ? squares : borders).map((length) => length * millimetresPerUnit(svg));
}

t.test("every picture takes a title, a scale and ink", async (t) => {
  for (const { name, path, example } of operations) {
    const ask = async (more) =>
      (await send(`${path}?${new URLSearchParams({ ...example.options, format: "svg", ...more })}`, example.text)).text;
    const [plain, titled, bare, inked] = await Promise.all(
      [{}, { title: "Mine" }, { title: "" }, { ink: true, scale: 12.5 }].map(ask),
    );
    t.strictSame(textsOf(titled), ["Mine", ...textsOf(bare)], `${name}: a title replaces the caption`);
    t.ok(textsOf(plain).length > textsOf(bare).length && /<title><\/title>\n<desc><\/desc>/.test(bare));
    t.strictSame(inked.match(/(?:fill|stroke)="(?!#000000|#ffffff|none|url)[^"]*"/g), null, "only black and white");
    t.notMatch(textsOf(inked).join(" "), /blue|orange|green|purple|Darker/);
    if (name === "descent") t.ok(millimetresPerUnit(inked) > 0);
    else
      t.ok(edgesOf(inked).length > 0 && edgesOf(inked).every((length) => Math.abs(length - 12.5) < 0.02), "to scale");
  }
});

t.test("a tray and pieces that are printed apart fit each other", async (t) => {
  const style = { scale: 15, ink: true };
  const [tray, catalog] = [
    renderSvg("tile", RHOMBUS, { view: "puzzle", ...style }),
    renderSvg("catalog", undefined, { triangles: 6, ...style }),
  ];
  t.strictSame([edgesOf(tray).length, edgesOf(catalog).length], [24 + 94, 94], "with only their outlines");
  t.ok([...edgesOf(tray), ...edgesOf(catalog)].every((length) => Math.abs(length - 15) < 0.01));
  t.ok(
    [tray, catalog].every((svg) => /width="([\d.]+)mm"/.exec(svg)[1] <= 190),
    "on one page",
  );
});

t.test("a puzzle gives nothing away", async (t) => {
  const puzzle = (...request) => renderSvg(request[0], request[1], { ...request[2], view: "puzzle" });
  t.equal(puzzle("tile", RHOMBUS, { limit: 5, count: true }), puzzle("tile", RHOMBUS));
  t.equal(puzzle("tour", "4x4", { count: true }), puzzle("tour", "4x4"));
  t.notMatch(puzzle("tour", "4x4"), /no tour/);
  t.strictSame(textsOf(puzzle("tour", "1 _ _\n_ 5 _\n", { leap: "W", to: "3,1", scale: 3, title: "" })), [
    "1",
    "5",
    "6",
  ]);
  t.equal(textsOf(renderSvg("clues", "5x5", { view: "answer", scale: 10, title: "" })).length, 25);
  const pieces = ["diamond:3", "triamond:any"];
  t.strictSame(textsOf(puzzle("tile", "11*******", { pieces, title: "" })), [
    "1",
    "1: diamond",
    "1: diamond",
    "2: triamond, any number",
  ]);

  const mountain = (view) => textsOf(renderSvg("mountain", undefined, { seed: 7, title: "", view }));
  t.strictSame(mountain(), ["N"]);
  t.match(mountain("answer"), [/^N$/, /^face \d/]);
  const bold = /fill="#b5d5ec" d="([^"]*)"/.exec(
    renderSvg("mountain", undefined, { nw: "//", ne: "/___", sw: "/", se: "///", view: "answer" }),
  );
  t.equal(bold[1], ["160 0", "128 32", "96 64", "64 96"].map((corner) => `M${corner}h32v32h-32z`).join(""));
  t.throws(() => renderSvg("leaper", "a1", { view: "puzzle" }), { code: "invalid_request" });
});

t.test("a caption says only what is known, and a title stays text", async (t) => {
  t.match(renderSvg("tile", RHOMBUS, { limit: 3 }), /\b3 tilings shown/);
  t.equal(
    textsOf(renderSvg("tile", RHOMBUS, { title: "" })).length,
    tileOutline(RHOMBUS).tilings[0].length,
    "a label for each piece",
  );
  const svg = renderSvg("leaper", "Board\na1 b3", { title: '<a fill="red">&\u0007\n金', ink: true });
  t.strictSame(textsOf(svg).slice(0, 2), ["&#60;a fill=&#34;red&#34;&#62;&#38;\\u{7}", "金"]);
  t.notMatch(svg, "title_dropped");
  t.ok(/width="(\d+)"/.exec(renderSvg("leaper", "a1", { title: "w".repeat(200) }))[1] < 400, "a long one is wrapped");
  for (const [option, value] of [
    ["title", "w".repeat(201)],
    ["scale", "0.9"],
    ["scale", "101"],
    ["scale", "1e1"],
    ["scale", "15mm"],
  ])
    t.match((await send(`/leaper?${option}=${value}`, "a1")).json, { code: "invalid_request", option });
  for (const query of [`title=${"w".repeat(200)}`, "scale=1", "scale=100"])
    t.equal((await send(`/leaper?format=svg&${query}`, "a1")).status, 200, query.slice(0, 10));
});

t.test("a PNG with a scale is at 300 dots to the inch, and says so", async (t) => {
  const png = Buffer.from(await renderPng("tile", RHOMBUS, { scale: 10 }));
  const width = /width="([\d.]+)mm"/.exec(renderSvg("tile", RHOMBUS, { scale: 10 }))[1];
  t.ok(Math.abs(png.readUInt32BE(16) - (width * 300) / 25.4) < 1.1);
  const at = png.indexOf("pHYs");
  t.strictSame([png.readUInt32BE(at + 4), png.readUInt32BE(at + 8), png[at + 12]], [11811, 11811, 1]);
  t.equal(png.readUInt32BE(at + 13), crc32(png.subarray(at, at + 13)));
  t.match((await send("/leaper?scale=100&format=png", "8x8")).json, { code: "too_large", limit: { name: "pixels" } });
  t.equal((await send("/leaper?scale=100&format=svg", "8x8")).status, 200);
});

t.test("a line of a batch can ask for text or a picture", async (t) => {
  const line = { operation: "leaper", body: "a1 b3" };
  const { text } = await send(
    "/batch",
    linesOf({ ...line, format: "text" }, { ...line, format: "svg" }, line, { ...line, format: "png" }),
  );
  const replies = text.trim().split("\n").map(JSON.parse);
  t.strictSame(
    replies.map(({ output }) => output),
    ["(1,2) knight\n", renderSvg("leaper", "a1 b3"), undefined, undefined],
  );
  t.strictSame([replies.length, replies[0].answer.leaper.m, replies[3].problem.pointer], [4, 1, "/format"]);
});

t.test("a sheet has every line's picture or problem, in order", async (t) => {
  const input = linesOf(
    { operation: "tour", body: "5x5", options: { title: "<script>" } },
    { operation: "reach", body: "3x3", options: { leap: "<b>" } },
    { operation: "mountain", options: { seed: 1, scale: 50 }, format: "text" },
  );
  const { text, headers } = await send("/batch?format=html", input);
  t.match(headers.get("content-type"), "text/html");
  t.match(text.match(/<figure.*?<\/figure>/gs), [
    /&#60;script&#62;/,
    /Line 2: .*&#60;b&#62;/,
    /A mountain.*is not to scale/s,
  ]);
  t.notMatch(text, /<script|<b>|href|src=/);

  const cwd = t.testdir();
  t.match(gridwalk(["batch", "--output", "sheet.html"], { cwd, input }), { status: 2, stderr: /line 2/ });
  t.equal(readFileSync(join(cwd, "sheet.html"), "utf8"), text);
  const many = (count) => `${linesOf({ operation: "identify", body: "*" })}\n`.repeat(count);
  t.equal((await send("/batch?format=html", many(1000))).text.match(/<svg/g).length, 1000);
  t.match((await send("/batch?format=html", many(1001))).json, {
    code: "too_large",
    limit: { name: "lines", value: 1000 },
  });
  t.match(gridwalk(["batch", "-o", "long.html"], { cwd, input: many(1001) }), { status: 2, stderr: /at most 1000/ });
  t.notOk(existsSync(join(cwd, "long.html")));
});

t.test("a picture on a sheet has a note if either side is longer than the page's", async (t) => {
  const figureOf = async (body, scale) => {
    const { text } = await send(
      "/batch?format=html",
      linesOf({ operation: "leaper", body, options: { scale, title: "" } }),
    );
    const [, width, height] = /width="([\d.]+)mm" height="([\d.]+)mm"/.exec(text);
    return { isWide: width > 190, isTall: height > 259, hasNote: text.includes("is not to scale") };
  };
  for (const [isWide, isTall] of [
    [false, false],
    [true, false],
    [false, true],
    [true, true],
  ]) {
    const board = `${isWide ? 19 : 17}x${isTall ? 26 : 24}`;
    t.strictSame(await figureOf(board, 10), { isWide, isTall, hasNote: isWide || isTall }, board);
  }
});

t.test("files have letters if the ranks count upward, and otherwise numbers", async (t) => {
  const labelsOf = (board) =>
    textsOf(renderSvg("leaper", board, { title: "", scale: 10 }))
      .sort()
      .join(" ");
  t.equal(labelsOf("a1 c2"), "1 2 a b c");
  t.equal(labelsOf("#..\n..#\n"), "1 1 2 2 3");
  t.equal(labelsOf("zy1 zz1"), "1 zy zz");
});

t.test("a picture with a scale may be up to 5,000 mm long", async (t) => {
  const draw = (board) => renderSvg("leaper", board, { scale: 10 });
  t.match(draw("498x1"), /^<svg[^>]* width="499\d(\.\d+)?mm"/);
  t.throws(() => draw("500x1"), { code: "too_large", limit: { value: 5000 } });
});

t.test("a picture for paper leaves out nothing that it needs, and lists nothing that it lacks", async (t) => {
  const textsAt = async (path, body) => textsOf((await send(`${path}&format=svg`, body)).text);
  t.match((await textsAt("/leaper/clues?title=One", "3x3")).join(" "), /^One No puzzle was set\./);
  const title = encodeURIComponent("WEEKEND HOMEWORK NUMBER ONE");
  t.equal((await textsAt(`/leaper/clues?leap=wazir&scale=9&title=${title}`, "8x8"))[0], "WEEKEND HOMEWORK");
  t.notMatch((await textsAt("/polyiamond/tile?scale=3", RHOMBUS.join("\n"))).join(" "), "The pieces are");
  t.ok((await textsAt("/leaper/reach?leap=knight&scale=1", "100x100")).length < 100);
});

t.test("a picture with a scale cuts nothing out, and is at most 5,000 mm on a side", async (t) => {
  const apart = (gap) => [
    [1, 1],
    [gap, 2],
  ];
  const svg = renderSvg("leaper", apart(495), { scale: 10 });
  t.notMatch(svg, /dasharray/);
  t.ok(Number(/width="([\d.]+)mm"/.exec(svg)[1]) > 4950);
  const scattered = Array.from({ length: 26 }, (_, i) => [i * 1e6, i % 2]);
  for (const [operation, input, options] of [
    ["leaper", apart(500), { scale: 10 }],
    ["leaper", scattered, { scale: 10 }],
    ["polyiamond", apart(1e9), { scale: 1 }],
    ["mountain", undefined, { seed: 1, steps: 1000, scale: 100 }],
    ["catalog", undefined, { triangles: 9, scale: 100 }],
  ]) {
    const limit = { name: "millimetres", value: 5000, setting: null };
    t.throws(() => renderSvg(operation, input, options), { code: "too_large", option: "scale", limit }, operation);
  }
});
