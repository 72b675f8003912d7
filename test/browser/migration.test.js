// The playground of release 0.1.0 wrote release-0.1.0.json. People hold such links and work, so never change it.
import { readFileSync } from "node:fs";
import t from "tap";
import { readLink } from "../../dist/web/link.js";
import { startPlayground } from "./support.js";

const { open, base } = await startPlayground(t);
const { links, ...stored } = JSON.parse(readFileSync(new URL("release-0.1.0.json", import.meta.url), "utf8"));
const shown = async (ui) => readLink(new URL(await ui.read(".link")).hash);

t.test("each link opens whole, on the tab where it belongs", async (t) => {
  for (const [name, changes, said] of [
    ["board", { puzzle: "leaper" }, /covers? this board/],
    ["numbrix", { puzzle: "numbers" }, /One solution for the \(0,1\) wazir/],
    ["closed", { puzzle: "numbers", search: "tour", closed: true }, /solutions? for the \(0,1\) wazir/],
    ["set", { puzzle: "numbers" }, /Hidato with/],
    ["shape", { puzzle: "polyiamond" }, /A polyiamond with/],
    ["tray", { puzzle: "tiling" }, /A tray of 10 triangles/],
    ["count", { puzzle: "tiling" }, /distinct tiling/],
  ]) {
    const ui = await open(t, `${base}/${links[name]}`);
    t.strictSame({ ...(await shown(ui)), isOld: true }, { ...readLink(links[name]), ...changes }, name);
    t.match(await ui.read(".answer-card"), said, name);
  }
});

for (const area of ["localStorage", "sessionStorage"]) {
  t.test(`every step in ${area} is reached by Undo, on the tab where it belongs`, async (t) => {
    const ui = await open(t);
    await ui.page.evaluate(
      ([name, items]) => {
        for (const each of [localStorage, sessionStorage]) each.clear();
        Object.assign(window[name], items);
      },
      [area, stored[area]],
    );
    await ui.reload();
    const textsOf = async (tab) => {
      await ui.tab(tab);
      const texts = [await ui.text()];
      while (await ui.button("Undo").isEnabled()) {
        await ui.press("Undo");
        texts.unshift(await ui.text());
      }
      return texts;
    };
    const { steps, at } = JSON.parse(stored[area]["gridwalk.v1.leaper"]);
    await ui.tab("Numbers");
    t.hasStrict(await shown(ui), { text: steps[at].text, piece: "king", seed: 7, title: "Week 1" });
    if (area === "localStorage")
      t.ok(await ui.button("Bring it back").isVisible(), "a displaced puzzle is offered here");
    for (const [puzzle, tabs, belongsOnSecond] of [
      ["leaper", ["Leaper", "Numbers"], (step) => step.text.includes("_")],
      ["polyiamond", ["Polyiamond", "Tiling"], (step) => step.text.includes("?")],
      ["descent", ["Descent"], () => false],
    ]) {
      const old = JSON.parse(stored[area][`gridwalk.v1.${puzzle}`]).steps;
      for (const [index, tab] of tabs.entries()) {
        const own = old.filter((step) => Number(belongsOnSecond(step)) === index);
        t.strictSame(
          await textsOf(tab),
          own.map(({ text }) => text),
          tab,
        );
      }
    }
  });
}
