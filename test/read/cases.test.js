import t from "tap";
import { codesOf, loadCases, pick, startApp } from "../support/app.js";

const { send } = await startApp(t);

t.test("the published boards", async (t) => {
  for (const { squares, leapers } of loadCases("leaper")) {
    const { json } = await send("/leaper", squares);
    t.strictSame(
      json.leapers.map(({ m, n }) => [m, n]),
      leapers,
    );
    t.strictSame([json.leaper, json.limitReached], [json.leapers[0] ?? null, false]);
  }
});

for (const puzzle of ["polyiamond", "descent"]) {
  t.test(`the published maps of /${puzzle}, as JSON and as text`, async (t) => {
    for (const { map, ...expected } of loadCases(puzzle)) {
      for (const body of [{ map }, `${map.join("\n")}\n`]) {
        t.strictSame(pick((await send(`/${puzzle}`, body)).json, expected), expected);
      }
    }
  });
}

for (const file of ["requests", "inputs", "boards", "grids", "numbered", "printed", "trays", "polyominoes"]) {
  t.test(`${file}.json`, async (t) => {
    for (const { what, path, type, body, bodyBase64, answer, problem, warnings, mentions } of loadCases(file)) {
      const { status, json } = await send(path, body ?? Buffer.from(bodyBase64, "base64"), { "content-type": type });
      t.strictSame(pick(json, answer ?? problem), answer ?? problem, what);
      t.equal(status, problem?.status ?? 200, `${what}: status`);
      if (warnings) t.strictSame(codesOf(json.warnings ?? []), warnings, `${what}: warnings`);
      if (mentions) t.match(json.detail, mentions, `${what}: detail`);
    }
  });
}
