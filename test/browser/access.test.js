import axe from "axe-core";
import t from "tap";
import { startPlayground, tabs } from "./support.js";

const { open, base } = await startPlayground(t);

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
    await ui.press("Find a tiling");
    t.same(await violations(ui), [], "a tiling");
    await ui.tab("Numbers");
    await ui.unfold("Set a puzzle");
    await ui.press("Hint");
    t.same(await violations(ui), [], "a hint");
    await ui.tab("Descent");
    await ui.press("Hide the answer");
    t.same(await violations(ui), [], "a hidden answer");
    await ui.type("/\\\n\\o");
    t.same(await violations(ui), [], "an error");
    await ui.tab("Leaper");
    for (const job of ["Compare pieces", "Find a tour"]) {
      await ui.press(job);
      t.same(await violations(ui), [], job);
    }
    await ui.type("xo\nox");
    t.same(await violations(ui), [], "signs");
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
  // The focus passes the API reference, Examples, Undo, Redo and Clear before it reaches the drawing.
  const clearAndEnter = "Tab Tab Tab Tab Tab Enter Tab";
  await keys(`Tab ${clearAndEnter} Space Shift+ArrowRight ArrowDown Enter`);
  t.equal(await ui.text(), "##\n.#\n");
  t.equal(await ui.read(".grid .visually-hidden"), "(2,2), on, 2 moves");
  await keys("Control+z");
  t.equal(await ui.text(), "##\n");
  await ui.panel.getByLabel("Set the start").check();
  await ui.find(".grid").focus();
  await keys("ArrowUp Shift+ArrowRight Shift+ArrowLeft ArrowRight ArrowLeft Space");
  t.equal(await ui.text(), "##\n", "nothing draws while the start is being set");
  t.match(await ui.read("#reach"), "From (2,1)");

  await ui.page.getByRole("tab", { selected: true }).focus();
  await keys(`ArrowRight ${clearAndEnter} ArrowRight Space`);
  t.equal(await ui.text(), ".*\n");
  t.equal(await ui.read(".grid .visually-hidden"), "Row 1, column 2, pointing down, on, in piece 1");

  await ui.page.getByRole("tab", { selected: true }).focus();
  await keys(`ArrowRight ${clearAndEnter} Tab Enter Enter Shift+Tab Shift+Tab Space`);
  t.equal(await ui.text(), "/\n \\\n  /\\\n  \\/\n", "the focus outlasts each answer");

  await ui.page.getByRole("tab", { selected: true }).focus();
  await keys("ArrowRight Tab Tab Tab Tab Tab Tab 1 1");
  t.equal(await ui.read(".grid .visually-hidden"), "(1,1), on, your number 11");
});
