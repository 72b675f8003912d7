import { solveLeaper } from "gridwalk";
import t from "tap";
import { startApp } from "../support/app.js";
import { rectangle } from "../support/random.js";
import { failureOf } from "../support/reading.js";

const { send } = await startApp(t);

t.test("the limits on squares, JSON and cells", async (t) => {
  const small = await startApp(t, { GRIDWALK_MAX_SQUARES: 10 });
  const forms = (squares) => [
    squares,
    squares.flat(),
    squares.map(([x, y]) => ({ x, y })),
    squares.join("\n"),
    squares.join(" "),
    `${"#".repeat(squares.length)}\n`,
  ];
  for (const body of forms(rectangle(10, 1))) t.equal((await small.send("/leaper", body)).status, 200);
  for (const body of [...forms(rectangle(11, 1)), ...forms(rectangle(20_000, 1))]) {
    t.match((await small.send("/leaper", body)).json, { status: 413, detail: /10 squares.*GRIDWALK_MAX_SQUARES/ });
  }
  const keys = Object.fromEntries(rectangle(100_001, 1).map(([x]) => [x, 0]));
  t.match((await send("/descent", keys)).json, { status: 413, detail: /100000 keys/ });
  t.match((await send("/polyiamond", "[".repeat(17))).json, { status: 413, detail: /16 deep/, column: 17 });

  const ring = ["*".repeat(400), ...Array(300).fill(`**${" ".repeat(396)}**`), "*".repeat(400)];
  const tooMany = [
    ["/leaper?format=svg", "50001/50001\n"],
    ["/leaper?include=cells", "50001/50001\n"],
    ["/leaper/reach?leap=W&include=distances", "50001/50001\n"],
    [
      "/leaper/reach?leap=W&format=text",
      [
        [1, 1],
        [400, 400],
      ],
    ],
    ["/polyiamond?include=cells", ring],
    ["/polyiamond?format=svg", ring],
  ];
  for (const [path, body] of tooMany) t.match(await send(path, body), { status: 413, text: /100000 cells/ }, path);
  t.equal((await send("/leaper?include=cells", "50000/50000\n")).json.board.squares.length, 100_000);
});

t.test("each limit on text lets its own value through, and refuses one more", async (t) => {
  const limitOf = async (body, path = "/leaper") => (await send(path, body)).json.limit?.name;
  const nested = (depth) => "[".repeat(depth) + "]".repeat(depth);
  t.strictSame([await limitOf(nested(16)), await limitOf(nested(17))], [undefined, "depth"]);
  const keys = (count) => Object.fromEntries(Array.from({ length: count }, (_, i) => [`k${i}`, 0]));
  t.strictSame([await limitOf(keys(100_000)), await limitOf(keys(100_001))], [undefined, "keys"]);
  const table = (length) => `x,y,note\n${"1,1,".padEnd(length, "a")}\n`;
  t.strictSame([await limitOf(table(1_000_000)), await limitOf(table(1_000_001))], [undefined, "characters"]);
  const url = (length) => "/leaper?title=".padEnd(length, "a");
  t.strictSame([await limitOf("a1", url(65_000)), await limitOf("a1", url(65_537))], [undefined, "headerBytes"]);
});

t.test("a coordinate is at most a billion from zero", async (t) => {
  for (const sign of [1, -1]) {
    const codeAt = (x) => failureOf(() => solveLeaper([[sign * x, 1]])).code;
    t.strictSame([codeAt(1e9), codeAt(1e9 + 1)], [undefined, "invalid_request"]);
  }
});

t.test("ones among zeros are a diagram if they are at least three wide and two high", async (t) => {
  const isDiagram = (text) => failureOf(() => solveLeaper(text)).answered?.board.form === "diagram";
  t.strictSame(["1 0 1\n0 1 1\n", "1 0\n0 1\n1 1\n", "1 0 1\n"].map(isDiagram), [true, false, false]);
});
