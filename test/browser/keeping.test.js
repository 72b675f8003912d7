// Nothing that a person has entered is lost.
import t from "tap";
import { readLink, writeLink } from "../../dist/web/link.js";
import { startPlayground } from "./support.js";

const { open, base } = await startPlayground(t);

t.test("every tab's work and history outlast a reload, a visit to /docs, and the window", async (t) => {
  const ui = await open(t);
  await ui.tab("Polyiamond");
  await ui.press("Clear");
  await ui.click(await ui.triangle(3, 2));
  await ui.tab("Descent");
  await ui.press("Lengthen NE");
  const mountain = await ui.text();
  await ui.reload();
  await ui.page.getByRole("link", { name: "API reference" }).click();
  await ui.page.waitForURL("**/docs/");
  await ui.page.goBack();
  await ui.settled();
  t.equal(await ui.text(), mountain);
  await ui.page.goBack();
  await ui.settled();
  t.equal(await ui.text(), "...\n..*\n");

  const next = await open(t, base, { context: ui.page.context() });
  await next.tab("Polyiamond");
  t.equal(await next.text(), "...\n..*\n");
  await next.press("Undo");
  t.equal(await next.text(), "");
  await ui.reload();
  t.equal(await ui.text(), "...\n..*\n", "each window keeps its own");
});

t.test("one window does not write over another's work", async (t) => {
  const first = await open(t);
  const openWindow = () => open(t, base, { context: first.page.context() });
  const second = await openWindow();
  await first.type("a1 b3");
  await second.press("Find a tour");
  t.equal(await (await openWindow()).text(), "a1 b3");
  await second.type("c1 c2");
  await second.reload();
  await second.type("c1 c2 c3");
  await second.press("Find a tour");
  const third = await openWindow();
  t.same([await third.text(), await third.find(".search").isVisible()], ["c1 c2 c3", false]);
  await third.press("Undo");
  t.equal(await third.text(), "a1 b3");
});

t.test("a random mountain that comes late gives way to what was typed", async (t) => {
  const ui = await open(t);
  await ui.tab("Descent");
  const release = await ui.stall(/mountain\?/);
  await Promise.all([ui.page.waitForRequest(/mountain\?/), ui.button("Random mountain").click()]);
  await Promise.all([ui.page.waitForEvent("requestfailed"), ui.type("/\\\n\\/")]);
  release();
  await ui.press("Lengthen SE");
  t.equal(await ui.text(), "/\\\n\\/\n  \\\n");
});

t.test("Back and Forward move between tabs, and a link is one more step", async (t) => {
  const ui = await open(t, `${base}/${writeLink({ puzzle: "leaper", text: "a1 b3" })}`);
  await ui.tab("Polyiamond");
  await ui.type("***");
  await ui.tab("Leaper");
  await ui.type("a1 c2 d4");
  const seen = [];
  for (const go of ["goBack", "goBack", "goForward", "goForward"]) {
    await ui.page[go]();
    await ui.settled();
    seen.push(await ui.text());
  }
  t.same(seen, ["***", "a1 c2 d4", "***", "a1 c2 d4"]);
  await ui.page.goto(`${base}/${writeLink({ puzzle: "polyiamond", text: "*" })}`);
  await ui.find(".facts").waitFor();
  t.equal(await ui.text(), "*");
  await ui.press("Undo");
  t.equal(await ui.text(), "***");
});

t.test("a click on the faded drawing keeps a text that has an error or is not yet read", async (t) => {
  const ui = await open(t);
  const faded = await ui.square(5, 5);
  await ui.type("a1 b2 ?");
  await ui.click(faded);
  t.equal(await ui.text(), "a1 b2 ?");
  t.match(await ui.page.locator("#toast").textContent(), "locked");
  await ui.tab("Descent");
  await ui.type("/\\\n\\o");
  await ui.press("Lengthen NE");
  t.equal(await ui.text(), "/\\\n\\o");

  await ui.tab("Leaper");
  await ui.press("Undo");
  const release = await ui.stall();
  await ui.box.fill("a1 b3");
  await ui.page.mouse.click(...faded);
  release();
  await ui.settled();
  t.same([await ui.text(), await ui.read(".chips")], ["a1 b3", "(1,2) knight"]);
});

t.test("strokes and Undo need no answer, and a reload before it keeps them", async (t) => {
  const ui = await open(t);
  await ui.press("Clear");
  const release = await ui.stall();
  await ui.page.mouse.click(...(await ui.square(2, 2)));
  await ui.page.mouse.click(...(await ui.square(3, 2)));
  await ui.button("Undo").click();
  await ui.page.mouse.click(...(await ui.square(2, 3)));
  t.equal(await ui.text(), "..\n.#\n.#\n");
  await ui.page.reload();
  release();
  await ui.settled();
  t.equal(await ui.text(), "..\n.#\n.#\n");
});

