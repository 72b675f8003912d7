import { setTimeout as sleep } from "node:timers/promises";
import t from "tap";
import { phone, startPlayground, tabs } from "./support.js";

const { open, base } = await startPlayground(t);

async function fingers({ page }) {
  const session = await page.context().newCDPSession(page);
  const send = (type, ...points) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
  /** Each finger is given as a pair of points, [from, to]. */
  return async (paths, restMs = 0) => {
    await send("touchStart", ...paths.map(([from]) => from));
    await sleep(restMs);
    for (let step = 1; step <= 8; step++) {
      await send("touchMove", ...paths.map(([from, to]) => from.map((at, i) => at + ((to[i] - at) * step) / 8)));
    }
    await send("touchEnd");
  };
}

t.test("every tab fits, with its verdict on the first screen", async (t) => {
  const ui = await open(t, base, phone);
  await ui.press("Compare pieces");
  t.ok((await ui.find(".grid").boundingBox()).y >= 0, "a search shows the drawing");
  await ui.page.evaluate(() => scrollTo(0, 0));
  for (const tab of tabs) {
    await ui.tab(tab);
    t.equal(await ui.page.evaluate(() => document.documentElement.scrollWidth), phone.viewport.width, tab);
    const { y, height } = await ui.find(".verdict").boundingBox();
    t.ok(y > 0 && y + height < phone.viewport.height, tab);
  }
  await ui.tab("Descent");
  await ui.button("SE step 2 is steep").tap();
  await ui.settled();
  t.match(await ui.read(".verdict"), "6 steps, 3 of them steep");
  await ui.example("A long ridge");
  t.ok((await ui.button("NW step 9 is steep").boundingBox()).width >= 24);
});

t.test("a tap draws, and so does a drag after a long press, on a grid that holds still", async (t) => {
  const ui = await open(t, base, phone);
  await ui.press("Clear");
  const corner = await ui.square(9, 9);
  await ui.page.touchscreen.tap(...(await ui.square(3, 1)));
  await ui.find(".verdict").filter({ hasText: "1 square" }).waitFor();
  await (
    await fingers(ui)
  )([[await ui.square(1, 4), await ui.square(1, 1)]], 900);
  await ui.find(".verdict").filter({ hasText: "5 squares" }).waitFor();
  t.equal(await ui.text(), "#.#\n#..\n#..\n#..\n");
  t.equal(await ui.page.evaluate(() => scrollY), 0);
  t.same(await ui.square(9, 9), corner);
  await ui.page.route("**/leaper?*", (route) => route.abort());
  await ui.page.touchscreen.tap(...corner);
  await ui.button("Try again").waitFor();
  t.same(await ui.square(9, 9), corner, "also when the service fails");
  await ui.button("Zoom out for more room").tap();
  t.notSame(await ui.square(9, 9), corner);
});

t.test("a swipe scrolls and a pinch zooms, and neither draws", async (t) => {
  const ui = await open(t, base, phone);
  const text = await ui.text();
  const move = await fingers(ui);
  await move([[await ui.square(2, 5), await ui.square(8, 5)]]);
  await move([[await ui.square(5, 8), await ui.square(5, 2)]]);
  await ui.page.waitForFunction(() => scrollY > 0);
  await ui.page.evaluate(() => scrollTo(0, 0));
  await move([
    [await ui.square(4, 5), await ui.square(1, 5)],
    [await ui.square(6, 5), await ui.square(9, 5)],
  ]);
  await ui.page.waitForFunction(() => visualViewport.scale > 1);
  t.same([await ui.text(), await ui.button("Undo").isDisabled()], [text, true]);
});

t.test("an error stands beside its text, columns keep apart, and a message leaves the downloads clear", async (t) => {
  const ui = await open(t, base, phone);
  await ui.press("Compare pieces");
  const gaps = await ui.find("thead th").evaluateAll((headings) => {
    const boxes = headings.map((heading) => {
      const range = new Range();
      range.selectNodeContents(heading);
      return range.getBoundingClientRect();
    });
    return boxes.slice(1).map(({ left }, i) => left - boxes[i].right);
  });
  t.ok(Math.min(...gaps) >= 6);
  await ui.download("Download SVG");
  const toast = await ui.page.locator("#toast").boundingBox();
  t.ok(toast.y + toast.height < (await ui.button("Download SVG").boundingBox()).y);

  await ui.tab("Descent");
  await ui.type("/\\\n\\?");
  t.match(await ui.find(".problem").innerText(), '"?" does not belong');
  const problem = await ui.find(".problem").boundingBox();
  t.ok((await ui.box.boundingBox()).y - problem.y - problem.height < 30);
});
