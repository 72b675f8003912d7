import t from "tap";
import { readLink, writeLink } from "../../dist/web/link.js";
import { phone, startPlayground } from "./support.js";

const { open, openAt, send, base } = await startPlayground(t);
const NUMBRIX = { puzzle: "numbers", text: "1 _ _\n4 _ _\n_ _ _\n", piece: "wazir" };

async function write(ui, x, y, digits) {
  await ui.click(await ui.square(x, y));
  await ui.page.keyboard.type(digits);
  await ui.page.keyboard.press("Enter");
  await ui.settled();
}

t.test("clues are typed or pasted, and have no solution, one or several", async (t) => {
  const ui = await openAt(t, { ...NUMBRIX, text: "###\n###\n###" });
  await ui.field("Type clues").check();
  const solveWith = async (...entry) => {
    await write(ui, ...entry);
    await ui.press("Solve");
    return ui.read(".status");
  };
  t.match(await solveWith(1, 1, "1"), "Several solutions for the");
  await ui.press("Check");
  t.ok((await ui.find(".marker").filter({ hasText: "?" }).count()) > 0);
  t.match(await solveWith(1, 2, "4"), "One solution for the");
  t.same((await ui.text()).match(/\S+/g).join(""), "1__4_____");
  t.match(await solveWith(3, 3, "2"), "No solution for the");
  t.equal(await ui.find(".headline.yes").count(), 0);

  await ui.unfold("Puzzle or answer");
  await ui.panel.getByLabel("Picture of").selectOption("answer");
  await ui.press("Download SVG");
  await ui.toast().filter({ hasText: "The puzzle has no answer" }).waitFor();

  await ui.type("1 _ _\n_ 2 _\n_ _ 9");
  await ui.press("Solve");
  await ui.press("Try it as Hidato");
  t.match(await ui.read(".status"), "Several solutions for the king");
});

t.test("clues typed on a size or a FEN make a numbered grid, and every number keeps its place", async (t) => {
  const ui = await openAt(t, { ...NUMBRIX, text: "3x3", attempt: [[3, 3, 3]] });
  await ui.field("Type clues").check();
  await write(ui, "a", 3, "1");
  t.same([await ui.text(), await ui.read(".headline")], ["1 _ _\n_ _ _\n_ _ _\n", "Numbrix with 1 clue"]);
  await ui.press("Solve");
  t.match(await ui.read(".status"), "Several solutions");
  await write(ui, 1, 2, "6");
  t.equal(await ui.text(), "1 _ _\n6 _ _\n_ _ _\n");
  t.strictSame(readLink(new URL(await ui.read(".link")).hash).attempt, [[3, 1, 3]]);

  await ui.type("k2/1*1/3 w");
  await ui.click(await ui.square("a", 3));
  for (const key of ["2", "ArrowRight", "3", "Enter"]) {
    await ui.page.keyboard.press(key);
    await ui.settled();
  }
  const text = await ui.text();
  t.equal(text, "2 3 _\n_ * _\n_ _ _\n");
  t.match(await ui.toast().textContent(), "pieces");
  await ui.tab("Leaper");
  await ui.type(text);
  await ui.press("Compare pieces");
  t.same([await ui.read(".verdict .headline"), await ui.find("tbody tr").count()], ["This is a number puzzle", 12]);
});

t.test("one's own numbers are kept apart from the clues, checked, and finished by hints", async (t) => {
  const ui = await openAt(t, NUMBRIX);
  await write(ui, 1, 1, "7");
  await write(ui, 2, 1, "2");
  await write(ui, 3, 1, "4");
  t.same([await ui.text(), await ui.find(".own").allTextContents()], [NUMBRIX.text, ["2"]]);
  t.same(await ui.find(".obstacle").allTextContents(), ["4", "4"], "a repeated number is marked");
  await ui.reload();
  t.equal(await (await open(t, await ui.read(".link"))).read(".verdict"), await ui.read(".verdict"));
  await ui.press("Check");
  t.match(await ui.read(".status"), "1 mistake4 is on the wrong square.");
  await ui.press("Rub it out");
  t.match(await ui.read(".status"), /No mistake so far.*easy/);
  await ui.click(await ui.square(2, 1));
  await ui.page.keyboard.press("Delete");
  t.equal(await ui.find(".own").count(), 0);
  for (let left = 7; left > 0; left--) {
    await ui.press("Hint");
    await ui.press("Write it in");
  }
  await ui.press("Check");
  t.match(await ui.read(".status"), "Solved");
  t.equal((await ui.find(".marker").allTextContents()).join(""), "129438567");
});

