import assert from "node:assert/strict";
import fc from "fast-check";
import { solveLeaper } from "gridwalk";
import t from "tap";
import { Board } from "../../dist/src/core/board/board.js";
import { WordFill } from "../../dist/src/core/leaper/cover/flood-fill.js";
import { CoverTest } from "../../dist/src/core/leaper/cover/cover-test.js";
import { measureGap } from "../../dist/src/core/leaper/cover/proofs/gap.js";
import { QuotientGraph } from "../../dist/src/core/leaper/cover/proofs/quotient-graph.js";
import { IntegerLattice } from "../../dist/src/core/leaper/cover/proofs/integer-lattice.js";
import { findPeriod } from "../../dist/src/core/leaper/cover/proofs/period.js";
import { findLeapers, searchCandidates, transposeIfDenser } from "../../dist/src/core/leaper/cover/cover.js";
import { searchSmallBoard } from "../../dist/src/core/leaper/cover/small-board.js";
import { RowScan } from "../../dist/src/core/leaper/cover/row-scan.js";
import { tuning } from "../../dist/src/core/leaper/cover/tuning.js";
import { PriorityQueue } from "../../dist/src/core/leaper/cover/priority-queue.js";
import { Moves } from "../../dist/src/core/piece/moves.js";
import { allDirections } from "../../dist/src/core/piece/leap.js";
import { pairsOf } from "../support/app.js";
import { numberingOf } from "../support/graphs.js";
import { boards, check, distinct, noisyBoards, rectangle, seeded } from "../support/random.js";
import { slowLeapers } from "../support/twins.js";

const leapersOf = (squares, limit = 10_000) => pairsOf(solveLeaper(squares, { limit }).leapers);
const boardOf = (squares) =>
  new Board({ xs: Int32Array.from(squares, ([x]) => x), ys: Int32Array.from(squares, ([, y]) => y) }, "json");
const gcd = (a, b) => (b === 0 ? a : gcd(b, a % b));

/** A breadth-first search from the first square, with no short cut. The board's step must be 1. */
function plainlyCovers(numbering, m, n) {
  const { xs, ys } = numbering;
  const directions = allDirections({ m, n });
  const isReached = new Uint8Array(xs.length).fill(1, 0, 1);
  const queue = [0];
  for (const square of queue) {
    for (const direction of directions) {
      const next = numbering.find(xs[square] + direction[0], ys[square] + direction[1]);
      if (next < 0 || isReached[next]) continue;
      isReached[next] = 1;
      queue.push(next);
    }
  }
  return queue.length === xs.length;
}

t.test("the search for leapers that cover a board", async (t) => {
  check(t, "agrees with its slow twin", 600, boards, (squares) =>
    assert.deepEqual(leapersOf(squares), slowLeapers(squares)),
  );

  const shifts = fc.integer({ min: -999_000_000, max: 999_000_000 });
  check(
    t,
    "gives the same answer after rotation, reflection, translation and reordering",
    300,
    boards,
    fc.nat(7),
    shifts,
    shifts,
    (squares, turn, dx, dy) => {
      const moved = squares
        .map(([x, y]) => (turn & 1 ? [y, x] : [x, y]))
        .map(([x, y]) => [dx + (turn & 2 ? -x : x), dy + (turn & 4 ? -y : y)]);
      assert.deepEqual(leapersOf(moved.reverse()), leapersOf(squares));
    },
  );

  check(
    t,
    "scales with the board, and stops at the limit",
    200,
    boards,
    fc.integer({ min: 2, max: 99_999 }),
    (squares, scale) => {
      const answer = solveLeaper(
        squares.map(([x, y]) => [x * scale, y * scale]),
        { limit: 2 },
      );
      const expected = leapersOf(squares).slice(0, 2);
      assert.deepEqual(
        pairsOf(answer.leapers),
        expected.map(([m, n]) => [m * scale, n * scale]),
      );
      assert.equal(answer.limitReached, expected.length === 2);
    },
  );
});

