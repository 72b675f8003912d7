// Playwright drives only its own build of Firefox, and Puppeteer drives Debian's.
import { launch } from "puppeteer-core";
import t from "tap";
import { startApp } from "../support/app.js";
import { findProgram } from "./support.js";

t.test("Firefox draws, keeps the drawing through a reload, and opens its link", async (t) => {
  const { base } = await startApp(t);
  const executablePath = findProgram("FIREFOX", ["firefox-esr", "firefox"]);
  const browser = await launch({ browser: "firefox", executablePath, defaultViewport: { width: 1200, height: 900 } });
  t.teardown(() => browser.close());
  const waitFor = (page, selector, text) =>
    page.waitForFunction(
      (selector, text) => document.querySelector(selector)?.textContent.includes(text),
      {},
      selector,
      text,
    );
  const textOf = (page) => page.$eval("textarea", ({ value }) => value);

  const page = await browser.newPage();
  await page.goto(base);
  await (await page.waitForSelector(".clear")).click();
  const grid = await page.$eval(".empty-cells", (cells) => cells.getBoundingClientRect().toJSON());
  for (const [x, y] of [
    [2, 2],
    [3, 4],
  ]) {
    await page.mouse.click(grid.x + ((x - 0.5) * grid.width) / 9, grid.y + ((y - 0.5) * grid.height) / 9);
  }
  await page.reload();
  await waitFor(page, ".chips", "knight");
  t.equal(await textOf(page), "...\n.#.\n...\n..#\n");

  await page.click(".actions button:nth-child(2)");
  const other = await (await browser.createBrowserContext()).newPage();
  await other.goto(await page.$eval(".link", ({ textContent }) => textContent));
  await waitFor(other, ".status", "The (1,2) knight has a tour");
  t.equal(await textOf(other), await textOf(page));
});
