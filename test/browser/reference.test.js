import t from "tap";
import { startApp } from "../support/app.js";
import { behindPrefix } from "../support/proxy.js";
import { launchChromium } from "./support.js";

t.test("/docs loads nothing from elsewhere, and its examples work as they stand, under a path prefix", async (t) => {
  const browser = await launchChromium();
  t.teardown(() => browser.close());
  const { base, send } = await startApp(t);
  const page = await browser.newPage();
  const urls = [];
  page.on("request", (request) => urls.push(request.url()));
  const home = await behindPrefix(t, base);
  for (const address of [`${base}/docs`, `${home}docs/?from=mail`, `${home}docs`]) {
    urls.length = 0;
    await page.goto(address);
    await page.locator(".opblock").first().waitFor();
  }

  for (const path of Object.keys((await send("/openapi.json")).json.paths)) {
    const block = page.locator(".opblock", { has: page.locator(`[data-path="${path}"]`) });
    await block.locator(".opblock-summary-control").click();
    await block.getByRole("button", { name: "Try it out" }).click();
    const [response] = await Promise.all([
      page.waitForResponse((reply) => reply.url().split("?")[0] === home + path.slice(1)),
      block.getByRole("button", { name: "Execute" }).click(),
    ]);
    t.equal(response.status(), 200, response.url());
  }
  t.strictSame(
    urls.filter((url) => !url.startsWith(home) && !url.startsWith("data:")),
    [],
  );
});