t.test("Knuth's theorem holds on every rectangle up to 12 × 12, and on larger ones", async (t) => {
  const sizes = [...rectangle(12, 12).slice(1), [32, 32], [33, 32], [70, 33], [64, 64], [5, 400]];
  for (const [width, height] of sizes) {
    const [short, long] = [Math.min(width, height), Math.max(width, height)];
    const expected = rectangle(long + 1, long + 1)
      .map(([r, s]) => [r - 1, s - 1])
      .filter(([r, s]) => r <= s && gcd(r + s, s - r) === 1 && long >= 2 * s && short >= r + s)
      .sort(([a, b], [c, d]) => a * a + b * b - c * c - d * d || a - c);
    const squares = rectangle(width, height);
    const searches = [searchCandidates(new CoverTest(boardOf(squares), tuning), Infinity)];
    if (long <= tuning.smallSide) searches.push(searchSmallBoard(boardOf(squares), Infinity));
    for (const found of [leapersOf(squares), ...searches.map(pairsOf)])
      t.strictSame(found, expected, `${width} × ${height}`);
    for (const limit of [1, 3, 20]) t.strictSame(leapersOf(squares, limit), expected.slice(0, limit));
  }
  const withNoSquares = { size: 1e12, squares: { width: 1e6, height: 1e6 }, step: 1 };
  t.strictSame(
    pairsOf(findLeapers(withNoSquares, 2)),
    [
      [0, 1],
      [1, 2],
    ],
    "a whole rectangle is not searched",
  );
});

t.test("repeating patterns", async (t) => {
  const tiles = fc.tuple(
    fc.integer({ min: 1, max: 5 }),
    fc.integer({ min: 1, max: 4 }),
    fc.nat(4),
    fc.array(fc.boolean(), { minLength: 20, maxLength: 20 }),
  );
  const wallpaper = ([across, down, slant, tile], side) =>
    rectangle(
      side,
      side,
      (x, y) => x + y === 2 || tile[(y % down) * across + ((x + slant * Math.floor(y / down)) % across)],
    );
  const eager = {
    ...tuning,
    visitsBeforePeriod: { fixed: 0, perSquare: 0 },
    quotient: { ...tuning.quotient, verticesPerVisit: Infinity },
  };
  check(
    t,
    "agree with the slow twin, with either flood fill",
    40,
    tiles,
    fc.constantFrom(0, 4096),
    (tile, mostWidth) => {
      const squares = wallpaper(tile, 21);
      fc.pre(squares.length > 1 && boardOf(squares).step === 1);
      assert.deepEqual(
        pairsOf(searchCandidates(new CoverTest(boardOf(squares), { ...eager, rowScan: { mostWidth } }), Infinity)),
        slowLeapers(squares),
      );
    },
  );

  const sides = fc.integer({ min: 1, max: 6 });
  check(
    t,
    "the quotient graph on any torus rejects no leaper that covers",
    150,
    tiles,
    sides,
    sides,
    fc.nat(5),
    (tile, across, down, slant) => {
      const squares = wallpaper(tile, 18);
      const board = boardOf(squares);
      fc.pre(squares.length > 1 && board.step === 1);
      const quotient = new QuotientGraph(board, { across, down, slant: slant % across }, tuning.quotient);
      for (const [m, n] of leapersOf(squares))
        assert.ok(!quotient.rejects(new Moves(board.squares).setLeap(m, n), Infinity));
    },
  );

  for (const [keep, torus] of [
    [(x) => x % 4 < 2, { across: 4, down: 1, slant: 0 }],
    [(x, y) => y % 7 < 3, { across: 1, down: 7, slant: 0 }],
    [(x, y) => (x + 2 * y) % 5 < 2, { across: 5, down: 1, slant: 3 }],
  ]) {
    const test = new CoverTest(boardOf(rectangle(700, 700, keep)), tuning);
    searchCandidates(test, 20);
    t.strictSame(findPeriod(test.board), torus);
    t.ok(test.rejections.quotient > 20 * test.rejections.floodFill, "the quotient graph saves most flood fills");
  }
});

