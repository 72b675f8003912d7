import { buildSync } from "esbuild";
import * as gridwalk from "gridwalk";
import { fileURLToPath } from "node:url";
import t from "tap";
import { operations } from "../../dist/src/operations/table.js";
import { readOptions } from "../../dist/src/read/options/options.js";
import { gridwalk as command } from "../support/process.js";
import { launchChromium } from "./support.js";

const browser = await launchChromium();
t.teardown(() => browser.close());
const page = await browser.newPage();

t.test("the library bundles for a browser with no shim, and gives Node's answers there", async (t) => {
  const stdin = { contents: 'export * from "gridwalk";', resolveDir: fileURLToPath(new URL(".", import.meta.url)) };
  const { outputFiles, warnings } = buildSync({ stdin, bundle: true, globalName: "gridwalk", write: false });
  t.strictSame(warnings, []);
  await page.addScriptTag({ content: outputFiles[0].text });
  const requests = [
    ...operations.map(({ name, options, example }) => [
      name,
      example.text,
      readOptions(options, example.options ?? {}),
    ]),
    ["tile", [6, 5, 4, 3, 2, 1].map((indent) => " ".repeat(indent) + "*".repeat(12)), { count: true }],
    ["tour", "20x3", { count: true }],
    ["polyiamond", `${"*".repeat(99)}\r\n`.repeat(50), {}],
    ["leaper", "Größe\r\n1,\u00a01\r\n2,3\r\n", {}],
  ];
  for (const request of requests) {
    const there = await page.evaluate(
      (given) => [window.gridwalk.renderText(...given), window.gridwalk.renderSvg(...given)],
      request,
    );
    t.strictSame(there, [gridwalk.renderText(...request), gridwalk.renderSvg(...request)], request[0]);
  }
  t.equal(
    await page.evaluate(() => window.gridwalk.solveLeaper(Uint8Array.of(255, 254, 97, 0, 49, 0)).board.form),
    "algebraic",
  );
  await t.rejects(
    page.evaluate(() => window.gridwalk.renderPng("leaper", "a1")),
    /need Node/,
  );
});

t.test("a sheet prints to scale, with no picture split", async (t) => {
  const line = (seed) =>
    JSON.stringify({
      operation: "clues",
      body: "8x8",
      options: { leap: "W", seed, scale: 9, title: `No. ${seed}`, caption: "" },
    });
  const print = async (count, format) => {
    const input = Array.from({ length: count }, (_, seed) => line(seed)).join("\n");
    await page.setContent(command(["batch", "--format", "html"], { input }).stdout);
    return (await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g).length;
  };
  t.strictSame([await print(6, "A4"), await print(6, "Letter"), await print(7, "A4")], [1, 1, 2]);
  const turned = (await page.pdf({ format: "A4", landscape: true, preferCSSPageSize: true })).toString("latin1");
  const [, across, down] = /MediaBox \[0 0 ([\d.]+) ([\d.]+)/.exec(turned);
  t.ok(Number(across) < Number(down), "the sheet stays upright when the printer is set to landscape");
  await page.emulateMedia({ media: "print" });
  const { width } = await page
    .locator("svg path")
    .first()
    .evaluate((path) => ({ width: path.getBBox().width * path.getScreenCTM().a }));
  t.ok(Math.abs((width * 25.4) / 96 - 72) < 0.05, "eight squares are 72 mm");
});