t.test("the text box and the drawing have one history", async (t) => {
  const ui = await open(t);
  const example = await ui.text();
  await ui.type("a1 b3");
  await ui.click(await ui.square("c", 5));
  await ui.box.focus();
  for (const [keys, text] of [
    ["Control+z", "a1 b3"],
    ["Control+z", example],
    ["Control+Shift+z", "a1 b3"],
    ["Control+y", "a1\nb3\nc5\n"],
  ]) {
    await ui.page.keyboard.press(keys);
    t.equal(await ui.text(), text, keys);
  }
  await ui.press("Undo");
  await ui.press("Redo");
  t.match(await ui.read(".verdict"), "3 squares");

  await ui.type("a1 b3");
  await ui.box.blur();
  await ui.box.press("End");
  await ui.box.pressSequentially(" c5");
  for (const keys of ["Control+z", "Control+y", "2"]) await ui.page.keyboard.press(keys);
  t.equal(await ui.text(), "a1 b3 c52", "typing goes on where it was");
});

t.test("the grid holds still under the pointer, and grows on all four sides", async (t) => {
  const ui = await open(t);
  const full = `${"#".repeat(9)}\n`.repeat(9);
  for (const [x, y, right, below, size] of [
    [1, 5, -1, 0, "11 × 9"],
    [9, 5, 1, 0, "11 × 9"],
    [5, 1, 0, -1, "9 × 11"],
    [5, 9, 0, 1, "9 × 11"],
  ]) {
    await ui.type(full);
    const [edge, beyond] = [await ui.square(x, y, right, below), await ui.square(x, y, 2 * right, 2 * below)];
    await ui.click(edge);
    await ui.click(edge);
    t.equal(await ui.text(), full);
    await ui.click(edge);
    await ui.click(beyond);
    t.match(await ui.read(".verdict"), `83 squares within ${size}`);
  }

  await ui.tab("Polyiamond");
  await ui.type("***");
  await ui.click(await ui.triangle(2 + 2, 1));
  t.equal(await ui.text(), "..*.\n.***\n", "no triangle is turned over");
  t.match(await ui.read(".identity"), "T tetriamond");
});

t.test("an example's piece goes with it, and a person's own stays", async (t) => {
  const ui = await open(t);
  const field = ui.panel.getByLabel("Any piece");
  await ui.click(await ui.square(5, 5));
  t.equal(await field.inputValue(), "knight");
  await ui.type("a1 a2");
  t.equal(await field.inputValue(), "");
  await ui.type("camel", field);
  await ui.type("a1 b4");
  t.equal(await field.inputValue(), "camel");
});

t.test("a file too long to keep is named after a reload", async (t) => {
  const ui = await open(t);
  await ui.drop("tall.txt", Buffer.from("#\n".repeat(6000)));
  await ui.reload();
  t.match(await ui.box.getAttribute("placeholder"), /tall\.txt.*Open it again/s);
});

t.test("a text too long to keep says so, and the work before it outlasts a reload and the window", async (t) => {
  for (const long of ["#\n".repeat(5001), `${"#".repeat(500)}\n`.repeat(200)]) {
    const ui = await open(t);
    await ui.type("a1 b3");
    await ui.box.selectText();
    await ui.box.evaluate((box, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
    }, long);
    await ui.find("textarea[placeholder*='to keep over a reload']").waitFor();
    await ui.reload();
    for (const window of [await open(t, base, { context: ui.page.context() }), ui]) {
      t.match(await window.box.getAttribute("placeholder"), "too long to keep");
      await window.press("Undo");
      t.equal(await window.text(), "a1 b3");
    }
  }
});

// People's browsers hold this. Add to it, and never change it.
const versionOne =
  '{"steps":[{"text":"a1 b3","piece":"knight","isPieceLent":true},{"text":"xo\\nox\\n","piece":"ferz","from":"2,2","marks":"x","search":"tour"},{"text":"","lostFile":"big.txt"}],"at":1}';

t.test("work that was stored in version 1 opens, and what is damaged is ignored", async (t) => {
  const ui = await open(t);
  const openWith = async (stored) => {
    await ui.page.evaluate((json) => {
      localStorage.clear();
      localStorage.setItem("gridwalk.v1.leaper", json);
    }, stored);
    return open(t, base, { context: ui.page.context() });
  };
  const kept = await openWith(versionOne);
  t.equal(await kept.read(".tour-squares"), "(2,2) (1,1)");
  t.equal(await kept.page.evaluate(() => sessionStorage.getItem("gridwalk.v2.leaper")), versionOne);
  await kept.press("Undo");
  t.equal(await kept.text(), "a1 b3");
  for (const damaged of ["{", '{"steps":[],"at":0}', '{"steps":[{"text":1}],"at":0}']) {
    t.equal(await (await openWith(damaged)).text(), await ui.text());
  }
});