t.test("the quotient graph proves nothing from numbers that may be inexact", async (t) => {
  const isInexactAfter = (...vectors) => {
    const lattice = new IntegerLattice(tuning.quotient.largestExact);
    for (const vector of vectors) lattice.add(vector);
    return lattice.isInexact;
  };
  t.notOk(isInexactAfter([1, 2 ** 16], [2 ** 16, 0]), "numbers at the limit are exact");
  t.ok(isInexactAfter([2 ** 53, 1]), "a large vector is noticed");
  t.ok(isInexactAfter([1, 2 ** 30], [2 ** 30, 1]), "a large product of small vectors is noticed");

  const board = boardOf(rectangle(40, 40, (x) => x % 4 < 2));
  const rejected = (leaps, largestExact) => {
    const quotient = new QuotientGraph(board, { across: 4, down: 1, slant: 0 }, { ...tuning.quotient, largestExact });
    return leaps.filter(([m, n]) => quotient.rejects(new Moves(board.squares).setLeap(m, n), Infinity));
  };
  t.strictSame(rejected([[3, 4]], 2 ** 32), [[3, 4]], "exact numbers reject a leap that fails");
  t.strictSame(rejected([[3, 4]], 2), [], "inexact numbers do not");
});

t.test("a compact board is filled by row scan, and one of upright lines is transposed first", async (t) => {
  const comb = boardOf(rectangle(200, 100, (x, y) => x % 3 === 0 || y === 1));
  t.type(new CoverTest(comb, tuning).fill, RowScan);
  const turned = transposeIfDenser(comb);
  t.strictSame([turned.squares.width, turned.squares.height], [100, 200]);
  t.equal(transposeIfDenser(turned), turned);
  t.strictSame(searchCandidates(new CoverTest(turned, tuning), 50), searchCandidates(new CoverTest(comb, tuning), 50));

  const leaps = fc.tuple(fc.nat(70), fc.integer({ min: 1, max: 70 }));
  check(
    t,
    "the row scan reaches the same squares as the general flood fill",
    60,
    fc.constantFrom(40, 1100, 2100, 4096),
    fc.nat(),
    fc.array(leaps, { minLength: 2, maxLength: 2 }),
    (width, seed, twoLeaps) => {
      const random = seeded(seed);
      const { squares } = boardOf(rectangle(width, 9, () => random() < 0.8));
      const moves = new Moves(squares);
      const fills = [new RowScan(squares, moves), new WordFill(squares, moves)];
      for (const [m, more] of twoLeaps) {
        moves.setLeap(m % 8, (m % 8) + more * (seed % 3 === 0 ? 17 : 1));
        const word = seed % squares.bits.length;
        const [byRows, byWords] = fills.map((fill) => {
          // An unfinished fill must not affect the next one.
          fill.start(0, squares.bits[0]);
          fill.advance(3);
          fill.start(word, squares.bits[word]);
          fill.advance(Infinity);
          return [fill.covered, fill.listUnreached()];
        });
        assert.deepEqual(byRows, byWords);
      }
    },
  );
});

