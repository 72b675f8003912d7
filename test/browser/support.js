import { deepStrictEqual } from "node:assert";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { writeLink } from "../../dist/web/link.js";
import { startApp } from "../support/app.js";

export const tabs = ["Leaper", "Polyiamond", "Descent", "Numbers", "Tiling"];
export const phone = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

export function findProgram(variable, names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const path = process.env[variable] ?? onPath.find((candidate) => existsSync(candidate));
  if (path === undefined) throw new Error(`Put ${names[0]} on PATH, or its full path in ${variable}.`);
  return path;
}

export function launchChromium() {
  const executablePath = findProgram("CHROMIUM", ["chromium", "chromium-browser"]);
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/** Starts a service and a browser for one test file. A test fails if a page that it opened has an uncaught error. */
export async function startPlayground(root) {
  const browser = await launchChromium();
  const service = await startApp(root);
  root.teardown(() => browser.close());
  const open = async (t, url = service.base, options = {}) => {
    const playground = await Playground.open(browser, url, options);
    t.teardown(async () => {
      await playground.page.context().close();
      deepStrictEqual(playground.errors, []);
    });
    return playground;
  };
  const openAt = (t, saved, options) => open(t, `${service.base}/${writeLink(saved)}`, options);
  return { ...service, open, openAt };
}

/** Drives the playground as a user would. Each action resolves once the page has its answer. */
export class Playground {
  /** This collects uncaught errors and breaches of the content security policy. */
  errors = [];
  urls = [];

  static async open(browser, url, options = {}) {
    const context =
      options.context ?? (await browser.newContext({ viewport: { width: 1200, height: 900 }, ...options }));
    const page = await context.newPage();
    page.setDefaultTimeout(15_000);
    const playground = new Playground(page);
    await page.goto(url);
    await playground.settled();
    return playground;
  }

  constructor(page) {
    this.page = page;
    this.panel = page.locator("[role=tabpanel]:not([hidden])");
    this.box = this.find("textarea");
    page.on("request", (request) => this.urls.push(request.url()));
    page.on("pageerror", (error) => this.errors.push(error.message));
    page.on("console", (message) => {
      if (/Content Security Policy|Trusted/.test(message.text())) this.errors.push(message.text());
    });
  }

  find(selector) {
    return this.panel.locator(selector);
  }

  read(selector) {
    return this.find(selector).textContent();
  }

  text() {
    return this.box.inputValue();
  }

  async settled() {
    await this.find(".panel:not([data-state=waiting]):not(:has([data-state=waiting], .making .searching))").waitFor();
  }

  status() {
    return this.find(".panel").getAttribute("data-state");
  }

  field(label) {
    return this.panel.getByLabel(label, { exact: true });
  }

  unfold(summary) {
    return this.find("summary").filter({ hasText: summary }).click();
  }

  toast() {
    return this.page.locator("#toast");
  }

  async reload() {
    await this.page.reload();
    await this.settled();
  }

  /** Holds the page's requests back until the function that it returns is called. */
  async stall(pattern = /\/(?:leaper|polyiamond|polyomino|descent)(?:\/[a-z]+)?(?:\?|$)/) {
    let release;
    const released = new Promise((resolve) => (release = resolve));
    await this.page.route(pattern, (route) => released.then(() => route.continue()));
    return release;
  }

  button(name) {
    return this.panel.getByRole("button", { name, exact: true });
  }

  async tab(name) {
    await this.page.getByRole("tab", { name }).click();
    await this.settled();
  }

  async press(name) {
    await this.button(name).click();
    await this.settled();
  }

  async type(text, field = this.box) {
    await field.fill(text);
    await this.settled();
  }

  async example(label) {
    await this.find(".examples").selectOption({ label });
    await this.settled();
  }

  /** Returns the screen position of the square with these labels, or of one some squares right of and below it. */
  async square(x, y, right = 0, below = 0) {
    await this.find(".grid").scrollIntoViewIfNeeded();
    return this.find(".grid svg").evaluate(
      (picture, [file, rank, right, below]) => {
        const label = (kind, text) =>
          [...picture.querySelectorAll(`.axis ${kind}`)].find((one) => one.textContent === text);
        const across = Number(label(":not(.rank)", file).getAttribute("x")) + right * 40;
        const down = Number(label(".rank", rank).getAttribute("y")) + below * 40;
        const { x, y } = new DOMPoint(across, down).matrixTransform(picture.getScreenCTM());
        return [x, y];
      },
      [String(x), String(y), right, below],
    );
  }

  /** Returns the screen position of the triangle in this column and row, counting from 1. */
  async triangle(column, row) {
    await this.find(".grid").scrollIntoViewIfNeeded();
    return this.find(".empty-cells").evaluate(
      (cells, [across, down]) => {
        const box = cells.getBBox();
        const { x, y } = new DOMPoint(box.x + across, box.y + down).matrixTransform(cells.getScreenCTM());
        return [x, y];
      },
      [column * 20, (row - 0.5) * 20 * Math.sqrt(3)],
    );
  }

  /** Does the same on a grid of squares that has no labels. Its first row and column lie before the drawing's. */
  async cell(column, row) {
    await this.find(".grid").scrollIntoViewIfNeeded();
    return this.find(".empty-cells").evaluate(
      (cells, [across, down]) => {
        const { x, y } = new DOMPoint(across, down).matrixTransform(cells.getScreenCTM());
        return [x, y];
      },
      [column * 40, row * 40],
    );
  }

  async download(name) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(name)]);
    return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
  }

  async drop(name, bytes) {
    const dataTransfer = await this.page.evaluateHandle(
      ([name, bytes]) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([new Uint8Array(bytes)], name));
        return transfer;
      },
      [name, [...bytes]],
    );
    await this.box.dispatchEvent("drop", { dataTransfer });
    await this.find(".curl").filter({ hasText: "@./" }).waitFor();
    await this.settled();
  }

  async click(point) {
    await this.page.mouse.click(...point);
    await this.settled();
  }
}
