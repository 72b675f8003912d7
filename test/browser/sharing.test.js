import { execFile } from "node:child_process";
import { promisify } from "node:util";
import t from "tap";
import { startPlayground } from "./support.js";

const { open, base } = await startPlayground(t);

async function runInShell(ui, cwd) {
  const { stdout } = await promisify(execFile)("bash", ["-c", await ui.read(".curl")], { cwd });
  return JSON.parse(stdout);
}

t.test("an error points at its place, warnings show, and markup stays text", async (t) => {
  const ui = await open(t);
  await ui.tab("Polyiamond");
  await ui.type("<img src=x> 🙂 title\n***\n*o*");
  t.equal(await ui.read("mark"), "o");
  await ui.press("Go to line 3, column 2");
  t.equal(await ui.box.evaluate((box) => box.value.slice(box.selectionStart, box.selectionEnd)), "o");
  await ui.type("<img src=x> title\n***");
  t.match(await ui.read(".warnings"), "<img src=x> title");
  t.equal(await ui.find("img").count(), 0);
  await ui.type('{"map": ["**", "*o"]}');
  t.match(await ui.read(".verdict"), "line 2, column 2 of the text within the JSON");
  await ui.type('{"map": 3}');
  t.match(await ui.read(".verdict"), "In the JSON at /map");
});

t.test("an error in a long text is brought into view", async (t) => {
  const ui = await open(t);
  await ui.tab("Polyiamond");
  for (const [line, column] of [
    [3, 2],
    [40, 150],
  ]) {
    const rows = Array(65).fill("*".repeat(200));
    await ui.type(rows.with(line - 1, `${"*".repeat(column - 1)}o*`).join("\n"));
    await ui.press(`Go to line ${line}, column ${column}`);
    const { top, left, height, width } = await ui.box.evaluate((box) => ({
      top: (65 * box.scrollTop) / box.scrollHeight,
      height: (65 * box.clientHeight) / box.scrollHeight,
      left: (200 * box.scrollLeft) / box.scrollWidth,
      width: (200 * box.clientWidth) / box.scrollWidth,
    }));
    t.ok(top < line - 1 && line < top + height && left < column && column < left + width);
  }
});

t.test("the curl command works in a shell", async (t) => {
  const ui = await open(t);
  await ui.type("##");
  await ui.type("(0,1) + knight", ui.panel.getByLabel("Any piece"));
  await ui.press("/leaper/reach");
  t.match(await runInShell(ui), {
    covers: true,
    leaps: [{ name: "wazir" }, { name: "knight" }],
    warnings: { length: 0 },
  });

  await ui.tab("Descent");
  const title = 'Bob\'s "hill" $HOME `id` !!';
  await ui.type(`${title}\nEOF\n\\  \\\n /\\\n \\/\n\\  /`);
  const answer = await runInShell(ui);
  t.equal(await ui.read(".headline"), `Face ${answer.face} (${answer.direction}) is the easiest`);
  t.match(answer, { face: 1, route: "/_", warnings: [{ detail: /Bob's .*\$HOME `id` !!/ }] });
  await ui.type(JSON.stringify({ map: ["\\", " /\\", " \\/"] }));
  t.match(await runInShell(ui), { face: 1, route: "/_" });
});

t.test("a dropped file is sent as it is, and shown as text", async (t) => {
  const ui = await open(t);
  const bytes = Buffer.from("\ufeffx,y\r\n1,1\r\n2,3\r\n", "utf16le");
  const sent = [];
  await ui.page.exposeFunction("noteSize", (size) => sent.push(size));
  await ui.page.evaluate(() => {
    const { fetch } = window;
    window.fetch = (url, options) => window.noteSize(options.body.size).then(() => fetch(url, options));
  });
  await ui.drop("Bob's board.csv", bytes);
  t.equal(sent[0], bytes.length);
  t.equal(await ui.text(), "x,y\n1,1\n2,3\n");
  t.equal(await ui.read(".chips"), "(1,2) knight");
  t.match(await runInShell(ui, t.testdir({ "Bob's board.csv": bytes })), { leaper: { name: "knight" } });
  t.equal(await ui.read(".folder"), "Run it in the folder that holds Bob's board.csv.");
  await ui.click(await ui.square(1, 2));
  t.equal(await ui.text(), "x,y\n1,1\n1,2\n2,3\n");
  t.notMatch(await ui.read(".curl"), "board.csv");
});

t.test("a link restores the drawing", async (t) => {
  const ui = await open(t, base, { permissions: ["clipboard-read", "clipboard-write"] });
  await ui.type("a1 b3 c5");
  await ui.panel.getByLabel("Set the start").check();
  await ui.click(await ui.square("b", 3));
  await ui.press("Copy link");
  await ui.page.getByText("Link copied.").waitFor();
  const link = await ui.page.evaluate(() => navigator.clipboard.readText());
  await ui.page.waitForURL(link);

  const other = await open(t, link);
  t.equal(await other.text(), "a1 b3 c5");
  t.match(await other.read("#reach"), "From b3, the (1,2) knight");
  await ui.tab("Descent");
  await ui.press("Lengthen NE");
  await other.page.goto(await ui.read(".link"));
  await other.page.getByRole("tab", { name: "Descent", selected: true }).waitFor();
  t.equal(await other.text(), await ui.text());
});

t.test("a link that cannot be read says why, above a working page", async (t) => {
  for (const [fragment, message] of [
    ["#v1.eyJwdXp6", /damaged/],
    ["#v7.e30", /version 7/],
  ]) {
    const ui = await open(t, `${base}/${fragment}`);
    t.match(await ui.page.getByRole("alert").textContent(), message);
    t.match(await ui.read(".headline"), /cover this board/);
  }
});
