import t from "tap";
import { startPlayground } from "./support.js";

const { open, openAt, send } = await startPlayground(t);
const RHOMBUS = [6, 5, 4, 3, 2, 1].map((indent) => `${" ".repeat(indent)}${"*".repeat(12)}\n`).join("");
const bordersOf = (ui) => ui.find(".borders").getAttribute("d");
const timeout = {
  title: "Too slow",
  status: 503,
  code: "timeout",
  cause: "",
  limit: { value: 30_000 },
  requestId: "1",
};

t.test("an outline is measured against a set, tiled, stepped through and counted", async (t) => {
  const ui = await open(t);
  await ui.tab("Tiling");
  await ui.click(await ui.triangle(2 + 2, 1 + 2));
  t.match(await ui.read(".balance"), "1 triangle spare.");
  await ui.press("Find a tiling");
  t.match(await ui.read(".status"), "No tiling by the 12 hexiamonds");
  await ui.press("Undo");
  await ui.press("Find a tiling");
  const borders = (page = ui) => page.find(".borders").getAttribute("d");
  const first = await borders();
  await ui.press("Next");
  t.not(await borders(), first);
  t.equal(await borders(await open(t, await ui.read(".link"))), await borders(), "a link shows the same tiling");
  await ui.press("Previous");
  t.equal(await borders(), first);
  await ui.press("Count the tilings");
  t.match(await ui.read(".search"), /156 distinct tilings.*624 in all.*Tiling 1 of 156/s);
  await ui.panel.getByLabel("Tile it with").selectOption("heptiamonds");
  t.match(await ui.read(".balance"), "96 triangles lacking.");
});

t.test("the download is the tiling on the screen, and stepping counts nothing again", async (t) => {
  const ui = await openAt(t, { puzzle: "tiling", text: RHOMBUS, search: "tile", tiling: 20 });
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
  const shapes = [{ name: "triamond", copies: "any" }];
  const text = `${"*".repeat(90)}\n`.repeat(2);
  const ui = await openAt(t, { puzzle: "tiling", text, pieces: "none", shapes, search: "tile" });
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
  const ui = await openAt(t, { puzzle: "tiling", text: "*".repeat(72) });
  await ui.press("Find a tiling");
  t.match(await ui.read(".status"), /"hook" fits nowhere/);
  t.ok(await ui.find(".search .thumbnail").isVisible());
  await ui.type(`${"*".repeat(56)}\n`.repeat(3));
  t.equal(await ui.panel.getByLabel("Tile it with").inputValue(), "hexiamonds");

  await ui.type("   ***\n   ***\n");
  await ui.press("Remove the indent");
  t.same([await ui.text(), await ui.find(".indent").count()], ["***\n***\n", 0]);
});

t.test("a search waits for the service, and a timeout keeps what was found", async (t) => {
  const ui = await openAt(t, { puzzle: "tiling", text: RHOMBUS, search: "tile" });
  await ui.page.clock.install();
  const held = new Promise((resolve) => void ui.page.route("**/tile?*", resolve));
  await ui.button("Next").click();
  await ui.page.clock.runFor(60_000);
  t.match(await ui.read(".status"), "Looking for more tilings");
  await (await held).fulfill({ status: 503, contentType: "application/problem+json", json: timeout });
  await ui.settled();
  t.match(await ui.read(".search"), /at most 30 seconds.*The outline has a tiling/s);
  t.equal(await ui.find(".borders").count(), 1);
});

t.test("shapes are chosen, triangles may stay empty, and pieces are pinned", async (t) => {
  const ui = await open(t);
  await ui.tab("Tiling");
  await ui.type("*****\n*****\n");
  await ui.panel.getByLabel("Tile it with").selectOption("none");
  await ui.field("Copies of the triamond").selectOption("3");
  await ui.settled();
  t.match(await ui.read(".balance"), "1 triangle spare.");
  await ui.field("May stay empty").check();
  await ui.click(await ui.triangle(1 + 2, 1 + 1));
  t.equal(await ui.text(), "?****\n*****\n");
  await ui.press("Count the tilings");
  const { json } = await send("/polyiamond/tile?pieces=triamond:3&count=true", await ui.text());
  t.match(await ui.read(".status"), `${json.tilingCount} in all`);

  await ui.field("Pin a piece").check();
  await ui.click(await ui.triangle(5 + 2, 1 + 1));
  t.equal((await ui.text()).match(/1/g).length, 3);
  t.equal(await ui.find(".pinned").count(), 1);
  await ui.click(await ui.triangle(5 + 2, 1 + 1));
  t.equal(await ui.text(), "?****\n*****\n", "a second press frees it");
});

t.test("every example has a tiling, and the calendar keeps its pieces when another day is drawn", async (t) => {
  const ui = await open(t);
  await ui.tab("Tiling");
  for (const title of (await ui.find(".examples option").allTextContents()).slice(1)) {
    await ui.example(title);
    await ui.press("Find a tiling");
    t.match(await ui.read(".status"), "The outline has a tiling", title);
  }
  await ui.example("A calendar, open at 25 January");
  await ui.press("Count the tilings");
  t.match(await ui.read(".status"), "216 in all");
  for (const cell of [
    [1, 1],
    [4, 6],
    [4, 2],
    [6, 3],
  ])
    await ui.click(await ui.cell(...cell));
  await ui.press("Count the tilings");
  t.match(await ui.read(".status"), "7 in all", "6 October");
});

