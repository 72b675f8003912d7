import { deepStrictEqual } from "node:assert";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { startApp } from "../support/app.js";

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

/** A service and a browser for a file's tests. Each page that `open` gives must end its test without a fault. */
export async function startPlayground(root) {
  const browser = await launchChromium();
  const service = await startApp(root);
  root.teardown(() => browser.close());
  const open = async (t, url = service.base, options = {}) => {
    const playground = await Playground.open(browser, url, options);
    t.teardown(async () => {
      await playground.page.context().close();
      deepStrictEqual(playground.faults, []);
    });
    return playground;
  };
  return { ...service, open };
}

/** The playground as a person sees it. Each action resolves once the page has its answer. */
export class Playground {
  /** Uncaught errors and breaches of the content security policy. */
  faults = [];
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
    this.box = this.part("textarea");
    page.on("request", (request) => this.urls.push(request.url()));
    page.on("pageerror", (error) => this.faults.push(error.message));
    page.on("console", (message) => {
      if (/Content Security Policy|Trusted/.test(message.text())) this.faults.push(message.text());
    });
  }

  part(selector) {
    return this.panel.locator(selector);
  }

  read(selector) {
    return this.part(selector).textContent();
  }

  text() {
    return this.box.inputValue();
  }

  async settled() {
    await this.page.locator("[role=tabpanel]:not([hidden])[data-state]:not([data-state=waiting])").waitFor();
    await this.part(".search[data-state=waiting]:visible").waitFor({ state: "detached" });
  }

  async reload() {
    await this.page.reload();
    await this.settled();
  }

  /** Holds the page's questions back, until the function that it returns is called. */
  async stall(pattern = /\/(?:leaper|polyiamond|descent)(?:\/[a-z]+)?(?:\?|$)/) {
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
    await this.part(".examples").selectOption({ label });
    await this.settled();
  }

  /** The middle of a square on the screen, by the labels of its column and row, or some squares right of and below it. */
  async square(x, y, right = 0, below = 0) {
    await this.part(".grid").scrollIntoViewIfNeeded();
    return this.part(".grid svg").evaluate(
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

  /** The middle of a triangle, by its column and row on the screen, from 1. */
  async triangle(column, row) {
    await this.part(".grid").scrollIntoViewIfNeeded();
    return this.part(".vacant").evaluate(
      (vacant, [across, down]) => {
        const box = vacant.getBBox();
        const { x, y } = new DOMPoint(box.x + across, box.y + down).matrixTransform(vacant.getScreenCTM());
        return [x, y];
      },
      [column * 20, (row - 0.5) * 20 * Math.sqrt(3)],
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
    await this.part(".curl").filter({ hasText: "@./" }).waitFor();
    await this.settled();
  }

  async click(point) {
    await this.page.mouse.click(...point);
    await this.settled();
  }
}
