// Rasterizes PDFs with Poppler, and measures what a printer would put on the paper.
import { renderPdf, renderPng } from "gridwalk";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import t from "tap";
import { texts } from "../../dist/src/render/drawing.js";
import { loadFonts } from "../../dist/src/render/fonts.js";
import { loadPngWriter } from "../../dist/src/render/png.js";
import { startApp } from "../support/app.js";
import { gridwalk } from "../support/process.js";

const DOTS_PER_MM = 10;
const RHOMBUS = [6, 5, 4, 3, 2, 1].map((indent) => " ".repeat(indent) + "*".repeat(12));
const JAPANESE_FONT = "/usr/share/fonts/opentype/ipafont-gothic/ipag.ttf";
const poppler = (program, pdf, ...flags) => execFileSync(program, flags, { input: pdf, maxBuffer: 2 ** 29 });
const pagesOf = (pdf) =>
  String(poppler("pdftotext", pdf, "-layout", "-", "-"))
    .split("\f")
    .slice(0, -1);
const linesOf = (lines) => lines.map((line) => JSON.stringify(line)).join("\n");

function rasterize(pdf) {
  let bytes = poppler("pdftoppm", pdf, "-gray", "-r", String(25.4 * DOTS_PER_MM), "-");
  const pages = [];
  while (bytes.length > 0) {
    const [header, width, height] = /^P5\s(\d+) (\d+)\s255\s/.exec(bytes.toString("latin1", 0, 30));
    const end = header.length + width * height;
    pages.push({ width: Number(width), height: Number(height), dots: bytes.subarray(header.length, end) });
    bytes = bytes.subarray(end);
  }
  return pages;
}

/** Gives the bounding box, in millimetres, of each connected patch of ink. */
function patchesOf({ width, dots }) {
  const isInk = new Uint8Array(dots.length);
  for (let at = 0; at < dots.length; at++) if (dots[at] < 200) isInk[at] = 1;
  const patches = [];
  for (let seed = isInk.indexOf(1); seed !== -1; seed = isInk.indexOf(1, seed)) {
    const box = { left: Infinity, top: Infinity, right: 0, bottom: 0 };
    for (const stack = [seed]; stack.length > 0;) {
      const at = stack.pop();
      if (!isInk[at]) continue;
      isInk[at] = 0;
      const [x, y] = [(at % width) / DOTS_PER_MM, Math.floor(at / width) / DOTS_PER_MM];
      Object.assign(box, { left: Math.min(box.left, x), right: Math.max(box.right, x) });
      Object.assign(box, { top: Math.min(box.top, y), bottom: Math.max(box.bottom, y) });
      for (const row of [at - width, at, at + width]) stack.push(row - 1, row, row + 1);
    }
    patches.push({ ...box, width: box.right - box.left, height: box.bottom - box.top });
  }
  return patches;
}

const largePatchesOf = (page) => patchesOf(page).filter(({ width, height }) => Math.min(width, height) > 12);
const sizeOf = ({ width, height }) => [width, height].map((dots) => Math.round(dots / DOTS_PER_MM));
const isWithinMargins = (page) => {
  const [width, height] = sizeOf(page);
  return patchesOf(page).every((box) => Math.min(box.left, box.top, width - box.right, height - box.bottom) > 9.3);
};

t.test("a square's side is the scale on A4 and on Letter, and the page turns if that helps", async (t) => {
  for (const [paper, board, size] of [
    ["a4", "9x9", [210, 297]],
    ["letter", "9x9", [216, 279]],
    ["a4", "20x5", [297, 210]],
    ["letter", "20x5", [279, 216]],
  ]) {
    const [page, ...more] = rasterize(await renderPdf("tour", board, { view: "puzzle", scale: 12, paper, ink: true }));
    const [grid] = largePatchesOf(page);
    const [across, down] = board.split("x").map((count) => 12 * count);
    t.strictSame([sizeOf(page), more.length, isWithinMargins(page)], [size, 0, true]);
    // The heavy outline adds 0.8 mm.
    t.ok(
      Math.abs(grid.width - across - 0.8) < 0.25 && Math.abs(grid.height - down - 0.8) < 0.25,
      `${board} on ${paper}`,
    );
  }
});

