import t from "tap";
import { loadCases, startApp } from "../support/app.js";
import { rectangle } from "../support/random.js";
import { drawMountain } from "../support/twins.js";

const { send } = await startApp(t);
const textOf = async (path, body) => (await send(path, body, { accept: "text/plain" })).text.split("\n").slice(0, -1);
const svgOf = async (path, body) => (await send(path, body, { accept: "image/svg+xml" })).text;
const titleOf = (svg) => /<title>(.*?)<\/title>/.exec(svg)[1];

t.test("text", async (t) => {
  const lastLines = [
    ["AS=0.5", "face 4 (SE)"],
    ["AS=0.143 (1/7)", "face 2 (NE)"],
    ["AS=0.8", "face 4 (SE)", "tied with face 1 (NW), face 2 (NE) and face 3 (SW)"],
  ];
  for (const [i, { map, profile }] of loadCases("descent").entries())
    t.strictSame(await textOf("/descent", map), [...profile, ...lastLines[i]]);
  t.strictSame(await textOf("/descent", "/\\\n\\/\n"), [
    "/",
    "AS=1",
    "face 4 (SE)",
    "tied with face 1 (NW), face 2 (NE) and face 3 (SW)",
  ]);
  t.equal((await textOf("/descent", drawMountain(["/", "/", "/", "//____"]))).at(-2), "AS=0.333 (1/3)");

  t.strictSame(await textOf("/leaper?limit=3", "8/8/8/8/8/8/8/8"), ["(0,1) wazir", "(1,2) knight", "(2,3) zebra"]);
  t.strictSame(
    await textOf("/leaper", [
      [1, 1],
      [12, 35],
    ]),
    ["(11,34)"],
  );
  t.match(await textOf("/leaper", "1,1 2,2 3,2 1,1"), [/^none$/, /^warning: duplicate_squares/]);
  t.strictSame(await textOf("/polyiamond", ["** **", "*****"]), [
    "false",
    "1 piece, 1 hole, 9 triangles, perimeter 11",
    "first hole at line 1, column 3",
  ]);
  t.strictSame((await textOf("/leaper/reach?leap=N&to=b1", "3/3/3")).slice(2), [
    "Path: a1 c2 a3 b1",
    "",
    "3 | 2 1 4",
    "2 | 3 x 1",
    "1 | 0 3 2",
    "  +------",
    "    a b c",
    "",
    "Region A has 8 squares.",
    "1 dead square, marked with a dot, with no move: b2.",
    "",
    "3 | A A A",
    "2 | A . A",
    "1 | A A A",
    "  +------",
    "    a b c",
  ]);
  t.strictSame(await textOf("/leaper/compare?piece=R2+knight&piece=2,5", "3/3/3"), [
    "| Piece       | Covers | Regions | Dead | Colour-bound | Moves | Mean | Diameter | Farthest |",
    "| ----------- | ------ | ------: | ---: | ------------ | ----: | ---: | -------: | -------- |",
    "| R2 + knight | yes    |       1 |    0 | no           |   4-6 | 5.78 |        2 | a1 b2    |",
    "| (2,5)       | no     |       9 |    9 | no           |   0-0 | 0.00 |        0 | -        |",
  ]);
  t.strictSame(await textOf("/leaper/tour?leap=W&from=a1&count=true", "a1 b1 b2"), [
    "The wazir has a tour of this board.",
    "1 tour.",
    "",
    "2 |   3",
    "1 | 1 2",
    "  +----",
    "    a b",
  ]);
  t.strictSame(await textOf("/polyiamond/tile?pieces=triamond&pieces=moniamond&count=true", ["*** *"]), [
    "The outline has a tiling.",
    "1 tiling, 1 distinct.",
    "",
    "  ____",
    " /    \\../\\",
    "/______\\/__\\",
  ]);
  t.strictSame(await textOf("/leaper/compound", "a1 b2 c2"), [
    "(0,1) wazir",
    "(1,1) ferz",
    "2 leaps, proved the fewest",
  ]);
  t.strictSame(await textOf("/polyiamond/catalog?triangles=2"), [
    "1 free polyiamond of 2 triangles",
    "",
    "1. diamond",
    "**",
  ]);
});

