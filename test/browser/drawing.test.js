import fc from "fast-check";
import t from "tap";
import { drawMap } from "../../dist/src/notation/mountains.js";
import { writeRows } from "../../dist/web/grid/cells.js";
import { optionsOfText } from "../../dist/web/board/model.js";
import { gridSpecs, listFenExtras, writeBoard, writeNumbered } from "../../dist/web/board/text.js";
import { asText } from "../../dist/web/words.js";
import { startPlayground, tabs } from "./support.js";

const { open, send } = await startPlayground(t);

t.test("every example is answered, with no warning", async (t) => {
  const ui = await open(t);
  for (const tab of tabs) {
    await ui.tab(tab);
    for (const title of (await ui.find(".examples option").allTextContents()).slice(1)) {
      await ui.example(title);
      t.same([await ui.status(), await ui.read(".warnings")], ["answered", ""], title);
    }
  }
});

t.test("squares are dragged on and clicked off; a stroke is one step to undo", async (t) => {
  const ui = await open(t);
  const example = await ui.text();
  await ui.press("Clear");
  t.equal(await ui.read(".headline"), "Nothing here yet");
  await ui.page.mouse.move(...(await ui.square(2, 2)));
  await ui.page.mouse.down();
  await ui.page.mouse.move(...(await ui.square(6, 2)));
  await ui.page.mouse.up();
  await ui.settled();
  t.equal(await ui.text(), "......\n.#####\n");
  t.same(await ui.find(".chips button").allTextContents(), ["(0,1) wazir"]);
  await ui.click(await ui.square(4, 2));
  t.equal(await ui.read(".headline"), "No leaper covers this board");
  t.match(await ui.read(".chips"), /^\(0,1\) wazir \+ /);
  for (const text of ["......\n.#####\n", "", example]) {
    await ui.press("Undo");
    t.equal(await ui.text(), text);
  }
  t.equal(await ui.find(".marker").count(), 32);
});

t.test("a piece is picked or named, and counts its moves from any square", async (t) => {
  const ui = await open(t);
  const field = ui.panel.getByLabel("Any piece");
  await ui.example("A stranded knight");
  t.match(await ui.read("#reach"), /From a1, the \(1,2\) knight reaches 8 of 9 squares/);
  t.equal(await ui.find(".unreached").count(), 1);
  await ui.press("(0,1) wazir");
  await ui.panel.getByLabel("Set the start").check();
  await ui.click(await ui.square("b", 2));
  t.match(await ui.read("#reach"), /From b2, .* within 2 moves/);
  t.equal((await ui.find(".marker").allTextContents()).join(""), "212101212");
  await ui.type("wazir + F", field);
  t.match(await ui.read("#reach"), /the king reaches every square within 1 move\./);
  await ui.type("a1 a2");
  t.match(await ui.read("#reach"), /From a1/, "a start that is gone gives way");
  await ui.type("wyvern", field);
  t.match(await ui.read("#reach"), /cannot be "wyvern"/);
  t.equal(await ui.read(".headline"), "1 leaper covers this board");
});

t.test("an edit keeps a board's form, coordinates and way up", async (t) => {
  const ui = await open(t);
  for (const [text, x, y, edited] of [
    ["a1 b3", "c", 1, "a1 c1\nb3\n"],
    ["*1/1*", "a", 3, "1*/*1/1*\n"],
    ["(0,0) (-2,-1)", -3, -2, "(-3,-2)\n(-2,-1)\n(0,0)\n"],
    ["[[1000000000,-1000000000]]", 999999999, -1e9, "[[999999999,-1000000000],[1000000000,-1000000000]]\n"],
  ]) {
    await ui.type(text);
    await ui.click(await ui.square(x, y));
    t.equal(await ui.text(), edited);
  }
});

t.test("triangles are drawn, and pieces, holes and names shown", async (t) => {
  const ui = await open(t);
  await ui.tab("Polyiamond");
  await ui.type("** **\n*****");
  t.equal(await ui.read(".headline"), "A polyiamond with 1 hole");
  t.equal(
    await ui
      .find(".hole-dots")
      .getAttribute("d")
      .then((dots) => dots.split("M").length - 1),
    1,
  );
  await ui.click(await ui.triangle(2 + 3, 1 + 1));
  t.equal(await ui.read(".headline"), "A polyiamond with no hole");
  await ui.click(await ui.triangle(2 + 8, 1 + 3));
  t.equal(await ui.text(), "*****...\n*****...\n.......*\n");
  t.equal(await ui.find(".piece").count(), 2);
  await ui.type(Array(9).fill("*").join(" "));
  t.equal(await ui.read(".piece-numbers"), "123456789", "numbers tell pieces apart where colours repeat");
  await ui.example("Sphinx");
  t.match(await ui.read(".identity"), /This is the sphinx/);
  await ui.type("...");
  t.equal(await ui.find(".piece").count(), 0, "a map of dots is an empty drawing");
});

