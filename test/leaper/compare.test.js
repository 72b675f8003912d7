import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { comparePieces, solveReach } from "gridwalk";
import t from "tap";
import { Board } from "../../dist/src/core/board/board.js";
import { Numbering } from "../../dist/src/core/board/numbering.js";
import { measurePiece } from "../../dist/src/core/leaper/compare/compare.js";
import { formatLeaper } from "../../dist/src/notation/pieces.js";
import { loadCases } from "../support/app.js";
import { gridwalk } from "../support/process.js";
import { boards, check, noisyBoards, rectangle } from "../support/random.js";
import { leapsFrom, slowDistances, slowMeasures, slowRegions } from "../support/twins.js";

const leapsOf = (word) => solveReach([[1, 1]], { leap: [word] }).leaps;
const ridesOf = (word) => leapsOf(word).map(({ m, n, range }) => [m, n, range ?? Infinity]);
const named = loadCases("piece-names").map(({ name, also, leaps, rides }) => ({
  words: [name, ...also],
  rides: [...leaps.map((leap) => [...leap, 1]), ...rides.map((leap) => [...leap, Infinity])],
}));

t.test("a piece is read by any of its names", async (t) => {
  for (const { also, ...leaper } of loadCases("leaper-names")) {
    const { m, n, name, betza } = leaper;
    for (const word of [
      name,
      name.toUpperCase(),
      `${m},${n}`,
      `(${n}, ${m})`,
      `(${m},${n}) ${name}`,
      betza ?? name,
      ...also,
    ]) {
      t.strictSame(leapsOf(word), [{ ...leaper, range: 1 }], word);
    }
  }
  const listings = [
    readFileSync(new URL("../../docs/pieces.md", import.meta.url), "utf8"),
    gridwalk(["compare", "--help"]).stdout,
  ];
  for (const { words, rides } of named) {
    for (const word of words) {
      t.strictSame(ridesOf(word).sort(), rides.toSorted(), word);
      t.equal(comparePieces("a1", { piece: [word] }).pieces[0].name, words[0]);
      t.ok(
        listings.every((listing) => listing.includes(word)),
        "and the docs and --help list it",
      );
    }
  }
  for (const [word, same] of [
    ["knight+camel", "NC"],
    ["knight camel", "NC"],
    ["(1,2) knight   (1,3) camel", "NC"],
    ["(1,2) camel", "NC"],
    ["1, 2 + [3,1]", "NC"],
    ["(1,2)-leaper", "N"],
    ["Q", "queen"],
    ["K", "king"],
    ["K2", "W2F2"],
    ["N0", "NN"],
    ["R1", "W"],
    ["WW4", "R4"],
    ["R4 + W + R2", "R4"],
  ]) {
    t.strictSame(ridesOf(word), ridesOf(same), word);
  }
});

t.test("the error for a piece that is not understood says why", async (t) => {
  for (const word of ["", "+", "0,0", "1", "-1,2", "1,2,3", "(1,2", "constructor", "X"]) {
    t.throws(() => leapsOf(word), { code: "invalid_request" }, word);
  }
  t.throws(() => leapsOf("Knigt"), { message: /nearest name is knight/ });
  t.throws(() => leapsOf("king+nightryder"), { message: /nearest name is nightrider/ });
});

const atoms = {
  W: [[0, 1]],
  F: [[1, 1]],
  D: [[0, 2]],
  N: [[1, 2]],
  A: [[2, 2]],
  H: [[0, 3]],
  K: [
    [0, 1],
    [1, 1],
  ],
};
const betzaPieces = fc
  .uniqueArray(fc.tuple(fc.constantFrom(...Object.keys(atoms)), fc.constantFrom(1, 1, 2, 3, Infinity)), {
    minLength: 1,
    maxLength: 3,
    selector: ([atom]) => atom,
  })
  .map((parts) => ({
    words: [parts.map(([atom, range]) => atom + ({ 1: "", Infinity: atom }[range] ?? range)).join("")],
    rides: parts.flatMap(([atom, range]) => atoms[atom].map((leap) => [...leap, range])),
  }));
const spaced = fc
  .tuple(noisyBoards(7), fc.constantFrom(2, 3), fc.constantFrom(1, 2))
  .map(([squares, a, b]) => squares.map(([x, y]) => [a * x, b * y]));
