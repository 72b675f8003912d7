import t from "tap";
import { startApp } from "../support/app.js";
import { behindPrefix } from "../support/proxy.js";
import { startPlayground, tabs } from "./support.js";

const { open, base, send } = await startPlayground(t);

t.test("GET / is the page for a browser alone", async (t) => {
  const page = await send("/", undefined, { accept: "text/html,application/xhtml+xml,*/*;q=0.8" });
  t.match(page.headers.get("content-type"), /^text\/html/);
  t.match(page.headers.get("content-security-policy"), "default-src 'none'");
  t.notMatch(page.headers.get("content-security-policy"), "unsafe");
  t.equal(page.headers.get("vary"), "Accept");
  for (const accept of ["*/*", "application/json", "text/plain, text/html;q=0.5", "image/png"]) {
    const { text, headers } = await send("/", undefined, { accept });
    t.match([text, headers.get("vary")], [/^# gridwalk/, "Accept"], accept);
  }
  for (const path of ["/nothing", "/web", "/web/", "/web/nothing.js", "/web/index.html", "/web/main.d.ts"]) {
    t.match(await send(path, undefined, { accept: "text/html" }), { status: 404, json: { code: "not_found" } }, path);
  }
  t.notMatch(Object.keys((await send("/openapi.json")).json.paths).join(" "), /\/web|\/( |$)/);
});

t.test("behind a path prefix, nothing is asked of any other address", async (t) => {
  const home = await behindPrefix(t, base);
  const ui = await open(t, home);
  for (const tab of tabs) {
    await ui.tab(tab);
    t.equal(await ui.status(), "answered");
  }
  t.match(await ui.read(".curl"), `'${home}polyiamond/tile?`);
  t.match(await ui.read(".link"), `${home}#v3.`);
  t.equal(await ui.page.getByRole("link").evaluate(({ href }) => href), `${home}docs/`);
  t.same(
    ui.urls.filter((url) => !url.startsWith(home)),
    [],
  );
});

t.test("a slow reply never overwrites a newer one", async (t) => {
  const ui = await open(t);
  await ui.tab("Descent");
  // The reply is held after it has arrived, where cancelling its request no longer stops it.
  await ui.page.evaluate(() => {
    const { text } = Blob.prototype;
    Blob.prototype.text = async function () {
      Blob.prototype.text = text;
      const body = await text.call(this);
      await new Promise((release) => (window.release = release));
      return body;
    };
  });
  await ui.box.fill("\\\n /\\\n \\/");
  await ui.page.waitForFunction(() => window.release !== undefined);
  await ui.type("  /\n/\\\n\\/");
  // The page has done all that it will with the old reply by the next frame.
  await ui.page.evaluate(() => {
    window.release();
    return new Promise(requestAnimationFrame);
  });
  t.equal(await ui.read(".headline"), "Face 2 (NE) is the easiest");
  t.equal(await ui.find(".easiest").getAttribute("aria-label"), "Face 2, NE");
});

t.test("a busy service is reported, and is asked again after Retry-After", async (t) => {
  const ui = await open(t);
  await ui.page.clock.install({ time: 0 });
  await ui.page.clock.pauseAt(60_000);
  const json = { title: "The service has no room", status: 503, code: "busy", detail: "Wait.", requestId: "1" };
  const busy = { status: 503, contentType: "application/problem+json", headers: { "retry-after": "5" }, json };
  await ui.page.route("**/leaper?*", (route) => route.fulfill(busy), { times: 1 });
  await ui.box.fill("a1 b2");
  await ui.page.clock.runFor(1000);
  await ui.settled();
  t.equal(await ui.read(".headline"), "The service is busy");
  await ui.page.clock.runFor(5000);
  await ui.find(".chips").filter({ hasText: "ferz" }).waitFor();
  t.equal(await ui.read(".headline"), "1 leaper covers this board");
});

t.test("an unreachable service is reported, and the drawing is kept for its return", async (t) => {
  const first = await startApp(t);
  const ui = await open(t, first.base);
  await ui.press("Clear");
  await first.app.close();
  await ui.click(await ui.square(1, 1));
  await ui.click(await ui.square(2, 2));
  t.equal(await ui.read(".headline"), "The service is not answering");

  await ui.page.route("**/leaper?*", (route) => route.fulfill({ status: 502, body: "Bad Gateway" }), { times: 1 });
  await ui.press("Try again");
  t.match(await ui.read(".verdict"), /not answering.*502/);

  await ui.page.route(/\/leaper/, async (route) => {
    const url = route.request().url().replace(first.base, base);
    await route.fulfill({ response: await route.fetch({ url }) });
  });
  await ui.press("Try again");
  t.equal(await ui.read(".chips"), "(1,1) ferz");
});

t.test("a service that hangs is reported, and can be tried again", async (t) => {
  const ui = await open(t);
  await ui.page.clock.install();
  await ui.page.route("**/leaper?*", () => undefined, { times: 1 });
  await Promise.all([ui.page.waitForRequest("**/leaper?*"), ui.box.fill("a1 b2")]);
  await ui.page.clock.runFor(10_000);
  t.match(await ui.read(".verdict"), /not answering.*no reply for 10 seconds/);
  await ui.press("Try again");
  t.equal(await ui.read(".chips"), "(1,1) ferz");
});

t.test("every tab's answer comes back with the service, and one opened meanwhile has its drawing", async (t) => {
  const ui = await open(t);
  const pattern = /\/(?:leaper|polyiamond|descent)(?:\/[a-z]+)?(?:\?|$)/;
  const allAnswered = () => ui.page.locator(".panel[data-state=answered]").nth(4).waitFor({ state: "attached" });
  await allAnswered();
  await ui.page.route(pattern, (route) => route.abort());
  await ui.type("a1 b2");
  await ui.field("Any piece").pressSequentially("camel", { delay: 150 });
  t.equal(await ui.field("Any piece").inputValue(), "camel", "the field stays");
  await ui.tab("Polyiamond");
  t.match(await ui.find(".cells").getAttribute("d"), /^M/);
  t.equal(await ui.find(".locked").count(), 0);
  await ui.type("***\n");
  t.equal(await ui.read(".headline"), "The service is not answering");
  await ui.page.unroute(pattern);
  await allAnswered();
  await ui.tab("Leaper");
  t.equal(await ui.read(".chips"), "(1,1) ferz");
});