t.test("where storage is forbidden the page says so, and the address keeps the tab's work", async (t) => {
  const ui = await open(t);
  await ui.page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Denied", "SecurityError");
        },
      });
    }
  });
  await ui.reload();
  t.match(await ui.page.locator("#toast").textContent(), "keep your work");
  await ui.type("a1 b3");
  await ui.page.waitForURL(await ui.read(".link"));
  await ui.reload();
  t.equal(await ui.text(), "a1 b3");
});

t.test(
  "a drawing that a link displaced is offered back past the limit of Undo, even if it came from a bookmark",
  async (t) => {
    const ui = await open(t);
    await ui.type("a1 b3 c5");
    await ui.page.goto(`${base}/${writeLink({ puzzle: "leaper", text: "a1 b3 c5", piece: "camel" })}`);
    await ui.find("#reach").filter({ hasText: "camel" }).waitFor();
    await ui.page.goto(`${base}/${writeLink({ puzzle: "leaper", text: "3/3/3" })}`);
    await ui.find(".displaced").waitFor();
    await ui.settled();
    const square = await ui.square("b", 2);
    for (let edit = 0; edit < 32; edit++) await ui.page.mouse.click(...square);
    await ui.reload();
    await ui.press("Bring it back");
    t.same([await ui.text(), await ui.find(".displaced").isVisible()], ["a1 b3 c5", false]);
  },
);

// Release 0.1.0 wrote these, and people's browsers hold them. Add to them, and never change them.
const withLaterChoices = {
  "gridwalk.v1.leaper":
    '{"steps":[{"text":"3/3/3\\n","piece":"pawn","v2":{"captures":true,"title":"Mine","scale":12}}],"at":0}',
  "gridwalk.displaced.v1.leaper":
    '{"linkText":"a1","steps":[{"text":"2*2/2*2\\n","piece":"wazir","v2":{"search":"mend","ink":true}}]}',
};

t.test("a step's object v2 and the displaced drawings of version 1 open whole", async (t) => {
  const ui = await open(t);
  await ui.page.evaluate((items) => {
    localStorage.clear();
    Object.assign(localStorage, items);
  }, withLaterChoices);
  const kept = await open(t, base, { context: ui.page.context() });
  const shown = async () => readLink(new URL(await kept.read(".link")).hash);
  t.strictSame(await shown(), {
    puzzle: "leaper",
    text: "3/3/3\n",
    piece: "pawn",
    captures: true,
    title: "Mine",
    scale: 12,
  });
  await kept.press("Bring it back");
  t.hasStrict(await shown(), { text: "2*2/2*2\n", piece: "wazir", ink: true });
  await kept.reload();
  t.equal(await kept.text(), "2*2/2*2\n");
});

t.test("a double click forgets one drawing, which can be kept after all", async (t) => {
  const ui = await open(t);
  for (const text of ["a1 b3", "a1 c2"]) {
    await ui.type(text);
    await ui.page.goto(`${base}/${writeLink({ puzzle: "leaper", text: `${text} h8` })}`);
    await ui.find(".verdict").filter({ hasText: "3 squares" }).waitFor();
  }
  await ui.button("Forget it").dblclick();
  await ui.press("Keep it after all");
  for (const [label, text] of [
    ["Bring back the last", "a1 c2"],
    ["Bring it back", "a1 b3"],
  ]) {
    await ui.press(label);
    t.equal(await ui.text(), text);
  }
});

t.test("with localStorage full, a reload keeps every tab's work", async (t) => {
  const ui = await open(t);
  await ui.type("a1 b3");
  await ui.page.evaluate(() => {
    for (let size = 1 << 22; size >= 1; size >>= 1) {
      try {
        localStorage.setItem(`filler ${size}`, "x".repeat(size));
      } catch {
        // A smaller one may still fit.
      }
    }
  });
  await ui.type("a1 b3 c5 d7 e5 f3 g1");
  await ui.tab("Descent");
  await ui.reload();
  await ui.tab("Leaper");
  t.equal(await ui.text(), "a1 b3 c5 d7 e5 f3 g1");
});

t.test("Ctrl+Z in a field undoes the typing there, and never the puzzle", async (t) => {
  const ui = await open(t);
  await ui.type("a1 b3");
  await ui.unfold("Puzzle or answer");
  await ui.field("Title").pressSequentially("Week");
  for (let press = 0; press < 6; press++) await ui.page.keyboard.press("Control+z");
  t.same([await ui.field("Title").inputValue(), await ui.text()], ["", "a1 b3"]);
});
