import t from "tap";
import { startPlayground } from "./support.js";

const { open } = await startPlayground(t);

t.test("a directed piece has arrows, and a board is mended at a press", async (t) => {
  const ui = await open(t);
  await ui.type("3/3/3");
  await ui.type("fW", ui.field("Any piece"));
  t.match(await ui.read("#reach"), "An arrow is a move");
  t.equal((await ui.find(".arrows").getAttribute("d")).match(/M/g).length, 2 * 6, "each has a shaft and a head");

  await ui.type("knight", ui.field("Any piece"));
  await ui.press("Mend the board");
  t.match(await ui.read(".status"), "No squares within the board's rectangle");
  await ui.type("*8*/10/10/2**2**2/1***2***1/2**2**2/10/10/*8*");
  await ui.type("zebra", ui.field("Any piece"));
  await ui.press("Mend the board");
  t.match(await ui.read(".status"), /With 2 more squares, the .*zebra covers/);
  t.equal(await ui.find(".added").count(), 1);
  await ui.press("Add them");
  t.match(await ui.read(".verdict"), "74 squares");
  t.match(await ui.read("#reach"), "reaches every square");
});

t.test("a mountain shows its seed and steps, is made again from them, and stays hidden", async (t) => {
  const ui = await open(t);
  await ui.tab("Descent");
  await ui.press("Random mountain");
  await ui.find(".overhead").waitFor();
  await ui.settled();
  const [seed, steps] = [await ui.field("Seed").inputValue(), await ui.field("Steps").inputValue()];
  t.equal(steps, "6", "as in the command");
  const other = await open(t);
  await other.tab("Descent");
  await other.field("Seed").fill(seed);
  await other.field("Steps").fill(steps);
  await other.press("Make it");
  await other.find(".overhead").waitFor();
  t.equal(await other.text(), await ui.text());
  t.equal((await ui.download("Download SVG")).name, "mountain-puzzle.svg");

  const later = await open(t, undefined, { context: ui.page.context() });
  await later.tab("Descent");
  t.equal(await later.read(".headline"), await ui.read(".headline"));
  await later.press("Show the answer");
  t.equal((await later.download("Download SVG")).name, "descent-answer.svg");
  await later.unfold("Puzzle or answer");
  await later.panel.getByLabel("Picture of").selectOption("answer");
  await later.type("Week 1", later.field("Title"));
  await later.press("Random mountain");
  await later.find(".overhead").waitFor();
  await later.settled();
  t.equal((await later.download("Download SVG")).name, "mountain-puzzle.svg");
  t.equal(await later.field("Title").inputValue(), "");
});