t.test(
  "boards large enough for several rounds, gaps and the hash table agree with a plain search of each leap",
  async (t) => {
    const random = seeded(1);
    const radius = (x, y) => Math.hypot(x - 35, y - 35);
    const shapes = {
      moat: rectangle(75, 45, (x) => x <= 32 || x > 44),
      "slanted moat": rectangle(55, 55, (x, y) => Math.abs(x + 2 * y - 80) > 9),
      "island in a ring": rectangle(70, 70, (x, y) => radius(x, y) < 14 || (radius(x, y) > 21 && radius(x, y) < 35)),
      "nine islands": rectangle(66, 72, (x, y) => x % 23 < 17 && y % 26 < 16),
      stripes: rectangle(40, 40, (x) => x % 4 < 2),
      noise: rectangle(50, 50, () => random() < 0.88),
      frame: rectangle(130, 130, (x, y) => Math.min(x, y, 131 - x, 131 - y) < 6),
      band: rectangle(600, 1).flatMap(([y]) => rectangle(7, 1).map(([x]) => [x + 2 * y, (3 * y) >> 1])),
      "far islands": rectangle(25, 25).flatMap(([x, y]) => [
        [x, y],
        [x + 1e9 - 25, y - 1e9],
      ]),
    };
    const eager = {
      ...tuning,
      rounds: { ...tuning.rounds, firstLimit: 4 },
      gap: { visitsPerWord: 0, pairsPerVisit: Infinity },
      visitsBeforePeriod: { fixed: 0, perSquare: 0 },
    };
    const rejections = {};
    for (const [name, squares] of Object.entries(shapes)) {
      const [x0, y0] = squares[0];
      const leaps = distinct(
        squares.slice(1).map(([x, y]) => [Math.abs(x - x0), Math.abs(y - y0)].sort((a, b) => a - b)),
      );
      const numbering = numberingOf(squares);
      const covering = leaps.filter(([m, n]) => plainlyCovers(numbering, m, n));
      const found = leapersOf(squares);
      t.strictSame(found.map(String).sort(), covering.map(String).sort(), name);

      const test = new CoverTest(boardOf(squares), eager);
      t.strictSame(pairsOf(searchCandidates(test, Infinity)), found, `${name}, with every short cut taken early`);
      for (const [proof, count] of Object.entries(test.rejections))
        rejections[proof] = (rejections[proof] ?? 0) + count;
    }
    for (const [proof, count] of Object.entries(rejections)) t.ok(count > 0, `${proof} rejected ${count} leaps`);
    t.ok(boardOf(shapes["far islands"]).squares.index.hashed, "the far islands are in the hash table");
  },
);

t.test("the data structures of the search", async (t) => {
  const side = fc.integer({ min: -4, max: 4 });
  check(
    t,
    "a gap is the least squared distance between two sides",
    200,
    noisyBoards(40),
    side,
    side,
    (squares, a, b) => {
      const board = boardOf(squares);
      const isFar = (x, y) => a * (x - 10) + b * (y - 10) > 0;
      const far = new Int32Array(board.squares.bits.length);
      board.xs.forEach(
        (x, i) => (far[board.squares.index.find(x >> 5, board.ys[i])] |= isFar(x, board.ys[i]) << (x & 31)),
      );
      const all = Array.from(board.xs, (x, i) => [x, board.ys[i]]);
      const [beyond, near] = [true, false].map((side) => all.filter((square) => isFar(...square) === side));
      fc.pre(beyond.length > 0 && near.length > 0);
      const least = Math.min(...near.map(([x, y]) => Math.min(...beyond.map(([u, v]) => (x - u) ** 2 + (y - v) ** 2))));
      assert.equal(measureGap(board.squares, far, 0, Infinity), least);
      assert.equal(measureGap(board.squares, far, least + 1, Infinity), least + 1);
      assert.equal(measureGap(board.squares, far, 0, 0), 0);
    },
  );

  check(
    t,
    "the priority queue gives its least member first",
    100,
    fc.constantFrom(1, 32, 33, 1024, 1025, 40_000),
    fc.array(fc.nat()),
    (capacity, numbers) => {
      const queue = new PriorityQueue(capacity);
      const words = [...new Set([capacity - 1, ...numbers.map((number) => number % capacity)])];
      words.forEach((word) => queue.add(word));
      assert.deepEqual(
        words.map(() => queue.takeLeast()),
        words.sort((a, b) => a - b),
      );
      assert.ok(queue.isEmpty);
    },
  );
});

t.test("one square is covered by the shortest leapers there are", async (t) => {
  const all = rectangle(200, 200)
    .map(([m, n]) => [m - 1, n])
    .filter(([m, n]) => m <= n);
  all.sort(([a, b], [c, d]) => a * a + b * b - c * c - d * d || a - c);
  for (const limit of [1, 2, 7, 20, 10_000]) t.strictSame(leapersOf([[3, 4]], limit), all.slice(0, limit));
});

t.test("the list has 20 leapers by default, and at most 10,000", async (t) => {
  t.strictSame([solveLeaper("a1").leapers.length, leapersOf("a1", 10_000).length], [20, 10_000]);
  t.throws(() => leapersOf("a1", 10_001), { code: "invalid_request", option: "limit" });
});
