import t from "tap";
import { startApp } from "../support/app.js";
import { launchChromium } from "./support.js";

t.test("/docs loads nothing from elsewhere, and its examples work as they stand", async (t) => {
  const browser = await launchChromium();
  t.teardown(() => browser.close());
  const { base, send } = await startApp(t);
  const page = await browser.newPage();
  const urls = [];
  page.on("request", (request) => urls.push(request.url()));
  await page.goto(`${base}/docs`);

  for (const path of Object.keys((await send("/openapi.json")).json.paths)) {
    const block = page.locator(".opblock", { has: page.locator(`[data-path="${path}"]`) });
    await block.locator(".opblock-summary-control").click();
    await block.getByRole("button", { name: "Try it out" }).click();
    const [response] = await Promise.all([
      page.waitForResponse((reply) => new URL(reply.url()).pathname === path),
      block.getByRole("button", { name: "Execute" }).click(),
    ]);
    t.equal(response.status(), 200, response.url());
  }
  t.strictSame(
    urls.filter((url) => !url.startsWith(base) && !url.startsWith("data:")),
    [],
  );
});
