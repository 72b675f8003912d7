import { renderPng, renderSvg, renderText, tileOutline } from "gridwalk";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { crc32 } from "node:zlib";
import t from "tap";
import { answerLine } from "../../dist/src/operations/batch.js";
import { operations } from "../../dist/src/operations/table.js";
import { asField, toProblem } from "../../dist/src/render/messages.js";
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

/** Lists the corners of each closed contour. */
const contoursOf = (svg) =>
  Array.from(svg.matchAll(/M([-\d. ]+)z/g), ([, data]) =>
    data.match(/\S+ \S+/g).map((point) => point.split(" ").map(Number)),
  );

/** Measures the straight sides of contours, in millimetres. */
function edgesOf(svg) {
  const lengths = contoursOf(svg).flatMap((corners) =>
    corners.map(([x, y], i) => Math.hypot(x - corners.at(i - 1)[0], y - corners.at(i - 1)[1])),
  );
  const squares = Array.from(svg.matchAll(/h([\d.]+)v\1h-\1z/g), ([, side]) => Number(side));
  return [...lengths, ...squares].map((length) => length * millimetresPerUnit(svg));
}

const isMultipleOf = (side) => (length) => Math.abs(length - side * Math.round(length / side)) < 0.02;

t.test("every picture takes a title, a caption, a scale and ink", async (t) => {
  for (const { name, path, example } of operations) {
    const ask = async (more) =>
      (await send(`${path}?${new URLSearchParams({ ...example.options, format: "svg", ...more })}`, example.text)).text;
    const [plain, titled, worded, bare, inked] = await Promise.all(
      [{}, { title: "Mine" }, { title: "Mine", caption: "Words" }, { title: "" }, { ink: true, scale: 12.5 }].map(ask),
    );
    const captionOf = (svg) => /<desc>(.*)<\/desc>/s.exec(svg)[1];
    t.strictSame([textsOf(titled)[0], captionOf(titled)], ["Mine", captionOf(plain)], `${name}: the caption stays`);
    t.strictSame(
      textsOf(worded).filter((text) => text !== "Words"),
      ["Mine", ...textsOf(bare)],
    );
    t.strictSame([captionOf(worded), captionOf(bare)], ["Words", ""]);
    // A tiling puzzle's grid and its laid pieces are grey.
    const colours = ["challenge", "outline"].includes(name) ? inked.replaceAll(/"#(\w\w)\1\1"/g, '"none"') : inked;
    t.strictSame(colours.match(/(?:fill|stroke)="(?!#000000|#ffffff|none)[^"]*"/g), null, "only black and white");
    t.notMatch(textsOf(inked).join(" "), /blue|orange|green|purple|Darker/);
    if (name === "descent") t.ok(millimetresPerUnit(inked) > 0);
    else t.ok(edgesOf(inked).length > 0 && edgesOf(inked).every(isMultipleOf(12.5)), "to scale");
  }
});

t.test("no title or caption hides a failure", async (t) => {
  for (const [operation, input, options, words] of [
    ["leaper", "a1 a2 a4", {}, /No leaper/],
    ["reach", "3x3", { leap: "knight", to: "b2" }, /no path/],
    ["mend", "3x3", { leap: "ferz" }, /No added squares/],
    ["tour", "4x4", {}, /has no tour/],
    ["tour", "1 _ _\n_ 9 _\n_ _ 2", { leap: "W" }, /No solution/],
    ["clues", "3x3", {}, /No puzzle was set/],
    ["tile", "*****", { pieces: "diamond:any" }, /has no tiling/],
  ]) {
    for (const title of [undefined, "Mine", ""]) {
      const shown = textsOf(renderSvg(operation, input, { ...options, title, caption: "" })).join(" ");
      t.equal(shown.match(new RegExp(words, "g"))?.length, 1, `${operation} titled ${title}`);
    }
  }
});

t.test("a number puzzle has an outline, filled holes, circled ends and its rule", async (t) => {
  const draw = (board, leap, more) => renderSvg("clues", board, { leap, title: "One", ink: true, ...more });
  const ring = draw("*5*/7/3*3/7/*5*", "hidato");
  t.match(textsOf(ring).join(" "), /In Hidato.*or diagonally/);
  t.match(textsOf(draw("4x4", "W")).join(" "), /In Numbrix.*never diagonally/);
  t.match(textsOf(draw("6x6", "N", { closed: true })).join(" "), /knight&#39;s move.*leads back to the first/);
  t.strictSame(
    contoursOf(ring).map(({ length }) => length),
    [4, 12, 4],
    "the hole's fill, and the two edges",
  );
  t.match(ring, /<path fill="#000000" d="M[\d. ]+z"/);
  const circled = Array.from(ring.matchAll(/<circle cx="([\d.]+)" cy="([\d.]+)"/g), ([, x, y]) =>
    Array.from(ring.matchAll(/<text x="([\d.]+)" y="([\d.]+)" font-weight="bold">(\d+)/g))
      .filter((label) => label[1] === x && Math.abs(label[2] - y) < 20)
      .map((label) => label[3]),
  );
  t.strictSame(circled, [["1"], ["30"]]);
  t.match(textsOf(renderSvg("tour", "4x4", { view: "puzzle" })).join(" "), /from 1 to 16/);
});

t.test("a cutting file holds closed hairlines, and nothing else", async (t) => {
  const svg = renderSvg("tile", RHOMBUS, { view: "cut", scale: 15, title: "Mine" });
  t.strictSame([...new Set(svg.match(/<\w+/g))], ["<svg", "<g", "<path"]);
  const paths = svg.match(/<path[^>]*>/g);
  t.equal(paths.length, 14, "twelve pieces, the opening and the frame");
  t.ok(paths.every((path) => /^<path fill="none" stroke="#ff0000" stroke-width="0.09" d="M[^M]*z"/.test(path)));
  t.strictSame(edgesOf(svg).slice(0, 4).map(Math.round), [90, 90, 90, 90]);
  t.ok(edgesOf(svg).every(isMultipleOf(15)));
  const ring = ["  *******", " ***   ***", " ***   ***", "  *******"];
  const count = (pieces) => renderSvg("tile", ring, { view: "cut", scale: 10, pieces }).match(/<path/g).length;
  t.strictSame([count("diamond:any"), count("diamond:1000")], [3 + 13, 3 + 13], "a hole has its own contour");
  t.throws(() => renderSvg("tile", RHOMBUS, { view: "cut" }), { code: "invalid_request", option: "scale" });
});

t.test("the figure of a piece's moves has a dot on each square that is one move away", async (t) => {
  const dotsOf = (leap) => renderSvg("reach", "7x7", { leap, from: "d4", view: "moves" }).match(/h0(?=[M"])/g)?.length;
  t.strictSame(["knight", "rook", "gold", "0,7"].map(dotsOf), [8, 12, 6, undefined]);
});

t.test("a tray and pieces that are printed apart fit each other", async (t) => {
  const style = { scale: 15, ink: true };
  const [tray, catalog] = [
    renderSvg("tile", RHOMBUS, { view: "puzzle", ...style }),
    renderSvg("catalog", undefined, { triangles: 6, ...style }),
  ];
  t.strictSame([contoursOf(tray).length, contoursOf(catalog).length], [13, 12]);
  t.ok([...edgesOf(tray), ...edgesOf(catalog)].every(isMultipleOf(15)));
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
  t.match(mountain("answer"), [/^face \d/, /^N$/]);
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
  t.match(svg, "title_dropped");
  for (const words of [{ title: "" }, { caption: "Mine" }, { title: "Mine", view: "puzzle" }])
    t.notMatch(renderSvg("tour", "Board\na1 b3", words), "title_dropped", "a page to hand out has no warnings");
  t.notMatch(renderSvg("reach", "Board\na1 b3", { leap: "N", view: "moves", title: "Mine" }), "title_dropped");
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
    { operation: "mountain", options: { seed: 1, scale: 5 }, format: "text" },
  );
  const { text, headers } = await send("/batch?format=html", input);
  t.match(headers.get("content-type"), "text/html");
  t.match(text.match(/<figure.*?<\/figure>/gs), [/&#60;script&#62;/, /Line 2: .*&#60;b&#62;/, /A mountain/]);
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

t.test("a sheet keeps a scale, or refuses it with the largest that fits", async (t) => {
  const lineOf = (body, scale) => linesOf({ operation: "leaper", body, options: { scale, title: "" } });
  const sheetOf = async (body, scale) => (await send("/batch?format=html", lineOf(body, scale))).text;
  t.match(await sheetOf("17x24", 10), renderSvg("leaper", "17x24", { scale: 10, title: "" }));
  t.match(await sheetOf("400x2"), /<svg/, "a picture with no scale is shrunk");
  t.match(await sheetOf("400x2", 1), /Line 1: .*No scale is small enough/);

  // These are too wide, too tall, both, and longer than any picture may be.
  for (const [body, scale] of [
    ["19x24", 10],
    ["17x26", 10],
    ["19x26", 10],
    ["60x2", 100],
  ]) {
    const sheet = await sheetOf(body, scale);
    t.notMatch(sheet, /<svg/, body);
    const largest = Number(/class="problem"><p>Line 1: .*largest scale that fits is ([\d.]+)\. /.exec(sheet)[1]);
    const [, width, height] = /width="([\d.]+)mm" height="([\d.]+)mm"/.exec(await sheetOf(body, largest));
    t.ok(width <= 190 && height <= 259, body);
    t.match(await sheetOf(body, (10 * largest + 1) / 10), `fits is ${largest}.`);
    const job = { maxSquares: 1000, options: { format: "html" } };
    const { refusal } = answerLine({ number: 1, bytes: Buffer.from(lineOf(body, scale)) }, job).outcome;
    t.match(toProblem(refusal, asField), { code: "too_large", option: "scale" });
    t.strictSame(refusal.limit, { name: "scale", value: largest, setting: null });
  }

  const cwd = t.testdir();
  const input = `${lineOf("19x24", 10)}\n${lineOf("8x8", 10)}`;
  t.match(gridwalk(["batch", "-o", "sheet.html"], { cwd, input }), {
    status: 2,
    stderr: /line 1: error: too_large: .*largest scale that fits is 9\.\d\. Use "scale": 9\.\d\./,
  });
  t.match(readFileSync(join(cwd, "sheet.html"), "utf8"), /class="problem".*<svg/s, "the next line is still drawn");
});

t.test("an outline's picture, like its text, has no ? under a laid piece", async (t) => {
  const outline = { map: ["#??"], placed: [{ cells: [[3, 1]] }] };
  t.equal(renderText("outline", outline), "#?1\n");
  t.strictSame(textsOf(renderSvg("outline", outline, { title: "" })), ["?"]);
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
