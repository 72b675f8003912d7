import fc from "fast-check";
import { findTour } from "gridwalk";
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import t from "tap";
import { Budget, resourcesFor } from "../../dist/src/core/budget.js";
import { countCycles } from "../../dist/src/core/tours/count/count.js";
import { countByFrontiers } from "../../dist/src/core/tours/count/frontier-count.js";
import { Transition } from "../../dist/src/core/tours/count/transition.js";
import { reduceToCycle } from "../../dist/src/core/tours/find/ends.js";
import { colourGraph, findObstacle } from "../../dist/src/core/tours/search/obstacles.js";
import { Search } from "../../dist/src/core/tours/search/search.js";
import { readPiece } from "../../dist/src/read/options/piece.js";
import { graphOf as graphOfLists } from "../../dist/src/core/graph/graph.js";
import { listLevels } from "../../dist/src/core/tours/count/levels.js";
import { codesOf, loadCases, pairsOf } from "../support/app.js";
import { graphOf } from "../support/graphs.js";
import { bin, cleanEnv, gridwalk } from "../support/process.js";
import { check, noisyBoards, rectangle } from "../support/random.js";
import { slowTourCount } from "../support/twins.js";

const graphFor = (squares, leap) => graphOf(squares, readPiece([leap], "leap").piece);
const searchOf = (graph, budget) => new Search(graph, new Int32Array(2 * graph.size).fill(-1), budget);

/** Counts by frontiers alone. The search would finish first on most small boards. */
function frontierCount(graph, ends, budget = new Budget(Infinity)) {
  const { cycleGraph, toursPerCycle } = reduceToCycle(graph, ends, colourGraph(graph));
  const run = countByFrontiers(cycleGraph, graph, budget, 300e6);
  for (;;) {
    const { done, value } = run.next();
    if (done) return value * BigInt(toursPerCycle);
  }
}

function countClosed(squares, leap, steps, memoryBytes, onProgress) {
  const [graph, budget] = [graphFor(squares, leap), new Budget(steps, onProgress, resourcesFor(1, { memoryBytes }))];
  return { count: countCycles(graph, graph, searchOf(graph, budget), budget), spent: budget.spent };
}

t.test("the counts that TdZdd gave hold at the default effort", async (t) => {
  for (const { board, leap, closed, tourCount } of loadCases("tour-counts")) {
    const answer = findTour(board.join("\n"), { leap, closed, marks: "#", count: true });
    t.equal(answer.tourCount, tourCount, `${leap} on ${board.length} × ${board[0].length}`);
  }
});

t.test("frontiers agree with the slow twin", async (t) => {
  const questions = fc.oneof(
    fc.tuple(noisyBoards(5, 4), fc.constantFrom("W", "N")),
    fc.tuple(
      noisyBoards(4, 3).filter(({ length }) => length < 11),
      fc.constantFrom("K", "WD", "WN", "FN", "ND", "NC"),
    ),
  );
  let toured = 0;
  check(t, "with every kind of ends", 1500, questions, fc.nat(4), fc.nat(), fc.nat(), ([squares, leap], mode, i, j) => {
    const graph = graphFor(squares, leap);
    const [from, to] = [i % graph.size, (i + 1 + (j % (graph.size - 1))) % graph.size];
    const ends = { closed: false, ...[{}, { closed: true }, { from }, { to }, { from, to }][mode] };
    if (graph.size < 2 || findObstacle(graph, ends, colourGraph(graph))) return;
    const sorted = squares.toSorted((a, b) => a[1] - b[1] || a[0] - b[0]);
    const named = { closed: ends.closed, from: sorted[ends.from]?.join(), to: sorted[ends.to]?.join() };
    const expected = slowTourCount(squares, pairsOf(readPiece([leap], "leap").piece), named);
    assert.equal(frontierCount(graph, ends), BigInt(expected));
    if (expected > 0) toured++;
  });
  t.ok(toured > 200, `${toured} boards had tours`);
});

