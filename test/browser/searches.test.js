import t from "tap";
import { writeLink } from "../../dist/web/link.js";
import { startPlayground } from "./support.js";

const { open, send, base } = await startPlayground(t);
const openAt = (t, saved) => open(t, `${base}/${writeLink(saved)}`);
const RHOMBUS = [6, 5, 4, 3, 2, 1].map((indent) => `${" ".repeat(indent)}${"*".repeat(12)}\n`).join("");

t.test("the download is the tiling on the screen, and stepping counts nothing again", async (t) => {
  const ui = await openAt(t, { puzzle: "polyiamond", text: RHOMBUS, search: "tile", tiling: 20 });
  const borders = await ui.find(".borders").getAttribute("d");
  await ui.press("Count the tilings");
  t.equal(await ui.find(".borders").getAttribute("d"), borders);
  t.equal(
    String((await ui.download("Download SVG")).bytes),
    (await send("/polyiamond/tile?offset=19&format=svg", RHOMBUS)).text,
  );
  await ui.press("Next");
  t.match(await ui.read(".search"), /156 distinct.*Tiling 21 of 156/s);
  t.equal(ui.urls.filter((url) => url.includes("count=true")).length, 1);
});

t.test("the picture of a wide outline follows its tilings", async (t) => {
  const shapes = [{ name: "triamond", triangles: 3, copies: "any" }];
  const text = `${"*".repeat(90)}\n`.repeat(2);
  const ui = await openAt(t, { puzzle: "polyiamond", text, pieces: "none", shapes, search: "tile" });
  const picture = ui.find(".placeholder img");
  const first = await picture.getAttribute("src");
  await ui.press("Next");
  t.not(await picture.getAttribute("src"), first);
  t.match(
    ui.urls.findLast((url) => url.includes("/tile?")),
    "offset=1",
  );
  const { y, height } = await picture.boundingBox();
  t.ok(y + height > 0 && y < ui.page.viewportSize().height);
});

t.test("a piece that fits nowhere is drawn, the set outlasts an edit, and an odd indent gets a hint", async (t) => {
  const ui = await openAt(t, { puzzle: "polyiamond", text: "*".repeat(72) });
  await ui.press("Find a tiling");
  t.match(await ui.read(".status"), /"hook" fits nowhere/);
  t.ok(await ui.find(".search .thumbnail").isVisible());
  await ui.type(`${"*".repeat(56)}\n`.repeat(3));
  t.equal(await ui.panel.getByLabel("Tile it with").inputValue(), "hexiamonds");

  await ui.type("   ***\n   ***\n");
  await ui.press("Remove the indent");
  t.same([await ui.text(), await ui.find(".indent").count()], ["***\n***\n", 0]);
});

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
});

t.test("a search waits for the service, and a timeout keeps what was found", async (t) => {
  const ui = await openAt(t, { puzzle: "polyiamond", text: RHOMBUS, search: "tile" });
  await ui.page.clock.install();
  const held = new Promise((resolve) => void ui.page.route("**/tile?*", resolve));
  await ui.button("Next").click();
  await ui.page.clock.runFor(60_000);
  t.match(await ui.read(".status"), "Looking for more tilings");
  const json = { title: "Too slow", status: 503, code: "timeout", cause: "It took too long.", requestId: "1" };
  await (await held).fulfill({ status: 503, contentType: "application/problem+json", json });
  await ui.settled();
  t.match(await ui.read(".search"), /It took too long.*The outline has a tiling/s);
  t.equal(await ui.find(".borders").count(), 1);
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
