import assert from "node:assert/strict";
import fc from "fast-check";
import { comparePieces, solveReach, renderSvg, renderText } from "gridwalk";
import t from "tap";
import { Board } from "../../dist/src/core/board/board.js";
import { Numbering } from "../../dist/src/core/board/numbering.js";
import { measurePiece } from "../../dist/src/core/leaper/compare/compare.js";
import { formatLeaper } from "../../dist/src/notation/pieces.js";
import { readPiece } from "../../dist/src/read/options/piece.js";
import { loadCases } from "../support/app.js";
import { boards, check, noisyBoards, rectangle } from "../support/random.js";
import {
  leapsFrom,
  slowDistances,
  slowMeasures,
  slowRegions,
  directedMovesFrom,
  slowDirectedMeasures,
} from "../support/twins.js";
import { numberingOf } from "../support/graphs.js";

const leapsOf = (leap, options) => solveReach("a1", { leap, ...options }).leaps;
const ridesOf = (word) => leapsOf(word).map(({ m, n, range }) => [m, n, range ?? Infinity]);
const named = loadCases("piece-names").map(({ name, also, leaps, rides }) => ({
  words: [name, ...also],
  rides: [...leaps.map((leap) => [...leap, 1]), ...rides.map((leap) => [...leap, Infinity])],
}));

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
  t.equal(comparePieces("100x100", { piece: "W" }).pieces[0].diameter, 198);
  t.equal(comparePieces("a1", { piece: Array(32).fill("N") }).pieces.length, 32);
  t.doesNotThrow(() => renderSvg("compare", "100x100", { piece: Array(10).fill("0,99") }), "100,000 cells");
  t.throws(() => renderSvg("compare", "9091x1", { piece: Array(11).fill("W") }), { code: "too_large" }, "100,001");
  t.throws(() => comparePieces(rectangle(10_001, 1)), { code: "too_large", message: /10000/ });
  t.throws(() => comparePieces("a1", { piece: Array(33).fill("N") }), { code: "invalid_request" });
});

const algebraic = ([x, y]) => String.fromCharCode(96 + x) + y;

t.test("a name stays text in the Markdown of a comparison", async (t) => {
  const textOf = (piece) => renderText("compare", "3/3", { piece });
  const cellOf = (piece) => textOf(piece).split("\n")[2].split(" | ")[0].slice(2).trim();
  for (const name of ["root-50-leaper", "(1,2) knight", "W+N", "St. George's #2!", "桂馬"])
    t.strictSame(cellOf(`${name}:W`), name);
  for (const [name, cell] of [
    ["a|b", String.raw`a\|b`],
    [String.raw`a\|b`, String.raw`a\\\|b`],
    ["*a* _b_ ~c~ $d$", String.raw`\*a\* \_b\_ \~c\~ \$d\$`],
    ["![a](b)", String.raw`!\[a\](b)`],
    ["<b>&amp;", String.raw`\<b\>\&amp;`],
    ["`a`", "\\`a\\`"],
    ["see WWW.example.com", "see `WWW.example.com`"],
    ["<a_b@example.com>", "\\<`a_b@example.com`\\>"],
  ])
    t.strictSame(cellOf(`${name}:W`), cell);
  t.match(textOf("<b>:pawn"), /^warning: moves_ignored: The board is empty, so a piece moves without fcF/m);
});

const parts = fc.tuple(
  fc.constantFrom("", "", "f", "b", "l", "v", "s", "fs", "rb", "fh", "lh", "hr", "ffbs"),
  fc.constantFrom("W", "F", "D", "N", "A", "R", "B", "R2", "DD", "NN", "nN", "nA", "nD", "nZ", "nC", "nH"),
);
const pieces = fc.array(parts, { minLength: 1, maxLength: 4 }).map((all) => all.flat().join(""));

t.test("reach and compare agree with their slow twin for one-way and lame pieces", async (t) => {
  const seen = new Set();
  check(
    t,
    "on boards pictured either way up",
    700,
    noisyBoards(7),
    pieces,
    fc.constantFrom(1, 1, 2),
    fc.boolean(),
    (given, leap, step, isUp) => {
      const squares = given.map(([x, y]) => [step * x, step * y]);
      const board = isUp ? squares.map(algebraic).join(" ") : squares;
      const from = squares[squares.length >> 1];
      const reach = solveReach(board, { leap, from, to: squares[0], include: ["distances", "regions"] });
      const [compared] = comparePieces(board, { piece: leap }).pieces;
      const slow = slowDirectedMeasures(squares, directedMovesFrom(squares, reach.leaps, isUp ? 1 : -1));
      const deadCount = slow.mobilities.filter((count) => count === 0).length;
      for (const answer of [reach, compared])
        assert.deepEqual(
          [answer.regionCount, answer.deadCount, answer.oneWay],
          [slow.regions.length, deadCount, slow.oneWay],
        );
      assert.deepEqual(reach.regions, slow.regions);
      assert.deepEqual(
        reach.distances,
        squares.map((square) => [...square, slow.distance(from, square)]).filter(([, , moves]) => moves >= 0),
      );
      assert.equal(reach.path ? reach.path.length - 1 : undefined, slow.distance(from, squares[0]));
      assert.deepEqual(
        [compared.diameter, compared.farthest ? slow.distance(...compared.farthest) : 0],
        [slow.diameter, slow.diameter],
      );
      assert.equal(compared.mobility.mean, slow.mobilities.reduce((a, b) => a + b) / squares.length);
      assert.deepEqual(leapsOf(compared), reach.leaps);
      assert.doesNotMatch(renderText("reach", board, { leap }) + renderSvg("reach", board, { leap }), /undefined|NaN/);
      seen.add(`${slow.oneWay} ${slow.diameter > 3}`);
    },
  );
  t.equal(seen.size, 4);
});

t.test("a one-way diameter is found by bounds, or else from every square", async (t) => {
  const measure = (squares, word) => measurePiece(numberingOf(squares), readPiece([word], "leap").piece);
  t.match(measure(rectangle(100, 100), "gold"), { diameter: 198, searches: { multiSource: 0 } });
  const full = rectangle(15, 13);
  const { diameter, searches } = measure(full, "RfF");
  t.strictSame(
    [diameter, searches.multiSource > 0],
    [slowDirectedMeasures(full, directedMovesFrom(full, leapsOf("RfF"), -1)).diameter, true],
  );
  t.strictSame(
    [2998, 2999].map((range) => solveReach("3000x1", { leap: `lRrR${range}` }).oneWay),
    [true, false],
  );
  t.equal(solveReach("200000x2", { leap: "silver" }).regionCount, 1, "a deep search needs no recursion");
});