t.test("frontiers agree with the search on larger boards, and dead ones are dropped", async (t) => {
  const { isViable } = Transition.prototype;
  let deadCount = 0;
  Transition.prototype.isViable = function (...sets) {
    return isViable.apply(this, sets) || (deadCount++, false);
  };
  t.teardown(() => (Transition.prototype.isViable = isViable));
  for (const [squares, leap] of [
    [rectangle(6, 6), "N"],
    [rectangle(7, 6, (x, y) => (x > 1 || y > 1) && x + y < 10), "N"],
    [rectangle(8, 8, (x, y) => Math.max(Math.abs(x - 4.5), Math.abs(y - 4.5)) > 1), "W"],
    [rectangle(5, 4), "K"],
    [rectangle(6, 3), "WN"],
  ]) {
    const graph = graphFor(squares, leap);
    let expected = 0n;
    for (const isCycle of searchOf(graph, new Budget(Infinity)).visitCycles()) if (isCycle) expected++;
    t.equal(frontierCount(graph, { closed: true }), expected, `${leap}: ${expected}`);
  }
  t.ok(deadCount > 1000);
});

t.test("a ring, an L and a diagonal band are cheap, whichever way they are turned", async (t) => {
  const shapes = {
    strip: [rectangle(5, 14), "N"],
    ring: [rectangle(30, 30, (x, y) => Math.max(Math.abs(x - 15.5), Math.abs(y - 15.5)) > 11), "W"],
    L: [rectangle(30, 20, (x, y) => x <= 4 || y <= 4), "N"],
    band: [rectangle(30, 30, (x, y) => Math.abs(x - y) <= 3), "K"],
  };
  for (const [name, [squares, leap]] of Object.entries(shapes)) {
    const runs = [([x, y]) => [x, y], ([x, y]) => [y, x], ([x, y]) => [-y, x], ([x, y]) => [-x, -y]].map((turn) => {
      const budget = new Budget(Infinity);
      return { count: frontierCount(graphFor(squares.map(turn), leap), { closed: true }, budget), steps: budget.spent };
    });
    const steps = runs.map((run) => run.steps);
    t.ok(runs[0].count > 0n && runs.every(({ count }) => count === runs[0].count), name);
    t.ok(Math.max(...steps) < Math.min(30e6, 3 * Math.min(...steps)), steps.join(" "));
  }
});

t.test("past the frontiers' memory, the search goes on unless it is hopeless", async (t) => {
  t.equal(countClosed(rectangle(6, 6), "N", 1e9, 1000).count, 9862n);
  t.equal(countClosed(rectangle(6, 8), "N", 1e7, 1000).count, "effort");
  const { count, spent } = countClosed(rectangle(12, 12), "N", 1e14, 1e6);
  t.strictSame([count, spent < 3e7], ["width", true]);
  t.equal(countClosed(rectangle(7, 8), "N", 1e7, 300e6).count, "effort", "the frontiers may yet finish");
  const { exists, tour, tourCount, warnings } = findTour("20x20", { count: true, effort: 1_000_000 });
  t.strictSame([exists, tour.length, tourCount, codesOf(warnings)], [true, 400, null, ["memory_spent"]]);
});

t.test("more memory is advised only for a count that it could help", async (t) => {
  // The first has a frontier of more than 30 squares, and the second would need far more than the largest tables.
  for (const board of ["20x20", "12x12"]) {
    const { warnings } = findTour(board, { closed: true, count: true, effort: 1000 });
    t.strictSame(codesOf(warnings), ["memory_spent"], board);
    t.match(warnings[0].detail, /too wide .* no higher effort or setting will help/, board);
    t.notMatch(warnings[0].detail, /GRIDWALK_SEARCH_MEMORY_BYTES/, board);
  }
  t.equal(countClosed(rectangle(20, 20), "N", 1e14, 1e13).count, "width", "at the highest setting");
  t.equal(countClosed(rectangle(8, 8), "N", 1e14, 1e6).count, "memory", "the chessboard, at the lowest");
});

t.test("the search keeps its whole budget, whatever the frontiers spend", async (t) => {
  const alone = new Budget(Infinity);
  let expected = 0n;
  for (const isCycle of searchOf(graphFor(rectangle(10, 10), "Z"), alone).visitCycles()) if (isCycle) expected++;
  t.equal(countClosed(rectangle(10, 10), "Z", alone.spent + 1).count, expected);
});

t.test("progress is that of the count, and not of the effort", async (t) => {
  const fractions = [];
  t.equal(countClosed(rectangle(6, 8), "N", 1e14, undefined, (fraction) => fractions.push(fraction)).count, 55488142n);
  t.ok(fractions.every((fraction, i) => fraction >= (fractions[i - 1] ?? 0)));
  const middle = fractions[fractions.length >> 1];
  t.ok(middle > 0.2 && middle < 0.8 && fractions.at(-1) > 0.9, `${middle} in the middle`);
});