t.test("without a scale, a picture is fitted to the page", async (t) => {
  for (const board of ["6x6", "60x60"]) {
    const [page] = rasterize(await renderPdf("tour", board, { view: "puzzle", ink: true }));
    t.ok(largePatchesOf(page)[0].width > 185 && isWithinMargins(page), board);
  }
});

t.test("loose pieces run on to further pages, whole", async (t) => {
  for (const paper of ["a4", "letter"]) {
    const pages = rasterize(await renderPdf("tile", RHOMBUS, { view: "puzzle", scale: 20, ink: true, paper }));
    const patches = pages.flatMap(largePatchesOf);
    t.ok(pages.length > 1 && pages.every(isWithinMargins));
    t.equal(patches.length, 13, "the tray and twelve pieces");
    const isWhole = ({ height }) => Math.abs((((height - 0.6) / 17.32 + 0.5) % 1) - 0.5) < 0.03;
    t.ok(patches.every(isWhole), "each is a whole number of rows high");
  }
});

t.test("a booklet has numbered pages, even columns, its rules once on a page, and smaller answers", async (t) => {
  const input = linesOf(
    Array.from({ length: 6 }, (_, i) => ({
      operation: "clues",
      body: "9x9",
      options: { leap: i === 5 ? "hidato" : "numbrix", seed: i + 1, title: `No. ${i + 1}`, scale: 9 },
    })),
  );
  const cwd = t.testdir();
  t.match(gridwalk(["batch", "--title", "Six", "--answers", "-o", "book.pdf"], { cwd, input }), {
    status: 0,
    stderr: /^$/,
  });
  const pdf = readFileSync(join(cwd, "book.pdf"));
  const counts = (text) => [/In Numbrix/g, /In Hidato/g, /No\. \d/g].map((pattern) => text.match(pattern)?.length ?? 0);
  t.strictSame(pagesOf(pdf).map(counts), [
    [1, 0, 4],
    [1, 1, 2],
    [0, 0, 6],
  ]);
  t.strictSame(
    pagesOf(pdf).map((text) => text.trim().at(-1)),
    ["1", "2", "3"],
  );
  t.match(String(poppler("pdfinfo", pdf, "-")), /Title: +Six\n/);
  t.notMatch(String(poppler("pdffonts", pdf, "-")), / no /, "every font is an embedded subset");
  const pages = rasterize(pdf);
  const [puzzles, , answers] = pages.map(largePatchesOf);
  t.strictSame([...new Set(puzzles.map(({ width }) => Math.round(width)))], [82]);
  t.equal(new Set(puzzles.map(({ left }) => Math.round(left))).size, 2);
  t.ok(answers.length === 6 && answers.every(({ width }) => width < 50) && pages.every(isWithinMargins));

  const { base } = await startApp(t);
  const reply = await fetch(`${base}/batch?format=pdf&title=Six&answers=true`, { method: "POST", body: input });
  t.ok(pdf.equals(Buffer.from(await reply.arrayBuffer())), "the service gives the same bytes");
});

t.test("a booklet gives what is too large for a column its own pages, and shows a failure in its place", async (t) => {
  const input = linesOf([
    { operation: "tile", body: RHOMBUS, options: { view: "puzzle", scale: 20, title: "Pieces" } },
    { operation: "tour", body: "20x5", options: { scale: 12, title: "Wide" } },
    { operation: "clues", body: "3x3", options: { title: "None", caption: "" } },
    { operation: "tour", body: "20x20", options: { scale: 20 } },
    { operation: "reach", body: "3x3", options: { leap: "金" } },
  ]);
  const cwd = t.testdir();
  t.equal(gridwalk(["batch", "-o", "book.pdf"], { cwd, input }).status, 2);
  const pdf = readFileSync(join(cwd, "book.pdf"));
  const pages = pagesOf(pdf).map((text) => text.replace(/\s+/g, " "));
  t.match(pages.slice(0, 3), [/Pieces/, /chevron/, /Wide/]);
  for (const words of [/No puzzle was set/, /Line 4/, /largest scale/, /U\+91D1/])
    t.match(pages.slice(3).join(), words);
  t.strictSame(sizeOf(rasterize(pdf)[2]), [297, 210]);
});

