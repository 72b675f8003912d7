// Tests the answers of the tiling service, with its reasons (obstacles.ts), its names (inventory.ts) and its refusals.
import fc from "fast-check";
import { tileOutline, renderSvg, renderText } from "gridwalk";
import assert from "node:assert/strict";
import t from "tap";
import { cellsOfMap } from "../../dist/src/core/shapes/shape.js";
import { nameAndCheck } from "../../dist/src/core/tiling/inventory.js";
import { listFamilies } from "../../dist/src/core/tiling/pieces.js";
import { colourOfKind } from "../../dist/src/notation/borders.js";
import { pieceSets } from "../../dist/src/notation/piece-sets.js";
import { readNamedKinds } from "../../dist/src/read/options/tiles.js";
import { codesOf, loadCases } from "../support/app.js";
import { check, smallShapes, starMaps } from "../support/random.js";
import { slowTilings } from "../support/twins.js";

const cases = loadCases("tilings");
const mapOf = (what) => cases.find((known) => known.what === what).map;
const cellsOf = (map) => cellsOfMap(map).map(([x, y]) => [x + 1, y + 1]);
const HEXAGON = ["***", "***"];
const RHOMBUS = [6, 5, 4, 3, 2, 1].map((indent) => " ".repeat(indent) + "*".repeat(12));

t.test("the known verdicts and counts", async (t) => {
  for (const { what, map, pieces, long, ...expected } of cases) {
    if (long && expected.tilingCount) continue;
    const answer = tileOutline(map, { pieces: [pieces], count: "tilingCount" in expected, effort: long ? 5 : 1 });
    for (const [field, value] of Object.entries(expected)) t.strictSame(answer[field], value, `${what}: ${field}`);
    const covered = answer.tilings.flat().flatMap(({ cells }) => cells);
    t.strictSame(covered.map(String).sort(), expected.exists ? cellsOf(map).map(String).sort() : []);
  }
});

for (const grid of ["triangle", "square"])
  t.test(`counts of ${grid}s agree with the slow twin, and parts add up`, async (t) => {
    const shapes = smallShapes[grid].map((shape) => shape.split("/"));
    const small = fc.constantFrom(...shapes.slice(0, 6));
    const pieces = fc.array(
      fc.record({
        map: fc.oneof(small, small, fc.constantFrom(...shapes), fc.constantFrom(shapes.at(-1))),
        copies: fc.constantFrom(1, 1, 2, 3, "any"),
        flips: fc.boolean(),
      }),
      { minLength: 2, maxLength: 6 },
    );
    const symmetric = fc.constantFrom(
      HEXAGON,
      ["  *", " ***", "*****"],
      ["***", "***", "***"],
      grid === "square" ? ["*****", "*****"] : ["*******", "*******"],
      grid === "square" ? [" ** ", "****", " ** "] : ["********", " *******"],
      ["*** ***", "*** ***"],
      ["****", " ****"],
      ["  *", "*****", "*****", "  *"],
    );
    let tiledCount = 0;
    check(t, "for mixed sizes, copies and flips", 250, fc.oneof(starMaps(5, 3), symmetric), pieces, (stars, own) => {
      // Dots keep blank columns from being taken as spacing.
      const map = stars.map((row) => row.replaceAll(" ", "."));
      const { tilingCount, distinctCount } = slowTilings(map, own, [], grid);
      const ask = (options) => tileOutline({ map, pieces: own }, { ...options, grid });
      const answer = ask({ count: true, limit: 30 });
      assert.deepEqual([answer.tilingCount, answer.distinctCount], [String(tilingCount), String(distinctCount)]);
      for (const { exists, tilings, warnings } of [answer, ask({ limit: 30 })]) {
        assert.deepEqual(
          [exists, tilings.length, codesOf(warnings).includes("effort_spent")],
          [tilingCount > 0, Math.min(30, distinctCount), false],
        );
      }
      const parts = [1, 2, 3].map((number) => ask({ count: true, part: `${number}/3` }));
      assert.equal(
        parts.reduce((sum, part) => sum + Number(part.tilingCount), 0),
        tilingCount,
      );
      assert.ok(parts.every((part) => part.distinctCount === null && part.exists === (part.tilingCount !== "0")));
      assert.deepEqual(
        parts.map(({ part }) => part),
        [1, 2, 3].map((index) => ({ index, count: 3, question: parts[0].part.question })),
      );
      tiledCount += tilingCount > 0;
    });
    t.ok(tiledCount > 60, `${tiledCount} of them had a tiling`);
  });

