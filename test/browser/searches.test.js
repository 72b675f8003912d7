import t from "tap";
import { startPlayground } from "./support.js";

const { openAt, send } = await startPlayground(t);

t.test("a piece just typed is compared, and one in two spellings is asked for once", async (t) => {
  const ui = await openAt(t, { puzzle: "leaper", text: "8x8" });
  await ui.panel.getByLabel("Any piece").fill("2,5");
  await ui.press("Compare pieces");
  await ui.panel.getByLabel("Any piece").fill("N");
  await ui.press("Compare pieces");
  const names = await ui.find("tbody th").allTextContents();
  t.same([names[0], names.length], ["(2,5)", 13]);
  t.equal((await ui.read(".curl")).match(/piece=/g).length, 13);
  t.equal(String((await ui.download("Download SVG")).bytes).match(/>[^<]*knight[^<]*<\/text>/g).length, 1);
});

t.test("a tour is the knight's at first, and its reasons match the drawing", async (t) => {
  const ui = await openAt(t, { puzzle: "leaper", text: "#####\n".repeat(5) });
  await ui.press("Find a closed tour");
  const [, count, colour] = /The [^.]*knight has no closed tour.*?(13) (dark|light)/.exec(await ui.read(".status"));
  t.equal((await ui.find(`.grid .${colour}`).getAttribute("d")).match(/M/g).length, Number(count));
  await ui.type("8/8/8/8");
  await ui.press("Find a closed tour");
  t.equal(await ui.find(".obstacle").count(), 16, "the squares of one loop are marked");
  t.equal(
    await ui.find(".marker").filter({ hasText: "•" }).count(),
    16,
    "and so are those that the reason names first",
  );
});

t.test("a maze's signs are chosen at one press, and Go to line lands in an empty cell", async (t) => {
  const maze = "#######\n#S  # #\n# #  G#\n#######\n";
  const ui = await openAt(t, { puzzle: "leaper", text: maze });
  await ui.press("All but #");
  t.match(await ui.read(".verdict"), "8 squares");
  t.equal(await ui.text(), maze);

  await ui.type("x,y,z\n1,1,a\n2,,b\n");
  await ui.panel.getByRole("button", { name: /^Go to line/ }).click();
  await ui.page.keyboard.type("3");
  t.equal(await ui.text(), "x,y,z\n1,1,a\n2,3,b\n");
});

t.test("a piece that is named after another gets its own row", async (t) => {
  const ui = await openAt(t, { puzzle: "leaper", text: "8x8", piece: "knight:NW" });
  await ui.press("Compare pieces");
  const moves = (name) =>
    ui
      .find("tr")
      .filter({ has: ui.page.getByRole("button", { name, exact: true }) })
      .locator("td")
      .nth(3)
      .textContent();
  t.same([await moves("knight:NW"), await moves("knight")], ["4–12", "2–8"]);
});

t.test("the squares where a piece is stuck, or has no way back, are marked as the service marks them", async (t) => {
  for (const [text, piece] of [
    ["9/9/9/3***3/3*1*3/4*4/9/9/9", "gold"],
    ["4/4/4", "fWsW"],
    ["3/3/3", "fF"],
  ]) {
    const ui = await openAt(t, { puzzle: "leaper", text, piece });
    const { text: drawn } = await send(`/leaper/reach?leap=${piece}&format=text`, text);
    const marked = drawn.match(/[*!]\d+/g);
    t.same((await ui.find(".marker:is(.stuck, .noReturn)").allTextContents()).sort(), marked.sort(), piece);
  }
});

t.test("drawing says what it leaves out of a text", async (t) => {
  const ui = await openAt(t, { puzzle: "leaper", text: "x,y,owner\n1,1,a\n2,3,b\n" });
  await ui.click(await ui.square(2, 2));
  t.match(await ui.toast().textContent(), "extra columns");
  await ui.type("My board\n###\n###\n");
  await ui.click(await ui.square(2, 3));
  t.match(await ui.toast().textContent(), "title");
});

t.test("drawing on a FEN says that it left out the pieces and fields, and Undo brings them back", async (t) => {
  const text = "k2/3/2K w - - 0 1\n";
  const ui = await openAt(t, { puzzle: "leaper", text: "3/3/3" });
  await ui.click(await ui.square("b", 2));
  t.equal(await ui.toast().textContent(), "", "an empty board loses nothing");
  await ui.type(text);
  await ui.click(await ui.square("b", 2));
  t.match(await ui.toast().textContent(), "left out the text's pieces and fields after the ranks. Undo");
  await ui.press("Undo");
  t.equal(await ui.text(), text);

  const mended = await openAt(t, { puzzle: "leaper", text: "k*1/1*1", piece: "wazir", search: "mend" });
  await mended.press("Add it");
  t.match(await mended.toast().textContent(), "text's pieces. Undo");
  const outline = await openAt(t, { puzzle: "tiling", grid: "square", text });
  await outline.click(await outline.cell(2, 2));
  t.match(await outline.toast().textContent(), "text's pieces and fields");
});