t.test("a hint names squares as the grid does, whichever way the board counts its rows", async (t) => {
  const text = JSON.stringify({
    board: "b2 c2 d2 b3 c3 d3 b4 c4 d4",
    clues: [
      [2, 4, 1],
      [2, 3, 4],
    ],
  });
  const ui = await openAt(t, { ...NUMBRIX, text });
  await ui.press("Hint");
  t.match(await ui.read(".status"), /Where does 2 go.*c4/);
  await ui.press("Write it in");
  await ui.press("Check");
  t.match(await ui.read(".status"), "No mistake so far");
});

t.test("a board comes from the leaper tab with the piece that was shown, and without its start", async (t) => {
  const ui = await openAt(t, { puzzle: "leaper", text: "9x9", from: "3,3" });
  t.equal(await ui.read(".chips [aria-pressed=true]"), "(0,1) wazir");
  await ui.press("Set a number puzzle on it");
  await ui.press("Set a puzzle");
  t.match(await ui.read(".verdict"), "Numbrix with");
  await ui.press("Solve");
  t.match(await ui.read(".status"), "One solution for the (0,1) wazir");
  t.notMatch(await ui.read(".curl"), "from=");

  const text = await ui.text();
  await ui.tab("Leaper");
  await ui.type(text);
  t.same([await ui.read(".headline"), await ui.find(".headline.yes").count()], ["This is a number puzzle", 0]);
});

t.test("a slow puzzle shows its progress, and is stopped", async (t) => {
  const ui = await openAt(t, { puzzle: "numbers", text: "6x6" });
  await ui.page.clock.install();
  await ui.page.route("**/clues?*", () => undefined);
  await Promise.all([ui.page.waitForRequest("**/clues?*"), ui.button("Set a puzzle").click()]);
  await ui.page.clock.runFor(20_000);
  t.match(await ui.read(".making"), "Making a puzzle");
  await Promise.all([ui.page.waitForEvent("requestfailed"), ui.press("Stop")]);
  t.same([await ui.text(), await ui.read(".making")], ["6x6", ""]);
});

t.test("a booklet has the puzzles that were asked for", async (t) => {
  const ui = await openAt(t, { puzzle: "numbers", text: "5x5", piece: "king" });
  await ui.field("Seed").fill("7");
  await ui.field("Puzzles").fill("3");
  const [request, { name, bytes }] = await Promise.all([
    ui.page.waitForRequest("**/batch?*"),
    ui.download("Download a booklet"),
  ]);
  t.same([name, bytes.toString("latin1", 0, 4)], ["booklet.pdf", "%PDF"]);
  t.match(
    request
      .postData()
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).options),
    [7, 8, 9].map((seed) => ({ seed, leap: ["king"] })),
  );
});

t.test("on a phone a seed shows all its digits, and the board holds still while a clue is typed", async (t) => {
  const text = `4${" _".repeat(6)}\n${"_ _ _ _ _ _ _\n".repeat(6)}`;
  const ui = await openAt(t, { ...NUMBRIX, text, seed: 888_888 }, { ...phone, viewport: { width: 390, height: 800 } });
  await ui.field("Type clues").check();
  const place = await ui.square(3, 3);
  await ui.page.touchscreen.tap(...place);
  for (const key of ["4", "8", "Enter"]) {
    await ui.page.keyboard.press(key);
    await ui.settled();
    t.same([await ui.status(), await ui.square(3, 3)], ["answered", place], key);
  }
  t.match(await ui.text(), "48");
  await ui.unfold("Set a puzzle");
  t.ok(await ui.field("Seed").evaluate((field) => field.scrollWidth <= field.clientWidth && field.clientWidth > 100));
});

