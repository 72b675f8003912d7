// Tests trays and laid pieces.
import fc from "fast-check";
import { tileOutline, renderSvg, renderText } from "gridwalk";
import assert from "node:assert/strict";
import t from "tap";
import { Budget } from "../../dist/src/core/budget.js";
import { triangles } from "../../dist/src/core/shapes/grid.js";
import { cellsOfMap } from "../../dist/src/core/shapes/shape.js";
import { solveTiling, TILING_STEPS } from "../../dist/src/core/tiling/service.js";
import { readNamedKinds } from "../../dist/src/read/options/tiles.js";
import { codesOf } from "../support/app.js";
import { check, seeded, smallShapes } from "../support/random.js";
import { slowTilings } from "../support/twins.js";

const cellsOf = (map) => cellsOfMap(map).map(([x, y]) => [x + 1, y + 1]);

for (const grid of ["triangle", "square"])
  t.test(`trays and laid ${grid}s agree with the slow twin, and parts add up`, async (t) => {
    const shapes = smallShapes[grid].map((shape) => shape.split("/"));
    const shape = fc.constantFrom(...shapes.slice(0, 3), ...shapes.slice(0, 8), shapes.at(-1));
    const pieces = fc.array(fc.record({ map: shape, copies: fc.constantFrom(1, 1, 2, 3), flips: fc.boolean() }), {
      minLength: 1,
      maxLength: 4,
    });
    const outlines = fc.constantFrom(
      ["***", "***"],
      ["  *", " ***", "*****"],
      ["*****", "*****"],
      ["*** ***", "*** ***"],
      ["******", " ******"],
      ["  *", "*****", "*****", "  *"],
    );
    const seen = { tray: 0, laid: 0, both: 0, symmetric: 0 };
    check(
      t,
      "with and without each other",
      600,
      outlines,
      pieces,
      fc.constantFrom(0, 0.5, 1, 1, "ends"),
      fc.nat(2),
      fc.nat(),
      (stars, own, chance, laidCount, seed) => {
        const random = seeded(seed);
        const map = stars.map((row) =>
          chance === "ends"
            ? row.replace(/(?<!\*)\*|\*(?!\*)/g, "?")
            : row.replace(/\*/g, () => (random() < chance ? "?" : "*")),
        );
        const found = tileOutline({ map, pieces: own }, { limit: 10, grid }).tilings;
        const placed =
          found[Math.floor(random() * found.length)]?.toSorted(() => random() - 0.5).slice(0, laidCount) ?? [];
        const { tilingCount, distinctCount } = slowTilings(
          map,
          own,
          placed.map(({ cells }) => cells),
          grid,
        );
        const ask = (options) => tileOutline({ map, pieces: own, placed }, { ...options, grid });
        const answer = ask({ count: true, limit: 40 });
        assert.deepEqual([answer.tilingCount, answer.distinctCount], [String(tilingCount), String(distinctCount)]);
        assert.deepEqual(ask({ limit: 40 }).tilings, answer.tilings);
        assert.equal(answer.tilings.length, Math.min(40, distinctCount));
        for (const tiling of answer.tilings)
          for (const { cells } of placed) assert.ok(tiling.some((piece) => String(piece.cells) === String(cells)));
        assert.equal(
          [1, 2, 3].reduce((sum, index) => sum + Number(ask({ count: true, part: `${index}/3` }).tilingCount), 0),
          tilingCount,
        );
        const isTray = map.join("").includes("?");
        if (tilingCount > 0 && (isTray || placed.length > 0))
          seen[placed.length === 0 ? "tray" : isTray ? "both" : "laid"]++;
        if (placed.length > 0 && distinctCount < tilingCount) seen.symmetric++;
      },
    );
    t.ok(
      Object.values(seen).every((count) => count >= 5),
      JSON.stringify(seen),
    );
  });

t.test("a tray with room to spare is packed at once", async (t) => {
  for (const [width, height, pieces] of [
    [20, 5, ["hexiamonds"]],
    [13, 6, ["hexiamonds"]],
    [50, 20, ["hexiamonds"]],
    [20, 10, ["heptiamonds"]],
    [40, 16, ["octiamonds"]],
    [20, 8, ["sphinx:10", "hexagon:5"]],
  ]) {
    const cells = cellsOf(Array(height).fill("*".repeat(width)));
    const question = {
      grid: triangles,
      cells,
      optional: cells,
      kinds: pieces.flatMap(readNamedKinds),
      limit: 1,
      counting: false,
    };
    t.equal(solveTiling(question, new Budget(TILING_STEPS / 10)).solution.exists, true, `${pieces} in ${cells.length}`);
  }
});