t.test("a reason is one that a puzzler can check", async (t) => {
  for (const [map, pieces, code] of [
    [HEXAGON, ["triamond"], "too_few_triangles"],
    [HEXAGON, ["tetriamonds"], "sizes_do_not_add_up"],
    [["***  ***"], ["diamond:any"], "sizes_do_not_add_up"],
    [mapOf("triangle of side 4"), ["diamond:any"], "direction_imbalance"],
    [HEXAGON, ["bar"], "piece_does_not_fit"],
    [HEXAGON, ["bar:2"], "uncovered_triangle"],
    [mapOf("3x12 parallelogram"), [], "exhausted"],
  ]) {
    const { exists, reason, tilings } = tileOutline(map, { pieces });
    t.strictSame([exists, reason.code, tilings], [false, code, []]);
  }
});

t.test("of two mirror images, the reason names the one that does not fit", async (t) => {
  const [left, right] = [
    ["*****", "*"],
    ["*****", "    *"],
  ];
  const pieces = Object.entries({ left, right }).map(([name, map]) => ({ name, map, flips: false }));
  t.match(tileOutline({ map: [...left, "", "", ...left], pieces }).reason.detail, /"right", which may not be turned/);
  t.throws(() => tileOutline({ map: left, pieces: [{ map: left, copies: "2" }] }), /a whole number .* or any, not "2"/);
});

t.test("pieces are named, and bad ones are refused at their place", async (t) => {
  const own = { map: HEXAGON, pieces: [{ map: "**", name: "mine" }, { map: [[1, 1]] }] };
  t.strictSame(
    tileOutline(own, { pieces: ["TRIAMOND"] })
      .tilings[0].map(({ name }) => name)
      .sort(),
    ["mine", "moniamond", "triamond"],
  );
  t.equal(
    tileOutline(
      {
        cells: [
          [1e9 - 1, 1],
          [1e9, 1],
        ],
      },
      { pieces: ["diamond"] },
    ).exists,
    true,
  );
  const refusals = [
    [HEXAGON, {}, { code: "invalid_request", message: /no set has 6/ }],
    [HEXAGON, { pieces: ["sphynx"] }, { message: /nearest is sphinx/ }],
    [HEXAGON, { pieces: ["sphinx:-1"] }, { message: /number of copies/ }],
    [HEXAGON, { pieces: ["bar"], part: "1/2" }, { message: /"count"/ }],
    [HEXAGON, { pieces: ["bar"], part: "3/2", count: true }, { message: /from 1/ }],
    [
      HEXAGON,
      { pieces: ["one-sided-octiamonds", "octiamonds", "heptiamonds"] },
      { code: "too_large", message: /200 kinds/ },
    ],
    [["*".repeat(1001)], { pieces: ["bar"] }, { code: "too_large", message: /1000/ }],
    [
      { map: HEXAGON, pieces: [{ map: "*".repeat(51) }] },
      {},
      { code: "too_large", place: { pointer: "/pieces/0/map" } },
    ],
    [
      { map: HEXAGON, pieces: [{ map: "*" }, { map: "* *" }] },
      {},
      { code: "not_a_polyiamond", place: { pointer: "/pieces/1/map", line: 1, column: 3 } },
    ],
    [
      { map: HEXAGON, pieces: [{ map: "*", copies: -1 }] },
      {},
      { code: "invalid_request", place: { pointer: "/pieces/0/copies" } },
    ],
    [{ map: "*o" }, {}, { code: "unexpected_character", place: { pointer: "/map" } }],
    [{ map: 1 }, {}, { code: "invalid_request", place: { pointer: "/map" } }],
  ];
  for (const [body, options, error] of refusals) t.throws(() => tileOutline(body, options), error);
});

