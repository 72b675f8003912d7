import assert from "node:assert/strict";
import fc from "fast-check";
import { solveCompound, solveLeaper, solveReach } from "gridwalk";
import t from "tap";
import { Board } from "../dist/src/core/leaper/board/board.js";
import { Cut } from "../dist/src/core/leaper/cover/proofs/cut.js";
import { WordQueue } from "../dist/src/core/leaper/cover/word-queue.js";
import { Moves } from "../dist/src/core/leaper/moves.js";
import { loadCases } from "./support/app.js";
import { boards, check, distinct, noisyBoards, rectangle, seeded } from "./support/random.js";
import { slowCompound, slowCovers, slowDistances, slowLeapers, slowRegionCount } from "./support/twins.js";

const pairsOf = (leaps) => leaps.map(({ m, n }) => [m, n]);
const leapersOf = (squares, limit = 10_000) => pairsOf(solveLeaper(squares, { limit }).leapers);
const gcd = (a, b) => (b === 0 ? a : gcd(b, a % b));

t.test("the search", async (t) => {
  check(t, "agrees with its slow twin", 600, boards, (squares) =>
    assert.deepEqual(leapersOf(squares), slowLeapers(squares)),
  );

  const shifts = fc.integer({ min: -999_000_000, max: 999_000_000 });
  check(
    t,
    "is unmoved by turning, mirroring, moving and reordering",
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
    t.strictSame(leapersOf(rectangle(width, height)), expected, `${width} × ${height}`);
  }
});

t.test("boards large enough for rings, cuts and the hash table agree with a plain search of each leap", async (t) => {
  const random = seeded(1);
  const radius = (x, y) => Math.hypot(x - 35, y - 35);
  const shapes = {
    moat: rectangle(75, 45, (x) => x <= 32 || x > 44),
    "slanted moat": rectangle(55, 55, (x, y) => Math.abs(x + 2 * y - 80) > 9),
    "island in a ring": rectangle(70, 70, (x, y) => radius(x, y) < 14 || (radius(x, y) > 21 && radius(x, y) < 35)),
    "nine islands": rectangle(66, 72, (x, y) => x % 23 < 17 && y % 26 < 16),
    noise: rectangle(50, 50, () => random() < 0.88),
    frame: rectangle(130, 130, (x, y) => Math.min(x, y, 131 - x, 131 - y) < 6),
    band: rectangle(600, 1).flatMap(([y]) => rectangle(7, 1).map(([x]) => [x + 2 * y, (3 * y) >> 1])),
    "far islands": rectangle(25, 25).flatMap(([x, y]) => [
      [x, y],
      [x + 1e9 - 25, y - 1e9],
    ]),
  };
  for (const [name, squares] of Object.entries(shapes)) {
    const [x0, y0] = squares[0];
    const leaps = distinct(
      squares.slice(1).map(([x, y]) => [Math.abs(x - x0), Math.abs(y - y0)].sort((a, b) => a - b)),
    );
    const covering = leaps.filter((leap) => solveReach(squares, { leap: [String(leap)] }).covers);
    t.strictSame(leapersOf(squares).map(String).sort(), covering.map(String).sort(), name);
  }
});

