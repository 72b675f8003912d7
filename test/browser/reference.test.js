import { execFile } from "node:child_process";
import { promisify } from "node:util";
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
    t.notMatch(await response.text(), '"problem":');
    await block.locator(".opblock-summary-control").click();
  }

  const descent = page.locator(".opblock", { has: page.locator('[data-path="/descent"]') });
  await descent.locator(".opblock-summary-control").click();
  await descent.getByLabel("Request content type").selectOption("text/plain");
  await descent.locator("textarea").fill("/  \\\n /\\\n \\/\n\\  \\\n");
  await descent.getByRole("button", { name: "Execute" }).click();
  const line = await descent.locator(".curl-command pre", { hasText: "Content-Type: text/plain" }).textContent();
  t.match(JSON.parse((await promisify(execFile)("bash", ["-c", line])).stdout), { face: 4, route: "/_" });

  const batch = page.locator(".opblock", { has: page.locator('[data-path="/batch"]') });
  await batch.locator(".opblock-summary-control").click();
  const lines = ["3x4", "5x6"].map((body) => `${JSON.stringify({ operation: "leaper", body })}\n`).join("");
  await batch.getByLabel("Request content type").selectOption("text/plain");
  await batch.locator("textarea").fill(lines);
  await batch.getByRole("button", { name: "Execute" }).click();
  const replies = batch.locator(".live-responses-table");
  await replies.getByText('"squareCount":30').waitFor();
  t.notMatch(await replies.textContent(), "can't parse JSON");
  await batch.getByLabel("Request content type").selectOption("application/x-ndjson");
  const file = { name: "it's.ndjson", mimeType: "text/plain", buffer: Buffer.from(lines.replace("5x6", "7x6")) };
  await batch.locator("input[type=file]").setInputFiles(file);
  await batch.getByRole("button", { name: "Execute" }).click();
  await replies.getByText('"squareCount":42').waitFor();
  t.match(await batch.locator(".curl-command pre").textContent(), "--data-binary '@./it'");
  await batch.getByLabel("Request content type").selectOption("text/plain");
  const shown = await batch.locator("textarea").inputValue();
  const [request] = await Promise.all([
    page.waitForRequest("**/batch*"),
    batch.getByRole("button", { name: "Execute" }).click(),
  ]);
  t.equal(request.postData(), shown, "after a file, the text that is shown is sent");

  t.match(await page.locator("meta[name=viewport]").getAttribute("content"), "width=device-width");
  t.strictSame(
    urls.filter((url) => !url.startsWith(home) && !url.startsWith("data:")),
    [],
  );
});