t.test("each limit of the manual is the last value that is taken", async (t) => {
  const strip = (length) => ["*".repeat(length)];
  const ask = (options) => tileOutline(HEXAGON, { pieces: "diamond:3", ...options });
  for (const [what, limit, code, request] of [
    ["an outline", 1000, "too_large", (size) => tileOutline(strip(size), { pieces: "bar" })],
    ["a piece", 50, "too_large", (size) => tileOutline({ map: HEXAGON, pieces: [{ map: strip(size) }] })],
    [
      "kinds",
      200,
      "too_large",
      (count) => tileOutline({ map: "*", pieces: Array(count - 1).fill({ map: "**" }) }, { pieces: "bar" }),
    ],
    ["limit", 1000, "invalid_request", (limit) => ask({ limit })],
    ["offset", 999, "invalid_request", (offset) => ask({ offset })],
    ["parts", 10_000, "invalid_request", (count) => ask({ count: true, part: `1/${count}` })],
  ]) {
    t.doesNotThrow(() => request(limit), what);
    t.throws(() => request(limit + 1), { code }, what);
  }
});

t.test("the last check refuses what is no tiling", async (t) => {
  const row = cellsOf(["****"]);
  const halves = [row.slice(0, 2), row.slice(2)];
  const families = (word) => listFamilies(readNamedKinds(word));
  t.equal(nameAndCheck(halves, row, families("diamond:2")).length, 2);
  for (const [pieces, word] of [
    [halves, "diamond"],
    [[halves[0]], "diamond:2"],
    [[halves[0], row.slice(1, 3)], "diamond:2"],
    [[row], "C tetriamond"],
  ]) {
    t.throws(() => nameAndCheck(pieces, row, families(word)), { message: /^The tiling that was found/ });
  }
});

t.test("each set has as many pieces as is said of it", async (t) => {
  for (const { name, pieceCount } of pieceSets) t.equal(readNamedKinds(name).length, pieceCount, name);
});

t.test("a kind is one shape throughout, and gives its colour", async (t) => {
  const { tilings } = tileOutline(RHOMBUS, { limit: 5 });
  t.equal(new Set(tilings.flat().map(({ name, kind }) => `${name} ${kind}`)).size, 12);
  t.strictSame(
    tilings[0].map(({ kind }) => kind).sort((a, b) => a - b),
    Array.from({ length: 12 }, (_, i) => i + 1),
  );
  const kindsIn = (pieces) =>
    new Set(tileOutline(Array(8).fill("?".repeat(24)), { pieces }).tilings[0].map(({ kind }) => kind)).size;
  t.strictSame([kindsIn(["one-sided-hexiamonds"]), kindsIn(["hexiamonds", "sphinx:2"])], [19, 12]);
  t.equal(renderSvg("tile", RHOMBUS, { limit: 5 }).split(colourOfKind(3)).length - 1, 5);
});

t.test("offset passes over the first tilings, and a piece that fits nowhere has its map", async (t) => {
  const { tilings } = tileOutline(RHOMBUS, { limit: 5 });
  t.strictSame(tileOutline(RHOMBUS, { offset: 3, limit: 2 }).tilings, tilings.slice(3));
  const past = tileOutline(["***"], { pieces: ["triamond"], offset: 1 });
  t.strictSame([past.exists, past.tilings], [true, []]);
  const { reason } = tileOutline({ map: ["******"], pieces: [{ map: ["***", "***"] }] });
  t.strictSame([reason.code, reason.piece], ["piece_does_not_fit", ["***", "***"]]);
});