t.test("a face is lengthened, flipped and shortened", async (t) => {
  const ui = await open(t);
  await ui.tab("Descent");
  await ui.press("Clear");
  await ui.press("Lengthen NW");
  t.equal(await ui.text(), "\\\n /\\\n \\/\n");
  t.equal(await ui.read(".headline"), "Face 1 (NW) is the easiest");
  t.equal(await ui.find(".easiest").getAttribute("aria-label"), "Face 1, NW");
  await ui.press("NW step 2 is steep");
  t.equal(await ui.read(".headline"), "Face 4 (SE) is the easiest");
  await ui.press("Shorten NW");
  t.equal(await ui.text(), "/\\\n\\/\n");

  const { name, bytes } = await ui.download("Download SVG");
  t.same([name, String(bytes)], ["descent-answer.svg", (await send("/descent?format=svg", await ui.text())).text]);
});

t.test("what is too sparse or too large to edit still has its answer", async (t) => {
  const ui = await open(t);
  await ui.type("[[0,0],[1000000000,7]]");
  t.match(await ui.read(".chips"), /\(7,1000000000\)/);
  t.ok(await ui.find(".placeholder img").evaluate((image) => image.decode().then(() => image.naturalWidth > 0)));
  t.notOk(await ui.find(".grid").isVisible());
  await ui.type(Array(400).fill("400").join("/"));
  t.match(await ui.read(".verdict"), /At least 20 leapers.*160,000 squares/);
  t.match(await ui.read(".placeholder"), /too large to draw/);
  await ui.press("Clear");
  t.ok(await ui.find(".grid").isVisible());
  await ui.drop("tall.txt", Buffer.from("#\n".repeat(6000)));
  t.equal(await ui.text(), "");
  t.match(await ui.read(".verdict"), "6,000 squares");

  await ui.tab("Polyiamond");
  await ui.find(".file").setInputFiles({
    name: "big.txt",
    mimeType: "text/plain",
    buffer: Buffer.from(asText(Array(1000).fill("*".repeat(1000)))),
  });
  await ui.find(".facts").filter({ hasText: "1,000,000" }).waitFor();
  t.match(await ui.box.getAttribute("placeholder"), /big\.txt.*too long to show/s);
  t.ok(await ui.find(".copy-link").isDisabled());
});

t.test("any drawing's text reads back exactly, with no warning", async (t) => {
  const sample = (arbitrary) => fc.sample(arbitrary, { seed: 1, numRuns: 40 });
  const small = fc.integer({ min: 1, max: 7 });
  const drawings = sample(fc.uniqueArray(fc.tuple(small, small), { minLength: 1, maxLength: 6, selector: String }));
  const inOrder = (cells) => cells.toSorted((a, b) => a[1] - b[1] || a[0] - b[0]);

  for (const cells of [
    [[1, 1]],
    [[4, 1]],
    [[1, 2]],
    [
      [1, 1],
      [3, 1],
    ],
    ...drawings,
  ]) {
    for (const form of ["diagram", "fen", "algebraic", "table", "pairs", "json"]) {
      const { minX, minY, maxX } = gridSpecs[form].limits;
      for (const [dx, dy] of [
        [0, 0],
        [minX - 1, minY - 1],
        [maxX - 7, 0],
      ]) {
        const squares = inOrder(cells.map(([x, y]) => [x + dx, y + dy]));
        const { json } = await send("/leaper?include=cells&limit=1", writeBoard(squares, form));
        t.same([json.board?.squares, json.board?.form, json.warnings], [squares, form, []]);
      }
    }
    for (const number of [1, 4].filter((number) => number <= cells.length)) {
      const clues = [[...cells[0], number]];
      const text = writeNumbered(cells, "diagram", clues);
      const { input } = optionsOfText({ text });
      const { json } = await send(`/leaper?include=cells&limit=1${input ? `&input=${input}` : ""}`, text);
      t.same([json.board?.squares, json.board?.clues, json.warnings], [inOrder(cells), clues, []], text);
    }
    const { json } = await send("/polyiamond?include=cells", asText(writeRows(cells, () => "*")));
    t.same([inOrder(json.pieces.flat()), json.warnings], [inOrder(cells), []]);
  }
  for (const routes of sample(fc.array(fc.stringMatching(/^\/[/_]{0,8}$/), { minLength: 4, maxLength: 4 }))) {
    const { json } = await send("/descent", drawMap(routes).join("\n"));
    t.same([json.faces.toSorted((a, b) => a.face - b.face).map(({ route }) => route), json.warnings], [routes, []]);
  }
});

t.test("a FEN's pieces and fields are found among other lines", async (t) => {
  for (const text of [
    "Fen: k2/3/2K w - - 0 1\nKey: 8F8F01D4562F59FB\n",
    "[mini]\nstartFen = k2/3/2K w\nmaxRank = 3\n",
    '[Result "1/2-1/2"]\n[FEN "k2/3/2K w"]\n',
    "FEN k1K w\n",
  ])
    t.strictSame(listFenExtras(text), ["pieces", "fields after the ranks"], text);
  t.strictSame(listFenExtras("My FEN board\n3/3\n"), []);
});