t.test("a count that is stopped or timed out leaves the tiling", async (t) => {
  const ui = await openAt(t, { puzzle: "tiling", text: RHOMBUS, search: "tile", tiling: 3 });
  const borders = await bordersOf(ui);
  await ui.page.route("**/tile?*count=true*", () => undefined, { times: 1 });
  await Promise.all([ui.page.waitForRequest("**/tile?*count=true*"), ui.button("Count the tilings").click()]);
  await ui.press("Stop");
  t.same([await bordersOf(ui), await ui.read(".stepper span")], [borders, "Tiling 3"]);
  await ui.page.route("**/tile?*count=true*", (route) =>
    route.fulfill({ status: 503, contentType: "application/problem+json", json: timeout }),
  );
  await ui.press("Count the tilings");
  t.same([await bordersOf(ui), await ui.read(".stepper span")], [borders, "Tiling 3"]);
});

t.test("a tiling stays while its pieces are pinned, and a freed piece gives its ? back", async (t) => {
  const text = "???????\n".repeat(3);
  const pinned = (await send("/polyomino/tile?pieces=tetrominoes&offset=1", text)).json.tilings[0].slice(0, 2);
  const ui = await openAt(t, {
    puzzle: "tiling",
    grid: "square",
    text,
    pieces: "tetrominoes",
    search: "tile",
    tiling: 2,
  });
  const borders = await bordersOf(ui);
  await ui.field("Pin a piece").check();
  for (const { cells } of pinned) await ui.click(await ui.cell(...cells[0]));
  t.equal(await bordersOf(ui), borders);
  await ui.reload();
  t.match(await ui.read(".verdict"), /21 may stay empty.*2 pieces are pinned/);
  await ui.field("Pin a piece").check();
  for (const { cells } of pinned) await ui.click(await ui.cell(...cells[0]));
  t.equal(await ui.text(), text);
});

t.test("a wide outline's picture is the tiling that the stepper names, though the count is unfinished", async (t) => {
  const shapes = [{ name: "triamond", copies: "any" }];
  const ui = await openAt(t, { puzzle: "tiling", text: `${"*".repeat(84)}\n`.repeat(4), pieces: "none", shapes });
  await ui.page.route("**/tile?*count=true*", async (route) => {
    const json = await (await route.fetch({ url: route.request().url().replace("count=true", "count=false") })).json();
    const warnings = [{ code: "effort_spent", detail: "" }];
    await route.fulfill({ json: { ...json, tilingCount: null, distinctCount: null, warnings } });
  });
  await ui.press("Count the tilings");
  t.match(await ui.read(".search"), /not finished.*Tiling 1/s);
  t.ok(await ui.find(".placeholder img").isVisible());
  t.notMatch(
    ui.urls.findLast((url) => url.includes("/tile?")),
    /view=puzzle|count=/,
  );
});

t.test("a shape that is left out is named, and the last tiling that is listed says so", async (t) => {
  const ui = await openAt(t, {
    puzzle: "tiling",
    text: RHOMBUS,
    pieces: "hexiamonds",
    shapes: [{ name: "bar", copies: 0 }],
  });
  await ui.type("*****\n*****\n");
  t.match(await ui.read(".balance"), "Without the bar.");
  const shapes = [{ name: "domino", copies: "any" }];
  const last = await openAt(t, {
    puzzle: "tiling",
    grid: "square",
    text: "8x6",
    pieces: "none",
    shapes,
    search: "tile",
    tiling: 1000,
  });
  t.match(await last.read(".search"), /Tiling 1,000.*Only the first 1,000/s);
});

t.test("a board or a shape comes at one press, and gets a challenge and a cutting file", async (t) => {
  const ui = await openAt(t, { puzzle: "leaper", text: "10x6" });
  await ui.press("Tile it");
  await ui.field("Seed").fill("3");
  await ui.press("Set a challenge");
  t.equal(await ui.text(), (await send("/polyomino/challenge?seed=3&format=text", "##########\n".repeat(6))).text);
  await ui.press("Count the tilings");
  t.match(await ui.read(".status"), "1 in all");
  const { name, bytes } = await ui.download("Download a cutting file");
  t.same(
    [name, String(bytes)],
    ["cut.svg", (await send("/polyomino/tile?view=cut&scale=15&format=svg", await ui.text())).text],
  );

  await ui.tab("Polyiamond");
  await ui.type(RHOMBUS);
  await ui.press("Tile it");
  t.match(await ui.read(".verdict"), "72 triangles");
  t.ok(await ui.button("Bring it back").isVisible());
});

t.test("a count keeps the effort that found the tiling", async (t) => {
  const ui = await openAt(t, { puzzle: "tiling", text: RHOMBUS, search: "tile", effort: 4 });
  await ui.press("Count the tilings");
  t.strictSame(
    ui.urls.filter((url) => url.includes("/tile?") && !url.includes("effort=4")),
    [],
  );
});

t.test("the last tiling is not offered for pinning once other pieces are chosen", async (t) => {
  const ui = await openAt(t, { puzzle: "tiling", grid: "square", text: "10x6", search: "tile" });
  await ui.field("Pin a piece").check();
  await ui.click(await ui.cell(2, 2));
  t.equal(await ui.find(".faded").count(), 1);
  await ui.panel.getByLabel("Tile it with").selectOption("tetrominoes");
  t.same([await ui.find(".faded").count(), await ui.find(".pinned").count()], [0, 1]);
});

t.test("a board that is typed under Triangles points to the other grid", async (t) => {
  const ui = await openAt(t, { puzzle: "tiling", text: "10x6" });
  t.match(await ui.read(".grids"), "read as triangles");
  await ui.press("Squares");
  t.same([await ui.read(".headline"), await ui.find(".grids .hint").count()], ["An outline of 60 squares", 0]);
});
