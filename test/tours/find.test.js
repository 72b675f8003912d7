import fc from "fast-check";
import { findTour, solveReach, renderSvg, renderText, chooseClues } from "gridwalk";
import assert from "node:assert/strict";
import t from "tap";
import { Budget } from "../../dist/src/core/budget.js";
import { leapsUpTo } from "../../dist/src/core/piece/leap.js";
import { checkTour } from "../../dist/src/core/tours/find/check.js";
import { CycleMerger } from "../../dist/src/core/tours/find/cycle-merging.js";
import { pushRelabel } from "../../dist/src/core/tours/find/push-relabel.js";
import { Search } from "../../dist/src/core/tours/search/search.js";
import { TwoFactor } from "../../dist/src/core/tours/find/two-factor.js";
import { seededRandom } from "../../dist/src/core/random.js";
import { loadCases, pairsOf } from "../support/app.js";
import { graphOf, KNIGHT, numberingOf } from "../support/graphs.js";
import { check, noisyBoards, rectangle, seeded } from "../support/random.js";
import { findOnGraph, tourOf } from "../support/tours.js";
import { slowTourCount } from "../support/twins.js";

t.test("irregular boards get the verdicts that CP-SAT gave", async (t) => {
  for (const { board, exists, leap, ...options } of loadCases("tours"))
    t.equal(tourOf(board, { ...options, leap: [leap] }).exists, exists);
});

t.test("Schwenk's theorem and the published counts hold", async (t) => {
  for (const [m, n] of rectangle(8, 14, (m, n) => m <= n)) {
    const closed = (m * n) % 2 === 0 && ![1, 2, 4].includes(m) && !["3,4", "3,6", "3,8"].includes(`${m},${n}`);
    const open = m * n === 1 || (m >= 3 && !["3,3", "3,5", "3,6", "4,4"].includes(`${m},${n}`));
    t.strictSame(
      [tourOf(rectangle(m, n), { closed: true }).exists, tourOf(rectangle(m, n)).exists],
      [closed, open],
      `${m} × ${n}`,
    );
  }
  t.equal(findTour(rectangle(5, 5), { count: true }).tourCount, "1728");
  t.equal(findTour(rectangle(6, 6), { count: true, closed: true }).tourCount, "9862");
});

t.test("verdicts and counts agree with the slow twin", async (t) => {
  const questions = fc.oneof(
    fc.tuple(noisyBoards(5, 4), fc.constantFrom("W", "N", "W", "N", "F")),
    fc.tuple(
      noisyBoards(4, 3).filter(({ length }) => length < 11),
      fc.constantFrom("K", "WD", "WN", "FN", "ND", "FD", "NC"),
    ),
  );
  const seen = new Set();
  check(
    t,
    "open, closed and with ends fixed",
    1500,
    questions,
    fc.nat(5),
    fc.nat(),
    fc.nat(),
    ([squares, leap], mode, i, j) => {
      const [from, to] = [i, i + 1 + (j % (squares.length - 1))].map((index) =>
        String(squares[index % squares.length]),
      );
      const ends = [{}, { closed: true }, { from }, { to }, { from, to }, { closed: true, from }][mode];
      const { exists, tourCount, reason } = tourOf(squares, { ...ends, leap: [leap], count: true });
      const expected = slowTourCount(squares, pairsOf(solveReach("a1", { leap: [leap] }).leaps), ends);
      assert.deepEqual([exists, tourCount], [expected > 0, String(expected)]);
      seen.add(reason?.code ?? "tour");
    },
  );
  t.ok(seen.has("tour") && seen.size >= 7, [...seen].join(" "));
});

t.test("a question that makes no sense is refused", async (t) => {
  for (const options of [
    { leap: ["rook"] },
    { leap: ["N2"] },
    { closed: true, to: "a1" },
    { from: "a1", to: "1,1" },
    { effort: 0 },
    { effort: 1_000_001 },
    { limit: 1001 },
  ]) {
    t.throws(() => findTour("4/4/4", options), { code: "invalid_request" }, JSON.stringify(options));
  }
  t.equal(findTour("4/4/4", { effort: 1_000_000, limit: 1000 }).tours.length, 16);
});

t.test("large boards are toured, by leapers and compounds", async (t) => {
  const oneColour = rectangle(60, 60, (x, y) => (x + y) % 2 === 0);
  for (const [squares, leap] of [
    [rectangle(50, 50), "Z"],
    [rectangle(60, 60), "3,4"],
    [rectangle(41, 41), "K"],
    [rectangle(3, 500), "N"],
    [oneColour, "FD"],
  ]) {
    for (const closed of [true, false]) t.equal(tourOf(squares, { leap: [leap], closed }).exists, true, leap);
  }
});

