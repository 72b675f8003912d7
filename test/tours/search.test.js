import { findTour } from "gridwalk";
import t from "tap";
import { seededRandom } from "../../dist/src/core/random.js";
import { Budget } from "../../dist/src/core/budget.js";
import { Search } from "../../dist/src/core/tours/search/search.js";
import { pairsOf } from "../support/app.js";
import { graphOf } from "../support/graphs.js";
import { rectangle } from "../support/random.js";
import { findOnGraph, tourOf } from "../support/tours.js";
import { leapsFrom } from "../support/twins.js";

t.test("a reason explains itself, and names the squares at fault", async (t) => {
  const reasonOf = (board, options) => findTour(board, options).reason;
  const faultOf = (board, options) => {
    const { code, squares } = reasonOf(board, options);
    return [code, squares];
  };
  t.match(reasonOf("7*/8/8/8/8/8/8/*7"), {
    code: "colour_imbalance",
    detail: /32 light squares and 30 dark, and the knight changes colour/,
  });
  t.strictSame(faultOf("5/5/5/5/5", { from: "b1" }), ["colour_imbalance", [[2, 1]]]);
  t.equal(reasonOf("a1 b2 c3 a3 c1 b4 d2 d4", { leap: ["F"], closed: true }).code, "dead_ends");
  t.strictSame(faultOf("3/3/3"), ["disconnected", [[2, 2]]]);
  t.strictSame(faultOf("###\n.#.\n", { leap: ["W"] }), [
    "dead_ends",
    [
      [1, 1],
      [3, 1],
      [2, 2],
    ],
  ]);
  t.strictSame(faultOf("##.##\n#####\n", { leap: ["K"], closed: true }), ["cut_square", [[3, 2]]]);
  t.equal(reasonOf(rectangle(4, 50), { closed: true }).code, "separate_loops");
  t.equal(reasonOf("a1 b3", { closed: true }).code, "too_few_squares");
  const { exists, tour, tourCount } = findTour("a1", { from: "a1", to: "a1", count: true });
  t.strictSame([exists, tour, tourCount], [true, [[1, 1]], "1"]);
});

t.test("too_few_moves names a Hall violator, and counts its moves correctly", async (t) => {
  for (const [squares, leap, options, freeEnds] of [
    [rectangle(20, 20), "3,4", { closed: true }, 0],
    [rectangle(20, 20), "3,4", {}, 2],
    [rectangle(20, 20), "3,4", { from: "1,1" }, 1],
  ]) {
    const { reason, leaps } = tourOf(squares, { leap: [leap], ...options });
    t.equal(reason.code, "too_few_moves");
    const movesOf = leapsFrom(squares, pairsOf(leaps));
    const degreeOf = (square) => (String(square) === options.from ? 1 : 2);
    const neighbours = reason.squares.flatMap((square) => movesOf(square).map(String));
    const needed = reason.squares.reduce((sum, square) => sum + degreeOf(square), -freeEnds);
    const offered = [...new Set(neighbours)].reduce(
      (sum, square) => sum + Math.min(degreeOf(square), neighbours.filter((other) => other === square).length),
      0,
    );
    t.ok(offered < needed);
    t.match(reason.detail, new RegExp(`need ${needed} moves .* only ${offered}:`));
  }
});

t.test("each of the search's tests prunes some branch of a count", async (t) => {
  const { prune } = Search.prototype;
  const conflicts = new Set();
  const graph = graphOf(rectangle(10, 10), [{ m: 2, n: 3, range: 1 }]);
  const search = new Search(graph, new Int32Array(200).fill(-1), new Budget(Infinity));
  search.prune = () => {
    const conflict = prune.call(search);
    if (conflict !== undefined) conflicts.add(conflict);
    return conflict;
  };
  let count = 0;
  for (const isCycle of search.visitCycles()) if (isCycle) count++;
  t.strictSame([count, search.fractionVisited], [80_320, 1]);
  t.strictSame([...conflicts].sort(), ["articulation", "disconnected", "flow", "propagation"]);
});

t.test("restarts and weights finish proofs that otherwise run out of steps", async (t) => {
  const random = seededRandom(137);
  const pitted = rectangle(24, 24, () => random(100) >= 30);
  const king = [
    { m: 0, n: 1, range: 1 },
    { m: 1, n: 1, range: 1 },
  ];
  for (const graph of [graphOf(pitted, king), graphOf(rectangle(12, 12), [{ m: 2, n: 3, range: 1 }])])
    t.equal(findOnGraph(graph, { closed: false }, false, new Budget(1e7)).obstacle?.code, "exhausted");
});