const anyBoards = fc.oneof(
  noisyBoards(9),
  noisyBoards(9),
  spaced,
  boards.filter(({ length }) => length < 100),
);

function agrees(squares, { words: [word], rides }) {
  const [{ farthest, name, leaps, covers, oneWay, ...measures }] = comparePieces(squares, { piece: [word] }).pieces;
  const expected = slowMeasures(squares, rides);
  assert.deepEqual([measures, covers, oneWay], [expected, expected.regionCount === 1, false]);
  assert.equal(
    farthest && slowDistances(squares, rides, farthest[0]).get(String(farthest[1])),
    expected.diameter || null,
  );
  for (const printed of [name, leaps.map(formatLeaper).join(" + ")]) assert.deepEqual(leapsOf(printed), leaps);

  const [from, to] = [squares[squares.length >> 1], squares[0]];
  const reach = solveReach(squares, {
    leap: [word],
    from: String(from),
    to: String(to),
    include: ["distances", "regions"],
  });
  const distances = slowDistances(squares, rides, from);
  assert.deepEqual(new Map(reach.distances.map(([x, y, moves]) => [`${x},${y}`, moves])), distances);
  assert.deepEqual(
    [reach.regions, reach.deadCount, reach.colourBound],
    [slowRegions(squares, rides), expected.deadCount, expected.colourBound],
  );
  assert.equal(reach.path?.length, distances.has(String(to)) ? distances.get(String(to)) + 1 : undefined);
  reach.path
    ?.slice(1)
    .forEach((square, i) => assert.ok(leapsFrom(squares, rides)(reach.path[i]).map(String).includes(String(square))));
}

t.test("reach and compare agree with their slow twins", async (t) => {
  for (const piece of named) check(t, piece.words[0], 10, anyBoards, (squares) => agrees(squares, piece));
  check(t, "for random Betza strings", 250, anyBoards, betzaPieces, agrees);
});

t.test("the diameter's short cuts are taken, and change nothing", async (t) => {
  const measure = (squares, rides) => {
    const board = new Board(
      { xs: Int32Array.from(squares, ([x]) => x), ys: Int32Array.from(squares, ([, y]) => y) },
      "json",
    );
    return measurePiece(
      new Numbering(board),
      rides.map(([m, n, range]) => ({ m, n, range })),
    );
  };
  const { searches, diameter } = measure(rectangle(100, 100), [[1, 2, 1]]);
  t.ok(
    diameter === 67 && searches.single < 100 && searches.multiSource === 0,
    "eccentricity bounds alone find the knight's diameter",
  );

  const ring = rectangle(40, 36, (x, y) => Math.min(x, y, 41 - x, 37 - y) < 2);
  for (const [squares, word] of [
    [ring, "K"],
    [rectangle(15, 13), "R14"],
    [rectangle(15, 13), "R"],
    [rectangle(14, 14), "BN"],
  ]) {
    const { searches, diameter } = measure(squares, ridesOf(word));
    t.strictSame(
      [searches.multiSource > 0, diameter],
      [true, slowMeasures(squares, ridesOf(word)).diameter],
      `${word} falls back on multi-source search`,
    );
  }
  const bounded = measure(ring, ridesOf("W2"));
  t.strictSame(
    [bounded.searches.multiSource, bounded.diameter],
    [0, slowMeasures(ring, ridesOf("W2")).diameter],
    "landmarks spare W2 that search",
  );
});

t.test("compare", async (t) => {
  const { pieces } = comparePieces("8/8/8/8/8/8/8/8");
  t.equal(
    pieces.map(({ name }) => name).join(" "),
    "wazir ferz dabbaba alfil knight camel zebra giraffe king bishop rook queen",
  );
  t.hasStrict(pieces[4], {
    mobility: { min: 2, mean: 5.25, max: 8 },
    diameter: 6,
    farthest: [
      [1, 1],
      [8, 8],
    ],
  });
  t.hasStrict(comparePieces("a1").pieces[0], { covers: true, deadCount: 1, diameter: 0, farthest: null });
  t.throws(() => comparePieces(rectangle(10_001, 1)), { code: "too_large", message: /10000/ });
  t.throws(() => comparePieces("a1", { piece: Array(33).fill("N") }), { code: "invalid_request" });
});