t.test("open tours of boards with holes are found, though odd cycles hide the last augmenting paths", async (t) => {
  const { augmentWithRandomWalks } = TwoFactor.prototype;
  let walkCount = 0;
  t.capture(TwoFactor.prototype, "augmentWithRandomWalks", function (limit) {
    if (!this.isComplete) walkCount++;
    augmentWithRandomWalks.call(this, limit);
  });
  const ferz = { m: 1, n: 1, range: 1 };
  const isToured = (piece, side, fraction, seed) => {
    const random = seeded(seed);
    const keep = (x, y) => Math.min(x, y) < 2 || Math.max(x, y) > side - 3 || random() > fraction;
    return (
      "tour" in findOnGraph(graphOf(rectangle(side, side, keep), piece), { closed: false }, false, new Budget(1e7))
    );
  };
  for (let seed = 1; seed <= 8; seed++) t.ok(isToured([{ m: 0, n: 1, range: 1 }, ferz], 100, 0.12, seed));
  t.equal(walkCount, 0, "a king's augmenting paths do not double back through the hub");
  t.ok(isToured([ferz, ...KNIGHT], 100, 0.05, 5));
  t.ok(walkCount > 0, "random walks complete the 2-factor");
});

t.test("push-relabel completes a 2-factor, and cycle merging makes one cycle of it", async (t) => {
  const budget = new Budget(Infinity);
  const antelope = [{ m: 3, n: 4, range: 1 }];
  const wide = new TwoFactor(graphOf(rectangle(60, 60), antelope), budget);
  wide.startGreedily();
  t.ok(wide.mates.includes(-1), "the greedy start leaves deficient vertices");
  pushRelabel(wide, budget);
  t.notOk(wide.mates.includes(-1), "push-relabel leaves none");

  const perturbations = t.capture(CycleMerger.prototype, "perturb", CycleMerger.prototype.perturb);
  const tight = new TwoFactor(graphOf(rectangle(14, 14), antelope), budget);
  tight.startGreedily();
  tight.augment(Infinity);
  t.ok(new CycleMerger(tight, budget).merge(1e8));
  t.ok(perturbations().length > 0, "the cycles of a tight board merge only after a perturbation");

  const searches = t.capture(Search.prototype, "find", Search.prototype.find);
  t.ok(findOnGraph(graphOf(rectangle(100, 100)), { closed: true }, false, budget).tour);
  t.equal(searches().length, 0, "a full board needs no search");
});

t.test("a budget that runs out proves nothing", async (t) => {
  for (const squares of [rectangle(3, 10), rectangle(5, 6)]) {
    const results = Array.from({ length: 300 }, (_, i) =>
      findOnGraph(graphOf(squares), { closed: true }, true, new Budget(150 * i + 1)),
    );
    const { count } = findOnGraph(graphOf(squares), { closed: true }, true, new Budget(Infinity));
    t.strictSame(results[0], { stopReason: "effort" });
    t.ok(results.every((result) => result.obstacle === undefined && (result.count ?? count) === count));
  }
});

t.test("effort only says when to stop, and a count does not change the tour", async (t) => {
  const king = [
    { m: 0, n: 1, range: 1 },
    { m: 1, n: 1, range: 1 },
  ];
  const seen = new Set();
  for (let seed = 1; seed <= 60; seed++) {
    const random = seededRandom(seed);
    const squares = rectangle(5, 5 + random(2), () => random(100) >= (seed % 2 ? 5 : 45));
    const ends = { closed: seed % 3 === 0 };
    const solve = (counting, steps) =>
      findOnGraph(graphOf(squares, seed % 2 ? KNIGHT : king), ends, counting, new Budget(steps));
    const whole = solve(true, 1e7);
    for (let steps = 100; steps < 1e6; steps *= 1.7) {
      const [plain, counted] = [solve(false, steps), solve(true, steps)];
      assert.deepEqual([counted.tour, counted.obstacle], [plain.tour, plain.obstacle]);
      if (!plain.stopReason) assert.deepEqual([plain.tour, plain.obstacle], [whole.tour, whole.obstacle]);
      assert.equal(counted.stopReason, counted.count === undefined ? "effort" : undefined);
      if (!counted.stopReason) assert.equal(counted.count, whole.count);
      seen.add(plain.stopReason ? "undecided" : counted.stopReason ? "uncounted" : plain.tour ? "counted" : "none");
    }
  }
  t.strictSame([...seen].sort(), ["counted", "none", "uncounted", "undecided"]);
});

