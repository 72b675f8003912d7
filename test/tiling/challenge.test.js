import fc from "fast-check";
import { chooseChallenge, renderSvg, renderText, tileOutline } from "gridwalk";
import assert from "node:assert/strict";
import t from "tap";
import { setChallenge } from "../../dist/src/core/tiling/service.js";
import { readTileBody } from "../../dist/src/read/map/tile-body.js";
import { Warnings } from "../../dist/src/read/warnings.js";
import { startApp } from "../support/app.js";
import { check } from "../support/random.js";

const RHOMBUS = [6, 5, 4, 3, 2, 1].map((indent) => " ".repeat(indent) + "*".repeat(12));
const countOf = (map, placed, options) => tileOutline({ map, placed }, { ...options, count: true }).tilingCount;
const subsetsOf = (items, size) =>
  size === 0
    ? [[]]
    : items.flatMap((item, i) => subsetsOf(items.slice(i + 1), size - 1).map((rest) => [item, ...rest]));

t.test("a challenge has one solution, no fewer pieces would do, and its text reads back", async (t) => {
  const questions = fc.constantFrom(
    ["4x4", ["domino:any"]],
    ["4x3", ["trominoes:any"]],
    ["5x4", ["pentominoes"]],
    ["*3/4/4/3*", ["domino:2", "trominoes", "tetrominoes"]],
    ["11##\n####\n####\n", ["domino:any"]],
    ["###?\n###?\n????\n", ["L-tromino:2", "domino", "monomino"]],
    [["  *****", " *******", " *******", "  *****"], ["diamond:any"]],
    [
      ["", "  ****??", " *****?"],
      ["triamond:2", "diamond:2"],
    ],
  );
  const sizes = new Set();
  check(t, "on both grids", 60, questions, fc.nat(1000), ([map, pieces], seed) => {
    const { tiling, placed, minimal } = chooseChallenge(map, { pieces, seed });
    const bare = typeof map === "string" ? map.replaceAll("1", "#") : map;
    assert.deepEqual(tileOutline({ map: bare, placed }, { pieces, limit: 2 }).tilings, [tiling]);
    assert.deepEqual([countOf(bare, placed, { pieces }), minimal], ["1", true]);
    const given = bare === map ? [] : tiling.slice(0, 1);
    assert.ok(given.every((piece) => placed.some(({ cells }) => String(cells) === String(piece.cells))));
    if (placed.length > given.length) {
      for (const fewer of subsetsOf(tiling.slice(given.length), placed.length - given.length - 1))
        assert.notEqual(countOf(bare, [...given, ...fewer], { pieces }), "1");
    }
    const text = renderText("challenge", map, { pieces, seed });
    assert.equal(tileOutline(text, { pieces, count: true }).tilingCount, "1");
    sizes.add(placed.length);
  });
  t.ok(sizes.size >= 3);
});

t.test("seeds give different challenges of the usual sets, each minimal", async (t) => {
  for (const map of ["10x6", RHOMBUS]) {
    const answers = [1, 2, 3, 4, 5, 6].map((seed) => chooseChallenge(map, { seed }));
    t.ok(answers.every(({ minimal, placed }) => minimal && placed.length <= 4 && countOf(map, placed) === "1"));
    t.equal(new Set(answers.map(({ tiling }) => JSON.stringify(tiling))).size, 6);
  }
});

t.test("atLeast adds pieces, and touching pieces never share a digit", async (t) => {
  const options = { pieces: "monomino:any", atLeast: 81 };
  t.hasStrict(tileOutline(renderText("challenge", "9x9", options), { pieces: "monomino:any" }), { exists: true });
  const { placed, minimal } = chooseChallenge("10x6", { atLeast: 7 });
  t.strictSame([placed.length, minimal, countOf("10x6", placed)], [7, false, "1"]);
  t.throws(() => chooseChallenge("9x9", { ...options, atLeast: 82 }), { option: "atLeast" });
});

t.test("where the effort runs out, more pieces stay", async (t) => {
  const context = { maxSquares: 100, warnings: new Warnings() };
  const question = readTileBody(
    { kind: "json", value: ["######", "######", "######", "######"] },
    { pieces: ["domino:any"] },
    context,
  );
  const results = Array.from({ length: 24 }, (_, i) =>
    setChallenge(question, { seed: 1, atLeast: 0, steps: 1.8 ** (i + 5) }),
  );
  const found = results.filter(({ solution }) => solution.exists);
  t.ok(
    found.every(({ solution }) => countOf(Array(4).fill("######"), solution.placed, { pieces: "domino:any" }) === "1"),
  );
  t.strictSame([results[0].solution.exists, found[0].isCutShort, found.at(-1).solution.minimal], [null, true, true]);
  t.ok(results.every(({ solution, isCutShort }) => solution.minimal !== isCutShort));
});

t.test("each route has its own grid, and a failure is shown", async (t) => {
  const { send } = await startApp(t);
  t.match((await send("/polyomino/challenge?grid=square&pieces=tetrominoes", "5x4")).json, {
    exists: false,
    reason: { code: "colour_imbalance" },
    placed: null,
  });
  t.match((await send("/polyiamond/challenge?grid=square", "5x4")).json, { code: "invalid_request", option: "grid" });
  t.match((await send("/polyiamond/tile?pieces=pentominoes", "***")).json.detail, "/polyomino");
  t.match(renderSvg("challenge", "5x4", { title: "Mine" }), ">No puzzle was set.");
  t.equal(renderSvg("challenge", "10x6", { view: "cut", scale: 10 }).match(/<path/g).length, 14);
});