t.test("the default pieces are the largest set that the tray takes, less what is left out", async (t) => {
  const countOf = (...request) => tileOutline(...request).tilings[0].length;
  t.equal(countOf(Array(5).fill("?".repeat(20))), 12);
  t.equal(countOf(Array(5).fill("?".repeat(20)), { pieces: "bar:0" }), 11);
  t.equal(
    countOf({ map: Array(5).fill("?".repeat(20)), pieces: [{ map: "******", copies: 0 }] }, { pieces: "hexiamonds" }),
    11,
  );
  const roomy = Array(8).fill("?".repeat(24));
  t.equal(countOf(roomy, { pieces: ["one-sided-hexiamonds", "bar:0"] }), 17);
  t.equal(
    countOf({ map: roomy, pieces: [{ map: "******", copies: 0, flips: false }] }, { pieces: "one-sided-hexiamonds" }),
    18,
  );
  t.equal(countOf(roomy, { pieces: ["hexiamonds", "bar:0", "bar:2"] }), 13);
  t.throws(() => tileOutline("???"), { option: "pieces", message: /from 0 to 3 triangles/ });
  t.throws(() => tileOutline("???", { pieces: ["pentiamonds", "pentiamonds:0"] }), { message: /left out/ });
  t.match(tileOutline("?*****?", { pieces: "diamond" }).reason, {
    code: "too_few_triangles",
    detail: /5 must be covered/,
  });
});

t.test("a bad laid piece is refused at its place", async (t) => {
  const pieces = ["diamond:2", "triamond"];
  const lay = (...lists) => ({ map: "*******", placed: lists.map((xs) => ({ cells: xs.map((x) => [x, 1]) })) });
  for (const [body, place, message] of [
    ["Tray 1\n\n*1111**\n", { line: 3, column: 2 }, /of 4 triangles, is not among/],
    ["112233*\n", { line: 1, column: 5 }, /one copy too many/],
    [lay([7, 8]), { pointer: "/placed/0/cells/1" }, /not in the outline/],
    [lay([1, 2], [2, 3]), { pointer: "/placed/1/cells/0" }, /overlap/],
    [lay([1, 3]), { pointer: "/placed/0" }, /one group/],
    [lay([]), { pointer: "/placed/0" }, /one group/],
  ])
    t.throws(() => tileOutline(body, { pieces }), { code: "invalid_request", place, message });
  t.throws(() => tileOutline("**0**"), { code: "unexpected_character", message: /\?, digits from 1 to 9/ });
  t.throws(() => tileOutline({ map: "**", pieces: [{ map: "*?" }] }), { code: "unexpected_character" });
});

t.test("titles and list numbers are still dropped, and one digit can lay two pieces", async (t) => {
  for (const text of ["Can 2 fit?\n11**11\n", "3) 11**11\n", "3)\n11**11\n"]) {
    const { tilingCount, warnings } = tileOutline(text, { pieces: "diamond:3", count: true });
    t.strictSame([tilingCount, codesOf(warnings)], ["1", ["title_dropped"]], text);
  }
});

t.test("text and picture show what was laid, and what stays empty", async (t) => {
  const text = renderText("tile", "11???", { pieces: "diamond:2" });
  t.match(text, /1 piece was laid, marked with #.\n1 triangle stays empty, marked with \?/);
  t.strictSame(
    [/#/g, /\?/g].map((sign) => text.split("\n\n")[1].match(sign).length),
    [2, 1],
  );
  t.match(renderSvg("tile", "11???", { pieces: "diamond:2" }), /marked with dots.*marked with \?/s);
});

t.test("a reason and a refusal say what is true, and where", async (t) => {
  const cells = JSON.parse("[[6,4],[7,4],[5,4],[8,4],[7,3],[4,4],[3,4],[8,5],[5,3]]");
  t.equal(tileOutline(cells, { pieces: ["triamond", "bar"] }).reason.code, "exhausted");

  const apart = JSON.parse("[[1,1],[2,1],[3,65537]]");
  t.throws(() => tileOutline({ cells: apart, placed: [{ cells: apart }] }, { pieces: ["triamond", "bar"] }), {
    message: "At /placed/0: A laid piece must be one group of triangles, joined by their edges.",
  });
  t.throws(() => tileOutline({ map: ["???"], pieces: [{ map: "***", copies: "any" }] }), {
    message: /^At \/pieces\/0\/copies: An outline with \? is a tray/,
  });
});
