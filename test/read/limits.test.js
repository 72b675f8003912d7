import t from "tap";
import { startApp } from "../support/app.js";
import { rectangle } from "../support/random.js";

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
