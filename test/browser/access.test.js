import axe from "axe-core";
import t from "tap";
import { phone, startPlayground } from "./support.js";

const { open, base } = await startPlayground(t);
const tabs = ["Leaper", "Polyiamond", "Descent"];

async function violations({ page }) {
  const found = await page.evaluate(async () => (await window.axe.run({ preload: false })).violations);
  return found.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id} ${target}`));
}

for (const colorScheme of ["light", "dark"]) {
  t.test(`axe finds nothing in ${colorScheme}`, async (t) => {
    const ui = await open(t, `${base}/#damaged`, { colorScheme });
    await ui.page.evaluate(axe.source);
    t.same(await violations(ui), [], "a damaged link");
    for (const tab of tabs) {
      await ui.tab(tab);
      t.same(await violations(ui), [], tab);
    }
    await ui.type("/\\\n\\o");
    t.same(await violations(ui), [], "an error");
    await ui.tab("Leaper");
    await ui.type("(0,0) (0,0) (500,1)");
    t.same(await violations(ui), [], "a warning and a picture");
  });
}

t.test("every tab is drawn on by keyboard", async (t) => {
  const ui = await open(t);
  const keys = async (names) => {
    for (const name of names.split(" ")) {
      await ui.page.keyboard.press(name);
      await ui.settled();
    }
  };
  // From the tabs: the API reference, Examples, Undo, Clear; then Download and the drawing.
  const clearAndEnter = "Tab Tab Tab Tab Enter Tab Tab";
  await keys(`Tab ${clearAndEnter} Space Shift+ArrowRight ArrowDown Enter`);
  t.equal(await ui.text(), "##\n.#\n");
  t.equal(await ui.read(".grid .unseen"), "(2,2), on, 2 moves");
  await keys("Control+z");
  t.equal(await ui.text(), "##\n");

  await ui.page.getByRole("tab", { selected: true }).focus();
  await keys(`ArrowRight ${clearAndEnter} ArrowRight Space`);
  t.equal(await ui.text(), ".*\n");
  t.equal(await ui.read(".grid .unseen"), "Row 1, column 2, pointing down, on, in piece 1");

  await ui.page.getByRole("tab", { selected: true }).focus();
  await keys(`End ${clearAndEnter} Tab Enter Enter Shift+Tab Shift+Tab Space`);
  t.equal(await ui.text(), "/\n \\\n  /\\\n  \\/\n", "the focus outlasts each answer");
});

t.test("a phone fits every tab, and draws by touch", async (t) => {
  const ui = await open(t, base, phone);
  for (const tab of tabs.toReversed()) {
    await ui.tab(tab);
    t.equal(await ui.page.evaluate(() => document.documentElement.scrollWidth), phone.viewport.width, tab);
  }
  await ui.press("Clear");
  await ui.page.touchscreen.tap(...(await ui.square(3, 1)));
  await ui.settled();
  t.equal(await ui.text(), "..#\n");

  const session = await ui.page.context().newCDPSession(ui.page);
  const touch = (type, ...points) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y]) => ({ x, y })) });
  await touch("touchStart", await ui.square(1, 4));
  await touch("touchMove", await ui.square(1, 1));
  await touch("touchEnd");
  await ui.part(".verdict").filter({ hasText: "5 squares" }).waitFor();
  t.equal(await ui.text(), "#.#\n#..\n#..\n#..\n");
  t.equal(await ui.page.evaluate(() => scrollY), 0, "a stroke does not scroll the page");

  await ui.tab("Descent");
  await ui.panel.getByRole("button", { name: "SE step 2 is steep" }).tap();
  await ui.settled();
  t.match(await ui.read(".verdict"), "6 steps, 3 of them steep");
});