t.test("a run of clues from the start is counted by frontiers too", async (t) => {
  const countFrom = (second) =>
    BigInt(
      findTour(
        {
          board: "40x3",
          clues: [
            [1, 1, 1],
            [...second, 2],
          ],
        },
        { count: true },
      ).tourCount,
    );
  t.equal(countFrom([2, 3]) + countFrom([3, 2]), BigInt(findTour("40x3", { from: "a1", count: true }).tourCount));
});

t.test("a frontier may have 30 vertices, and not 31", async (t) => {
  // Once the centre of a star is decided, the frontier is all its leaves.
  const levelCountOfStar = (leafCount) => {
    const leaves = Array.from({ length: leafCount }, (_, i) => i + 1);
    return [...listLevels(graphOfLists([leaves, ...leaves.map(() => [0])]), Int32Array.of(0, ...leaves))].length;
  };
  t.strictSame([30, 31].map(levelCountOfStar), [31, 0]);
});

const countByCommand = (board, flags, env) => {
  const { stdout, status } = gridwalk(["tour", board, "--closed", "--count", "--format=json", ...flags], { env });
  const { tourCount, warnings } = JSON.parse(stdout);
  return { status, tourCount, codes: codesOf(warnings), detail: warnings[0]?.detail };
};

t.test("the command's threads count as one does, and stop where it does", async (t) => {
  for (const GRIDWALK_WORKERS of ["1", "3"]) {
    // These are OEIS A175881 and A003763. The wazir's count needs several limbs.
    t.equal(countByCommand("6x9", [], { GRIDWALK_WORKERS }).tourCount, "3374967940");
    t.equal(countByCommand("14x14", ["--leap=W"], { GRIDWALK_WORKERS }).tourCount, "56126499620491437281263608");
    const short = countByCommand("7x8", ["--effort=9"], { GRIDWALK_WORKERS, GRIDWALK_SEARCH_MEMORY_BYTES: "90000000" });
    t.match(short, { status: 3, tourCount: null, codes: ["memory_spent"], detail: /GRIDWALK_SEARCH_MEMORY_BYTES/ });
  }
});

t.test("memory that is just enough for one thread is enough for many", async (t) => {
  const env = { GRIDWALK_WORKERS: "16", GRIDWALK_SEARCH_MEMORY_BYTES: "126000000" };
  t.equal(countByCommand("7x8", [], env).tourCount, "34524432316");
});

t.test(
  "a limit on address space bounds the threads and the tables",
  { skip: process.platform !== "linux" },
  async (t) => {
    const command = [process.execPath, bin, "tour", "7x8", "--closed", "--count", "--effort=100", "--format=json"];
    const options = { encoding: "utf8", env: cleanEnv({ GRIDWALK_WORKERS: "4" }) };
    const { stdout } = spawnSync("/bin/sh", ["-c", 'ulimit -v 2000000 && exec "$@"', "sh", ...command], options);
    t.match(stdout, /"34524432316"/);
  },
);

t.test("a count gives its memory back before the next begins", async (t) => {
  const cwd = t.testdir({
    "watch.cjs": `
      globalThis.SharedArrayBuffer = new Proxy(SharedArrayBuffer, {
        construct(Type, [bytes]) {
          if (bytes > 1e7) console.error(Math.round(process.memoryUsage.rss() / 1e6));
          return new Type(bytes);
        },
      });`,
  });
  const line = JSON.stringify({ operation: "tour", body: "7x8", options: { closed: true, count: true } });
  const env = { GRIDWALK_WORKERS: "2", NODE_OPTIONS: "--require ./watch.cjs" };
  const { stderr } = gridwalk(["batch"], { cwd, env, input: `${line}\n${line}\n` });
  const [first, second] = stderr.split("\n").map(Number);
  t.ok(second < first + 70, `the tables take 90 MB, and the counts began at ${first} and ${second} MB`);
});

t.test("effort buys memory up to the setting, and is advised only if it could be enough", async (t) => {
  t.match(resourcesFor(3, { memoryBytes: 8e9 }), { bytes: 900e6, mostBytes: 8e9 });
  t.match(resourcesFor(100), { bytes: 300e6, mostBytes: 300e6 });
  const stopOfChessboard = (memoryBytes) => {
    const graph = graphFor(rectangle(8, 8), "N");
    const budget = new Budget(1e8, undefined, resourcesFor(1, { memoryBytes }));
    return countCycles(graph, graph, searchOf(graph, budget), budget);
  };
  t.strictSame([300e6, 8e9].map(stopOfChessboard), ["memory", "effort"]);
});
