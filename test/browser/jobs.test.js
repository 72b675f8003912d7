import t from "tap";
import { pieceNames } from "../../dist/src/read/options/piece.js";
import { otherNames } from "../../dist/src/notation/piece-names.js";
import { writeLink } from "../../dist/web/link.js";
import { startPlayground } from "./support.js";

const { open, send, base } = await startPlayground(t);

t.test("any piece is picked by name, and its regions are lettered", async (t) => {
  const ui = await open(t);
  const menu = ui.panel.getByLabel("Pieces by name");
  t.same(
    (await menu.locator("optgroup option").allTextContents()).sort(),
    pieceNames.filter((name) => !otherNames.has(name)).sort(),
  );
  await ui.type("###\n###\n###");
  await menu.selectOption("dabbaba");
  await ui.settled();
  t.equal((await ui.find(".marker").allTextContents()).join(""), "0B1C×C1B2");
});

t.test("pieces are compared, with those of a person's own", async (t) => {
  const ui = await open(t);
  await ui.example("Chessboard (FEN)");
  for (const piece of ["FC", "2,5"]) {
    await ui.type(piece, ui.panel.getByLabel("Any piece"));
    await ui.press("Compare pieces");
  }
  const cells = (name) => ui.find("tr").filter({ hasText: name }).locator("td").allTextContents();
  t.same((await ui.find("tbody th").allTextContents()).slice(0, 3), ["wizard", "(2,5)", "wazir"]);
  t.same(await cells("knight"), ["✓ 1", "0", "no", "2–8", "5.3", "6"]);
  await ui.press("bishop");
  t.match(await ui.read("#reach"), "2 regions");
  t.equal(ui.urls.filter((url) => url.includes("/compare?")).length, 2, "the table stays");
  await ui.press("Remove the added pieces");
  t.equal(await ui.find("tbody tr").count(), 12);

  const stuck = await open(
    t,
    `${base}/${writeLink({ puzzle: "leaper", text: "3/3", compared: ["zzz"], search: "compare" })}`,
  );
  await stuck.press("Remove the added pieces");
  t.equal(await stuck.find("tbody tr").count(), 12);
});

t.test("a tour is found or ruled out when asked for, and not on a stroke", async (t) => {
  const ui = await open(t);
  await ui.type("5/5/5/5/5");
  await ui.press("(1,2) knight");
  await ui.press("Find a closed tour");
  t.match(await ui.read(".status"), /has no closed tour.*13 dark squares and 12 light/);
  await ui.panel.getByLabel("Set the start").check();
  await ui.click(await ui.square("b", 1));
  await ui.press("Find a tour");
  t.match(await ui.read(".status"), "has no tour from b1");
  t.equal(await ui.find(".obstacle").count(), 1);
  await ui.press("Start anywhere");
  const { json } = await send("/leaper/tour", "5/5/5/5/5");
  t.equal(await ui.read(".tour-squares"), json.tour.map(([x, y]) => `${"abcde"[x - 1]}${y}`).join(" "));
  t.match(await ui.read(".curl"), "/leaper/tour?leap=1,2'");
  const { name, bytes } = await ui.download("Download PNG");
  t.same([name, bytes.toString("latin1", 1, 4)], ["tour-answer.png", "PNG"]);

  ui.urls.length = 0;
  await ui.panel.getByLabel("Draw squares").check();
  await ui.click(await ui.square("c", 3));
  await ui.press("Undo");
  t.same([await ui.find(".tour").count(), ui.urls.filter((url) => url.includes("/tour?"))], [0, []]);
  await ui.type("rook", ui.panel.getByLabel("Any piece"));
  await ui.press("Find a tour");
  t.match(await ui.read(".status"), "A tour is made of single leaps, and rook is a rider.");
});

t.test("a search is stopped, and an undecided one is given more effort", async (t) => {
  const ui = await open(t);
  await ui.page.route("**/tour?*", () => undefined, { times: 1 });
  await Promise.all([ui.page.waitForRequest("**/tour?*"), ui.button("Find a tour").click()]);
  await Promise.all([ui.page.waitForEvent("requestfailed"), ui.press("Stop")]);
  t.notOk(await ui.find(".search").isVisible());

  const { json } = await send("/leaper/tour", await ui.text());
  const undecided = { ...json, exists: null, tour: null, reason: null };
  await ui.page.route("**/tour?*", (route) => route.fulfill({ json: undecided }), { times: 1 });
  await ui.press("Find a tour");
  t.match(await ui.read(".status"), "Undecided");
  await ui.page.route("**/tour?*", () => undefined, { times: 1 });
  await Promise.all([ui.page.waitForRequest("**/tour?*"), ui.button("Search 4 times as long").click()]);
  await ui.press("Stop");
  t.match(await ui.read(".status"), "Undecided", "Stop goes back to the last finding");
  await ui.press("Search 4 times as long");
  t.match(
    ui.urls.findLast((url) => url.includes("/tour?")),
    /effort=4$/,
  );
  t.notMatch(await ui.read(".status"), "Undecided");
});

t.test("the signs that are squares are chosen", async (t) => {
  const ui = await open(t);
  t.equal(await ui.find(".signs").count(), 0);
  await ui.type("xxo\noxo");
  t.match(await ui.read(".verdict"), "choose the signs that are squares.");
  await ui.press("o");
  t.match(await ui.read(".verdict"), "3 squares within 3 × 2");
  await ui.press("x");
  t.match(await (await open(t, await ui.read(".link"))).read(".verdict"), "6 squares");
  await ui.type("####\n#..#\n####");
  await ui.press("#");
  t.match(await ui.read(".verdict"), "2 squares");
  await ui.click(await ui.square(4, 2));
  t.same([await ui.text(), await ui.find(".signs").count()], ["####\n#...\n####\n", 1]);
});

t.test("a random mountain hides its answer, also in its link and its picture", async (t) => {
  const ui = await open(t);
  await ui.tab("Descent");
  await ui.press("Random mountain");
  await ui.find(".overhead").waitFor();
  await ui.settled();
  const other = await open(t, await ui.read(".link"));
  t.equal(await other.text(), await ui.text());
  t.notMatch(await other.panel.innerText(), /Face \d|Easiest|\d steep/);
  t.notMatch(String((await other.download("Download SVG")).bytes), /Face \d \(/);
  await other.press("Show the answer");
  t.match(await other.read(".headline"), `Face ${(await send("/descent", await ui.text())).json.face}`);
});
