import t from "tap";
import { startPlayground } from "./support.js";

const { open, send } = await startPlayground(t);
const field = (ui, label) => ui.panel.getByLabel(label, { exact: true });
const unfold = (ui, summary) => ui.find("summary").filter({ hasText: summary }).click();

t.test("numbers are typed or pasted, and have no solution, one or several", async (t) => {
  const ui = await open(t);
  await ui.type("###\n###\n###");
  await ui.type("wazir", field(ui, "Any piece"));
  await field(ui, "Type numbers").check();
  const solveWith = async (x, y, number) => {
    await ui.click(await ui.square(x, y));
    await ui.type(number, ui.find(".number input"));
    await ui.press("Solve or check");
    return ui.read(".status");
  };
  t.match(await solveWith(1, 1, "1"), "Several solutions for the");
  t.match(await solveWith(1, 2, "4"), "One solution for the");
  t.same((await ui.text()).match(/\S+/g).join(""), "1__4_____");
  t.match(await solveWith(3, 3, "2"), "No solution for the");

  t.equal(await ui.find(".caption .hint").innerText(), "Press a square, and type its number.");

  await ui.type("", field(ui, "Any piece"));
  await ui.type("1 _ _ _\n_ _ _ _\n_ _ _ _\n16 _ _ _");
  t.match(await ui.read("#reach"), "knight", "the piece that would solve it is the one described");
  await ui.type("1 _ _\n_ 2 _\n_ _ 9");
  await ui.type("wazir", field(ui, "Any piece"));
  await ui.press("Solve or check");
  await ui.press("Hidato");
  t.match(await ui.read(".status"), "Several solutions for the king");
});

t.test("a puzzle is set from a seed and a level, and is downloaded and printed with a title and a scale", async (t) => {
  const ui = await open(t);
  await ui.type("5x5");
  await unfold(ui, "Set a puzzle");
  await field(ui, "Seed").fill("7");
  await ui.panel.getByLabel("Level").selectOption("hard");
  await ui.press("Set a puzzle");
  await ui.button("Solve or check").waitFor();
  await ui.settled();
  const { text } = await send("/leaper/clues?leap=knight&seed=7&level=hard&format=text", "#####\n".repeat(5));
  t.same((await ui.text()).match(/\S+/g), text.match(/\S+/g));

  await unfold(ui, "Puzzle or answer");
  await ui.type("Week <1>", field(ui, "Title"));
  await ui.type("12", field(ui, "Side of a cell, in mm"));
  const numbersIn = ({ bytes }) => String(bytes).match(/>\d+<\/text>/g).length;
  const puzzle = await ui.download("Download SVG");
  t.match(String(puzzle.bytes), /^<svg[^>]* width="[\d.]+mm".*>Week &#60;1&#62;</s);
  t.same([puzzle.name, numbersIn(puzzle)], ["tour-puzzle.svg", text.match(/\d+/g).length]);
  await ui.panel.getByLabel("Picture of").selectOption("answer");
  const answer = await ui.download("Download SVG");
  t.same([answer.name, numbersIn(answer)], ["tour-answer.svg", 25]);

  await ui.page.evaluate(() => (window.print = () => undefined));
  await ui.press("Print");
  await ui.page.locator("#printed").waitFor({ state: "attached" });
  await ui.page.emulateMedia({ media: "print" });
  const millimetres = Number(/width="([\d.]+)mm"/.exec(answer.bytes)[1]);
  t.ok(Math.abs((await ui.page.locator("#printed").boundingBox()).width - (millimetres * 96) / 25.4) < 1);
  t.notOk(await ui.panel.isVisible(), "only the picture is printed");

  const link = await ui.read(".link");
  t.match(link, "#v2.");
  await ui.page.emulateMedia({ media: "screen" });
  await ui.reload();
  for (const page of [ui, await open(t, link)])
    t.same([await field(page, "Title").inputValue(), await field(page, "Seed").inputValue()], ["Week <1>", "7"]);
  await ui.example("Chessboard (FEN)");
  t.equal(await field(ui, "Title").inputValue(), "", "a title does not pass to another puzzle");
});

t.test("a directed piece has arrows, and a board is mended at a press", async (t) => {
  const ui = await open(t);
  await ui.type("3/3/3");
  await ui.type("fW", field(ui, "Any piece"));
  t.match(await ui.read("#reach"), "An arrow is a move");
  t.equal((await ui.find(".arrows").getAttribute("d")).match(/M/g).length, 2 * 6, "each has a shaft and a head");

  await ui.type("knight", field(ui, "Any piece"));
  await ui.press("Mend the board");
  t.match(await ui.read(".status"), "No squares within the board's rectangle");
  await ui.type("*8*/10/10/2**2**2/1***2***1/2**2**2/10/10/*8*");
  await ui.type("zebra", field(ui, "Any piece"));
  await ui.press("Mend the board");
  t.match(await ui.read(".status"), /With 2 more squares, the .*zebra covers/);
  t.equal(await ui.find(".added").count(), 1);
  await ui.press("Add them");
  t.match(await ui.read(".verdict"), "74 squares");
  t.match(await ui.read("#reach"), "reaches every square");
});

t.test("shapes are chosen, triangles may stay empty, and pieces are pinned", async (t) => {
  const ui = await open(t);
  await ui.tab("Polyiamond");
  await ui.type("*****\n*****\n");
  await ui.panel.getByLabel("Tile it with").selectOption("none");
  await field(ui, "Copies of the triamond").selectOption("3");
  await ui.settled();
  t.match(await ui.read(".balance"), "1 triangle spare.");
  await field(ui, "May stay empty").check();
  await ui.click(await ui.triangle(1 + 2, 1 + 1));
  t.equal(await ui.text(), "?****\n*****\n");
  await ui.press("Count the tilings");
  const { json } = await send("/polyiamond/tile?pieces=triamond:3&count=true", await ui.text());
  t.match(await ui.read(".status"), `${json.tilingCount} in all`);

  await field(ui, "Pin a piece").check();
  await ui.click(await ui.triangle(5 + 2, 1 + 1));
  t.equal((await ui.text()).match(/1/g).length, 3);
  t.equal(await ui.find(".pinned").count(), 1);
  await ui.click(await ui.triangle(5 + 2, 1 + 1));
  t.equal(await ui.text(), "?****\n*****\n", "a second press frees it");
});

t.test("a mountain shows its seed and steps, is made again from them, and stays hidden", async (t) => {
  const ui = await open(t);
  await ui.tab("Descent");
  await ui.press("Random mountain");
  await ui.find(".overhead").waitFor();
  await ui.settled();
  const [seed, steps] = [await field(ui, "Seed").inputValue(), await field(ui, "Steps").inputValue()];
  const other = await open(t);
  await other.tab("Descent");
  await field(other, "Seed").fill(seed);
  await field(other, "Steps").fill(steps);
  await other.press("Make it");
  await other.find(".overhead").waitFor();
  t.equal(await other.text(), await ui.text());
  t.equal((await ui.download("Download SVG")).name, "mountain-puzzle.svg");

  const later = await open(t, undefined, { context: ui.page.context() });
  await later.tab("Descent");
  t.equal(await later.read(".headline"), await ui.read(".headline"));
  await later.press("Show the answer");
  t.equal((await later.download("Download SVG")).name, "descent-answer.svg");
  await unfold(later, "Puzzle or answer");
  await later.panel.getByLabel("Picture of").selectOption("answer");
  await later.press("Random mountain");
  await later.find(".overhead").waitFor();
  await later.settled();
  t.equal((await later.download("Download SVG")).name, "mountain-puzzle.svg");
});