t.test("a colouring rules out a difference that the pieces cannot make, on either grid", async (t) => {
  t.match(
    tileOutline("15x14", { pieces: "hexominoes" }).reason.detail,
    /only a difference of 2, 6, 10 or more, and not 0/,
  );
  t.match(tileOutline("*7/8/8/8/8/8/8/7*", { pieces: "domino:any" }).reason.detail, /a difference of 0 at most/);
  t.match(tileOutline(mapOf("6x6 rhombus"), { pieces: ["sphinx", "bar:11"] }).reason, {
    code: "direction_imbalance",
    detail: /only a difference of 2, and not 0/,
  });
  for (const [map, pieces, code] of [
    ["3x2", "domino", "too_few_squares"],
    ["??#", "domino:2", "too_many_squares"],
    ["2x2", "I-tetromino:2", "uncovered_square"],
    ["2x2", "I-tetromino", "piece_does_not_fit"],
  ])
    t.equal(tileOutline(map, { pieces }).reason.code, code);
});

t.test("the grid follows from the pieces or the outline, and grids are not mixed", async (t) => {
  const gridOf = (...request) => ("squareCount" in tileOutline(...request) ? "square" : "triangle");
  for (const request of [
    ["3x2"],
    ["Six\n###\n###\n"],
    ["3/3"],
    [HEXAGON, { pieces: "l tromino:2" }],
    [HEXAGON, { grid: "square" }],
    [{ map: "???", pieces: [{ map: "##" }] }],
    [{ board: "a1 b1", pieces: [{ map: "**" }] }],
  ])
    t.equal(gridOf(...request), "square", JSON.stringify(request));
  t.equal(gridOf("# Number #3\n***\n***\n", { pieces: "triamond:2" }), "triangle");
  for (const request of [
    [HEXAGON, { pieces: ["domino", "diamond"] }],
    ["3x2", { pieces: "diamond:3" }],
    [HEXAGON, { pieces: "domino:3", grid: "triangle" }],
  ])
    t.throws(() => tileOutline(...request), { option: "pieces", message: /cannot be mixed/ });
  t.throws(() => tileOutline({ map: "3x2", pieces: [{ map: "#.#" }] }), {
    code: "not_a_polyomino",
    place: { pointer: "/pieces/0/map", line: 1, column: 3 },
  });
});

t.test("squares are read as they are drawn, and a board keeps its own coordinates and its hand", async (t) => {
  const cellsIn = (map, more) =>
    tileOutline({ map, pieces: [{ map: ["#", "###"], flips: false }], ...more }).tilings[0]?.[0].cells.join(" ");
  t.equal(cellsIn("#..\n###\n"), "1,1 1,2 2,2 3,2");
  t.equal(cellsIn("# . .\n# # #\n"), "1,1 1,2 2,2 3,2");
  t.equal(cellsIn("1**/3"), "1,2 1,1 2,1 3,1");
  t.equal(cellsIn("a2 a1 b1 c1"), "1,2 1,1 2,1 3,1");
  t.equal(cellsIn("3/1**"), undefined, "its mirror image does not fit");
  t.equal(
    cellsIn([
      [-1, -1],
      [-1, 0],
      [0, 0],
      [1, 0],
    ]),
    "-1,-1 -1,0 0,0 1,0",
  );
  const [tiling] = tileOutline("4x3", { pieces: "L-tromino:4" }).tilings;
  t.strictSame(tileOutline({ map: "4x3", placed: tiling }, { pieces: "L-tromino:4" }).tilings, [tiling]);
  t.equal(
    renderText("tile", "11#\n1.#\n?##\n", { pieces: ["L-tromino", "L-tetromino"] }).split("\n\n")[1],
    [
      "+-------+---+",
      "| #   # |   |",
      "|   +---+   |",
      "| # | . |   |",
      "+---+---+   |",
      "| ? |       |",
      "+---+-------+",
      "",
    ].join("\n"),
  );
});