t.test("an error in text has a caret under its place", async (t) => {
  t.strictSame((await textOf("/polyiamond", "Ring\r\n4) ** **\r\n   **8**\r\n")).slice(1), ["   **8**", "     ^"]);
  t.strictSame(
    (await textOf("/leaper", "1\t1\n2\t\x1b[31m\n")).slice(1),
    ["2\\t\\u{1b}[31m", "   ^"],
    "control characters are escaped",
  );
  t.strictSame(
    (await textOf("/descent", { map: ["/\\", "\\/ /"] })).slice(1),
    ["\\/ /", "   ^"],
    "in JSON it is the map's own line",
  );
  const [, line, caret] = await textOf("/polyiamond", `${"*".repeat(100_000)}o${"*".repeat(100_000)}\n`);
  t.ok(line.length < 120 && line[caret.length - 1] === "o", "a long line is cut around the caret");
});

t.test("pictures", async (t) => {
  t.equal(titleOf(await svgOf("/leaper", "a1 b3")), "The (1,2) knight covers this board");
  t.equal(titleOf(await svgOf("/leaper", "a1 b2 c2")), "No leaper covers this board");
  t.equal(titleOf(await svgOf("/descent", "/\\\n\\/\n")), "The easiest way down is face 4 (SE)");

  const reach = await svgOf("/leaper/reach?leap=N&to=b1", "3/3/3");
  t.equal(titleOf(reach), "The (1,2) knight splits the board into 2 regions; path of 3 moves");
  t.equal(reach.match(/<circle/g).length, 4, "each stop of a path has a ring");
  t.equal(titleOf(await svgOf("/leaper/compound", "a1 b2 c2")), "The (0,1) wazir + (1,1) ferz covers this board");
  t.equal(titleOf(await svgOf("/polyiamond/identify", ["***", "***"])), "The hexagon");

  t.equal(titleOf(await svgOf("/leaper/compare", "4/4/4")), "5 of 12 pieces cover the board");

  t.equal(titleOf(await svgOf("/leaper/tour?closed=true", "3/3/3")), "The knight has no closed tour of this board");
  t.match(await svgOf("/leaper/tour", "4/4/4"), />12<\/text>/, "a tour's squares are numbered");

  const fall = async (board) =>
    Number(
      /d="M[\d.]+ ([\d.]+) [\d.]+ ([\d.]+)"/
        .exec(await svgOf("/leaper", board))
        .slice(1)
        .reduce((from, to) => to - from),
    );
  t.ok((await fall("a1 b3")) < 0 && (await fall("1,1 2,3")) > 0, "ranks go up, and rows go down");
  t.equal(
    (await svgOf("/leaper", rectangle(8, 8))).match(/M[\d.]+ [\d.]+ [\d.]+ [\d.]+/g).length,
    112,
    "each move is drawn once",
  );

  const ring = await svgOf("/polyiamond", ["** **", "*****"]);
  const triangles = [...new Set(ring.match(/M[\d. ]+l[^z]*z/g))].map((data) => /l(\S+) (\S+)/.exec(data));
  t.equal(triangles.length, 9);
  t.match(ring, "Holes are hatched");
  t.ok(
    triangles.every(([, across, down]) => Math.abs(Math.hypot(across, down) - 2 * Math.abs(across)) < 0.02),
    "all equilateral",
  );
  t.equal(titleOf(ring), "Not simply connected: 1 piece, 1 hole");

  for (const [path, body] of [
    [
      "/leaper",
      [
        [-1e9, -1e9],
        [1e9, 1e9],
      ],
    ],
    ["/polyiamond", `*${"\n".repeat(1e6)}*`],
  ]) {
    const svg = await svgOf(path, body);
    t.ok(svg.length < 3000 && /height="\d{3}"/.test(svg), `${path}: sparse input stays a small picture`);
  }

  const titled = await svgOf("/leaper", "<script>&\x07 me\na1 b3\n");
  t.match(
    titled,
    /title_dropped.*&#60;script&#62;&#38;\\u\{7\}/s,
    "a warning is shown, with the caller's words as text",
  );
});