t.test("a search that stops early says why, and keeps its tour", async (t) => {
  const within = (bytes, mostBytes = bytes) => new Budget(1e6, undefined, { bytes, mostBytes });
  const limited = (graph, ends, counting) => findOnGraph(graph, ends, counting, within(100));
  t.match(limited(graphOf(rectangle(8, 8)), { closed: true }, true), { tour: { length: 64 }, stopReason: "memory" });
  t.strictSame(limited(graphOf(rectangle(4, 20)), { closed: true }, false), { stopReason: "effort" });
  const bridged = rectangle(7, 3, (x, y) => x !== 3 || y === 1);
  const king = [
    { m: 0, n: 1, range: 1 },
    { m: 1, n: 1, range: 1 },
  ];
  t.equal(limited(graphOf(bridged, king), { closed: false, from: 0, to: 1 }, false).obstacle?.code, "exhausted");

  const graph = graphOf(rectangle(3, 10));
  const countWithin = (...limits) => findOnGraph(graph, { closed: true }, true, within(...limits));
  t.equal(countWithin(30 * graph.targets.length).count, 16n);
  t.equal(countWithin(30 * graph.targets.length - 1).stopReason, "memory");
  t.equal(countWithin(30 * graph.targets.length - 1, 1e9).stopReason, "effort");
  const looped = graphOf(rectangle(4, 8));
  const searchWithin = (bytes) => findOnGraph(looped, { closed: true }, false, within(bytes));
  t.equal(searchWithin(15 * looped.targets.length).obstacle.code, "separate_loops");
  t.strictSame(searchWithin(15 * looped.targets.length - 1), { stopReason: "effort" });

  const wide = Array(250).fill(250).join("/");
  const leap = leapsUpTo(8).map(({ m, n }) => `${m},${n}`);
  const text = renderText("tour", wide, { leap, count: true });
  t.match(text, /has a tour.*\nThe memory ran out before all were counted.*\nwarning: memory_spent: .*not help/s);
  const { warnings, exists, tourCount } = findTour(wide, { count: true });
  t.strictSame([exists, tourCount, warnings.map(({ code }) => code)], [true, null, ["effort_spent"]]);
});

t.test("the final check refuses a list of squares that is not a tour", async (t) => {
  const line = numberingOf(rectangle(3, 1));
  const wazir = [{ m: 0, n: 1, range: 1 }];
  t.doesNotThrow(() => checkTour(Int32Array.of(0, 1, 2), line, wazir, { closed: false }));
  for (const [tour, ends] of [
    [[0, 1], {}],
    [[0, 1, 0], {}],
    [[0, 2, 1], {}],
    [[0, 1, 2], { closed: true }],
    [[0, 1, 2], { to: 0 }],
  ]) {
    t.throws(() => checkTour(Int32Array.from(tour), line, wazir, ends));
  }
});

t.test("a board four high is told why it has no closed tour, and its picture has the moves", async (t) => {
  t.match(
    findTour("8x4", { closed: true }).reason.detail,
    "The 16 squares a1 b1 c1 d1 e1 f1 g1 h1 a4 b4 c4 d4 e4 f4 g4 h4 have moves to only 16 others.",
  );
  // The dashed moves are the 12 between the two middle ranks.
  const [, dashed] = /stroke-dasharray="3 4" d="([^"]*)"/.exec(renderSvg("tour", "8x4", { closed: true }));
  t.equal(dashed.match(/M/g).length, 12);
});

t.test("an open tour leaves its caller's graph as it was", async (t) => {
  const graph = graphOf(rectangle(5, 5));
  t.ok(findOnGraph(graph, { closed: false }, false, new Budget(1e7)).tour);
  t.strictSame(graph, graphOf(rectangle(5, 5)));
});

const LAKES = "*8*/10/10/2**2**2/1***2***1/2**2**2/10/10/*8*";

t.test("a tour takes a piece whose moves on the board can all be taken back", async (t) => {
  t.equal(findTour("6x6", { leap: "horse", closed: true, count: true }).tourCount, "9862");
  t.equal(findTour("1x5", { leap: "vWfF", count: true }).tourCount, "2");
  t.equal(findTour("a1-a2-b2-b1", { leap: "vW" }).reason.code, "clues_too_far");
  t.ok(chooseClues("5x5", { leap: "vWsDF" }).minimal);
  for (const solve of [findTour, chooseClues])
    t.throws(() => solve(LAKES, { leap: "horse" }), {
      option: "leap",
      message: /from [a-j]\d to [a-j]\d and not straight back/,
    });
});
