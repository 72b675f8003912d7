import { deepStrictEqual } from "node:assert";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { startApp } from "../support/app.js";

export const phone = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

export function launchChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = ["chromium", "chromium-browser"].flatMap((name) => folders.map((folder) => join(folder, name)));
  const executablePath = process.env.CHROMIUM ?? onPath.find((path) => existsSync(path));
  if (executablePath === undefined) throw new Error("Put chromium on PATH, or its full path in CHROMIUM.");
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
    const page = await browser.newPage({ viewport: { width: 1200, height: 900 }, ...options });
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

  settled() {
    return this.page.locator("[role=tabpanel]:not([hidden])[data-state]:not([data-state=waiting])").waitFor();
  }

  async tab(name) {
    await this.page.getByRole("tab", { name }).click();
    await this.settled();
  }

  async press(name) {
    await this.panel.getByRole("button", { name, exact: true }).click();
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

  /** Where a point of the grid's picture is on the screen. */
  async onScreen(point) {
    await this.part(".grid").scrollIntoViewIfNeeded();
    return this.part(".grid svg").evaluate((picture, [across, below]) => {
      const { x, y } = new DOMPoint(across, below).matrixTransform(picture.getScreenCTM());
      return [x, y];
    }, point);
  }

  /** The middle of a square, by its column and row on the screen, from 1. */
  square(column, row) {
    return this.onScreen([column * 40 - 20, row * 40 - 20]);
  }

  triangle(x, y) {
    return this.onScreen([x * 20, (y - 0.5) * 20 * Math.sqrt(3)]);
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