t.test("the parts of the search", async (t) => {
  const side = fc.integer({ min: -4, max: 4 });
  check(
    t,
    "a cut is crossed exactly when a move joins its sides",
    200,
    noisyBoards(40),
    side,
    side,
    fc.nat(9),
    fc.nat(9),
    (squares, a, b, m, more) => {
      const board = new Board(
        { xs: Int32Array.from(squares, ([x]) => x), ys: Int32Array.from(squares, ([, y]) => y) },
        "json",
      );
      const isFar = (x, y) => a * (x - 10) + b * (y - 10) > 0;
      const far = new Int32Array(board.squares.bits.length);
      board.xs.forEach(
        (x, i) => (far[board.squares.index.find(x >> 5, board.ys[i])] |= isFar(x, board.ys[i]) << (x & 31)),
      );
      const moves = new Moves(board.squares).aim(m, m + more + 1);
      const joins = (x, y) =>
        Array.from({ length: moves.count }, (_, k) => [x + moves.dx[k], y + moves.dy[k]]).some(
          (to) => board.squares.has(...to) && isFar(...to),
        );
      const expected = board.xs.some((x, i) => !isFar(x, board.ys[i]) && joins(x, board.ys[i]));
      assert.equal(new Cut(board.squares, far).stops(moves, Infinity), !expected);
    },
  );

  check(
    t,
    "the word queue gives its least member first",
    100,
    fc.constantFrom(1, 32, 33, 1024, 1025, 40_000),
    fc.array(fc.nat()),
    (capacity, numbers) => {
      const queue = new WordQueue(capacity);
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

t.test("leaps too long for a double are ordered exactly", async (t) => {
  // (a−2)² + (2a+1)² is 5 more than a² + (2a)², and (a+2)² + (2a−1)² is too: the tie goes to the smaller m.
  const a = 900_000_000;
  const { leaps } = solveReach([[0, 0]], { leap: [`${a + 2},${2 * a - 1}`, `${a - 2},${2 * a + 1}`, `${a},${2 * a}`] });
  t.strictSame(
    leaps.map(({ m }) => m - a),
    [0, -2, 2],
  );
});

t.test("reach", async (t) => {
  const pieces = fc.array(fc.tuple(fc.nat(4), fc.integer({ min: 1, max: 6 })), { minLength: 1, maxLength: 3 });
  check(t, "agrees with its slow twin", 400, boards, pieces, fc.nat(), fc.nat(), (squares, leaps, i, j) => {
    const [from, to] = [squares[i % squares.length], squares[j % squares.length]];
    const answer = solveReach(squares, {
      leap: leaps.map(String),
      from: String(from),
      to: String(to),
      include: ["distances"],
    });
    const expected = slowDistances(squares, leaps, from);
    assert.deepEqual(new Map(answer.distances.map(([x, y, moves]) => [`${x},${y}`, moves])), expected);
    assert.deepEqual(
      [answer.reachedCount, answer.maxMoves, answer.regionCount, answer.covers],
      [
        expected.size,
        Math.max(...expected.values()),
        slowRegionCount(squares, leaps),
        expected.size === squares.length,
      ],
    );
    if (!expected.has(String(to))) return assert.equal(answer.path, null);
    assert.deepEqual(
      [answer.path[0], answer.path.at(-1), answer.path.length],
      [from, to, expected.get(String(to)) + 1],
    );
    assert.ok(slowCovers(answer.path, leaps));
  });

  const { distances } = solveReach(rectangle(41, 41), { leap: ["knight"], from: "21,21", include: ["distances"] });
  const counts = [0, 1, 2, 3, 4, 5, 6, 7].map(
    (distance) => distances.filter(([, , moves]) => moves === distance).length,
  );
  t.strictSame(counts, [1, 8, 32, 68, 96, 120, 148, 176], "matches the knight's published counts (OEIS A018842)");
  t.strictSame(
    solveReach(
      [
        [1, 9],
        [5, 2],
        [3, 2],
      ],
      { leap: ["W"] },
    ).from,
    [3, 2],
    "starts at the least y, then the least x",
  );
});

t.test("a piece is read by any of its names", async (t) => {
  const read = (word) => solveReach([[1, 1]], { leap: [word] }).leaps;
  for (const { also, ...leaper } of loadCases("leaper-names")) {
    const { m, n, name, betza } = leaper;
    for (const word of [name, name.toUpperCase(), `${m},${n}`, `(${n}, ${m})`, betza ?? name, ...also])
      t.strictSame(read(word), [leaper], word);
  }
  t.strictSame(pairsOf(read("CF")), [
    [1, 1],
    [1, 3],
  ]);
  for (const word of ["", "0,0", "1", "-1,2", "1,2,3", "(1,2", "queen", "R", "fN", "NN"])
    t.throws(() => read(word), { code: "invalid_request" }, word);
  t.throws(() => solveReach("##\n##\n", { leap: ["W"], from: "a1" }), { code: "invalid_request", message: /diagram/ });
  t.throws(() => solveReach("a1 c3", { leap: ["W"], from: `${2 ** 33 + 1},1` }), { code: "not_on_board" });
  t.throws(() => solveReach("a1 c3", { leap: ["W"], to: "b2" }), { code: "not_on_board" });
});

t.test("compound", async (t) => {
  const smallBoards = (most, side) =>
    fc
      .array(fc.tuple(fc.nat(side), fc.nat(side)), { minLength: 2, maxLength: most })
      .map(distinct)
      .filter((squares) => squares.length > 1);
  check(
    t,
    "agrees with exhaustive search",
    250,
    fc.oneof(smallBoards(10, 4), smallBoards(7, 7), smallBoards(5, 40)),
    (squares) => {
      const { leaps, minimal } = solveCompound(squares);
      assert.deepEqual([pairsOf(leaps), minimal], [slowCompound(squares), true]);
    },
  );
  check(
    t,
    "is always proved on ten squares",
    150,
    fc.oneof(smallBoards(10, 12), smallBoards(10, 30), smallBoards(10, 1e9)),
    (squares) => assert.ok(solveCompound(squares).minimal),
  );
  check(t, "covers the board, as reach confirms", 60, boards, (squares) =>
    assert.ok(solveReach(squares, { leap: pairsOf(solveCompound(squares).leaps).map(String) }).covers),
  );

  for (let seed = 0; seed < 12; seed++) {
    const random = seeded(seed);
    const moves = [
      [seed % 4, 5 + seed],
      [2, 4 + (seed % 3)],
    ].flatMap(([m, n]) => [
      [m, n],
      [-n, m],
      [n, m],
      [m, -n],
    ]);
    let squares = [[0, 0]];
    while (squares.length < 200) {
      const [[x, y], [dx, dy]] = [squares, moves].map((list) => list[Math.floor(random() * list.length)]);
      squares = distinct([...squares, [x + dx, y + dy]]);
    }
    const { leaps, minimal } = solveCompound(squares);
    t.ok(
      leaps.length <= 2 && minimal && slowCovers(squares, pairsOf(leaps)),
      "finds and proves two leaps on 200 squares",
    );
  }

  const random = seeded(3);
  const scatter = distinct(Array.from({ length: 120 }, () => [Math.floor(random() * 90), Math.floor(random() * 90)]));
  const hard = solveCompound(scatter);
  t.ok(!hard.minimal && slowCovers(scatter, pairsOf(hard.leaps)), "says so when its steps run out");
  t.strictSame(pairsOf(solveCompound([[5, 5]]).leaps), [[0, 1]], "gives one square one leap");
  t.throws(() => solveCompound(rectangle(1001, 1)), { code: "too_large", message: /1000/ });
});