t.test("a puzzle is set from a seed and a level, and is downloaded and printed with a title and a scale", async (t) => {
  const ui = await open(t);
  await ui.tab("Numbers");
  await ui.type("5x5");
  await ui.field("Seed").fill("7");
  await ui.panel.getByLabel("Level").selectOption("hard");
  await ui.press("Set a puzzle");
  const { text } = await send("/leaper/clues?leap=king&seed=7&level=hard&format=text", "#####\n".repeat(5));
  t.same((await ui.text()).match(/\S+/g), text.match(/\S+/g));

  await ui.unfold("Puzzle or answer");
  await ui.type("Week <1>", ui.field("Title"));
  await ui.type("12", ui.field("Side of a cell, in mm"));
  const numbersIn = ({ bytes }) => String(bytes).match(/>\d+<\/text>/g).length;
  const puzzle = await ui.download("Download SVG");
  t.match(String(puzzle.bytes), /^<svg[^>]* width="[\d.]+mm".*>Week &#60;1&#62;</s);
  t.same([puzzle.name, numbersIn(puzzle)], ["tour-puzzle.svg", text.match(/\d+/g).length]);
  await ui.panel.getByLabel("Picture of").selectOption("answer");
  const answer = await ui.download("Download SVG");
  t.same([answer.name, numbersIn(answer)], ["tour-answer.svg", 25]);

  const [viewer, pdf] = await Promise.all([
    ui.page.waitForEvent("popup"),
    ui.page.waitForResponse((reply) => reply.headers()["content-type"] === "application/pdf"),
    ui.press("Print"),
  ]);
  t.match(pdf.url(), "scale=12");
  await ui.toast().filter({ hasText: "actual size" }).waitFor();
  await viewer.close();

  const link = await ui.read(".link");
  t.match(link, "#v3.");
  await ui.reload();
  for (const page of [ui, await open(t, link)])
    t.same([await page.field("Title").inputValue(), await page.field("Seed").inputValue()], ["Week <1>", "7"]);
  await ui.example("An empty board");
  t.equal(await ui.field("Title").inputValue(), "", "a title does not pass to another puzzle");
});

t.test("the kind of puzzle and the tool outlast Clear and a paste", async (t) => {
  const ui = await open(t);
  await ui.tab("Numbers");
  await ui.press("Clear");
  await ui.type(NUMBRIX.text);
  t.equal(await ui.read(".headline"), "Hidato with 2 clues");
  await write(ui, 2, 1, "2");
  t.same([await ui.text(), await ui.find(".own").allTextContents()], [NUMBRIX.text, ["2"]]);
});

t.test("Delete on an empty square is no edit", async (t) => {
  const ui = await openAt(t, { ...NUMBRIX, text: "3x3" });
  const link = await ui.read(".link");
  for (const tool of ["Solve it", "Type clues"]) {
    await ui.field(tool).check();
    await ui.click(await ui.square("b", 2));
    await ui.page.keyboard.press("Delete");
    t.equal(await ui.read(".link"), link, tool);
  }
});

t.test("the focus goes back to Hint once its number is written in", async (t) => {
  const ui = await openAt(t, { ...NUMBRIX, piece: "0,1" });
  t.match(await ui.read("#rule"), "one wazir move");
  await ui.press("Hint");
  await ui.press("Write it in");
  t.equal(await ui.read(":focus"), "Hint");
});

t.test("a puzzle with no solution is not downloaded as its answer, and a failure goes with its piece", async (t) => {
  const ui = await openAt(t, { ...NUMBRIX, piece: "knight", search: "tour" });
  t.equal((await ui.download("Download SVG")).name, "tour-puzzle.svg");
  await ui.unfold("Set a puzzle");
  await ui.press("Set a puzzle");
  t.match(await ui.read(".making"), "There is no puzzle");
  await ui.press("Hidato");
  t.equal(await ui.read(".making"), "");
});

t.test("a displaced attempt is kept beside the same puzzle without it", async (t) => {
  const ui = await openAt(t, { ...NUMBRIX, attempt: [[2, 1, 2]] });
  for (const [saved, said] of [
    [NUMBRIX, "7 of them empty"],
    [{ ...NUMBRIX, text: "4x4" }, "16 squares"],
  ]) {
    await ui.page.goto(`${base}/${writeLink(saved)}`);
    await ui.find(".verdict").filter({ hasText: said }).waitFor();
  }
  await ui.press("Bring back the last");
  await ui.press("Bring it back");
  t.same(await ui.find(".own").allTextContents(), ["2"]);
});