t.test("wide characters and a title of many lines stay within the margins", async (t) => {
  const words = { title: "ЖШЩЮ жшщю ".repeat(15), caption: "жшщюы фжмш ——— ♞♞ ".repeat(50) };
  t.ok(rasterize(await renderPdf("leaper", "3x3", words)).every(isWithinMargins));
  const cwd = t.testdir();
  const input = linesOf([{ operation: "leaper", body: "3x3", options: { title: "Board" } }]);
  gridwalk(["batch", "--title", "W\n".repeat(100), "-o", "book.pdf"], { cwd, input });
  const pdf = readFileSync(join(cwd, "book.pdf"));
  t.strictSame(rasterize(pdf).map(isWithinMargins), [true]);
  t.equal(String(poppler("pdftotext", pdf, "-raw", "-", "-")).match(/W/g).length, 100);
});

t.test("the puzzles of a row are level, and a shared rule says whose it is", async (t) => {
  const input = linesOf(
    [
      { leap: "numbrix" },
      { leap: "numbrix", title: "A title that is too long for one line of its column" },
      { leap: "hidato", title: "", caption: "Own words." },
      { leap: "hidato", title: "", caption: "Own words." },
    ].map((options) => ({ operation: "clues", body: "6x6", options: { ...options, scale: 12 } })),
  );
  const cwd = t.testdir();
  gridwalk(["batch", "-o", "book.pdf"], { cwd, input });
  const pdf = readFileSync(join(cwd, "book.pdf"));
  const [first, second] = largePatchesOf(rasterize(pdf)[0]);
  t.equal(first.top, second.top);
  t.match(pagesOf(pdf)[0], /For 1 and “A title .*”: In Numbrix/);
  t.equal(pagesOf(pdf)[0].match(/Own words/g).length, 2, "puzzles with no heading cannot be named");
});

t.test("in a PNG, Latin letters stay bold beside those of a font that has no bold", async (t) => {
  const toPng = await loadPngWriter(await loadFonts(JAPANESE_FONT));
  // The first character is off the page.
  const paint = (role) => toPng({ title: "", width: 60, height: 20, elements: texts(role, [[-18, 15, "数   No. 1"]]) });
  t.notSame(paint("heading"), paint("label"));
});

t.test("GRIDWALK_FONTS gives a title its characters, and right-to-left words keep their order", async (t) => {
  process.env.GRIDWALK_FONTS = JAPANESE_FONT;
  t.teardown(() => delete process.env.GRIDWALK_FONTS);
  const pdf = await renderPdf("leaper", "a1", { title: "数字 12", caption: "חידה 34" });
  t.match(pagesOf(pdf)[0], /数字 12/);
  t.match(pagesOf(pdf)[0], /34/);
  t.match(String(poppler("pdffonts", pdf, "-")), /IPAGothic/);
  const [one, other] = await Promise.all(["数", "字"].map((title) => renderPng("leaper", "a1", { title })));
  t.notSame(one, other, "two empty boxes would look the same");
});

t.test("six challenges fit on a page, and their pieces are shown once", async (t) => {
  const cwd = t.testdir();
  for (const [body, scale] of [["10x6", 8], ["10x6"], [RHOMBUS, 9], [RHOMBUS]]) {
    const input = linesOf(
      Array.from({ length: 12 }, (_, seed) => ({ operation: "challenge", body, options: { seed, scale } })),
    );
    gridwalk(["batch", "--title", "Twelve", "-o", "book.pdf"], { cwd, input });
    const pages = pagesOf(readFileSync(join(cwd, "book.pdf")));
    t.ok(pages[0].match(/A tiling challenge/g).length >= 6);
    t.equal(pages.join().match(/The pieces/g).length, 1);
  }
});
