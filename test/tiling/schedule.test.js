// Tests the schedule, each method that it runs, and the splitting of a count into parts and among threads.
import fc from "fast-check";
import { tileOutline } from "gridwalk";
import assert from "node:assert/strict";
import t from "tap";
import { thinOutline } from "../../dist/bench/thin-outlines.js";
import { Budget } from "../../dist/src/core/budget.js";
import { triangles } from "../../dist/src/core/shapes/grid.js";
import { cellsOfMap } from "../../dist/src/core/shapes/shape.js";
import { AlgorithmX } from "../../dist/src/core/tiling/algorithm-x.js";
import { listImpossibleExcesses } from "../../dist/src/core/tiling/balance.js";
import { chooseCellOrder } from "../../dist/src/core/tiling/cell-order.js";
import { FrontierCounter } from "../../dist/src/core/tiling/frontier-count.js";
import { FrontierTable } from "../../dist/src/core/frontier-table.js";
import { MatrixBuilder } from "../../dist/src/core/tiling/matrix.js";
import { Outline } from "../../dist/src/core/tiling/outline.js";
import { STEPS } from "../../dist/src/core/threads.js";
import { listFamilies } from "../../dist/src/core/tiling/pieces.js";
import { placePieces } from "../../dist/src/core/tiling/placements.js";
import { PocketFinder, withoutPockets } from "../../dist/src/core/tiling/pockets.js";
import { solveTiling, TILING_STEPS } from "../../dist/src/core/tiling/service.js";
import { tile } from "../../dist/src/operations/tiling/tile.js";
import { readNamedKinds } from "../../dist/src/read/options/tiles.js";
import { Warnings } from "../../dist/src/read/warnings.js";
import { codesOf, loadCases } from "../support/app.js";
import { gridwalk } from "../support/process.js";
import { check } from "../support/random.js";

const cases = loadCases("tilings");
const mapOf = (what) => cases.find((known) => known.what === what).map;
const cellsOf = (map) => cellsOfMap(map).map(([x, y]) => [x + 1, y + 1]);
const HEXAGON = ["***", "***"];
const LARGER_HEXAGON = mapOf("hexagon, sides 2,2,2");
const unlimited = () => new Budget(Infinity);

function matrixOf(map, pieces, usesAll = false) {
  return placePieces(
    new Outline(triangles, cellsOf(map)),
    listFamilies(pieces.flatMap(readNamedKinds)),
    usesAll,
    unlimited(),
  ).matrix;
}

function questionOf(map, pieces, goal) {
  return {
    grid: triangles,
    convert: (cell) => cell,
    cells: cellsOf(map),
    kinds: pieces.flatMap(readNamedKinds),
    limit: 1,
    counting: false,
    ...goal,
  };
}

/** Gives the solution's fields together with what is said about it. */
function solve(...request) {
  const { solution, ...rest } = solveTiling(...request);
  return { ...solution, ...rest };
}

function frontierCount(matrix, part) {
  return new FrontierCounter(matrix, chooseCellOrder(matrix, matrix.capacities).order, unlimited(), part).run(Infinity);
}

const RHOMBUS = [6, 5, 4, 3, 2, 1].map((indent) => " ".repeat(indent) + "*".repeat(12));

function isThinOutlineTiled(seed, steps) {
  const [cells, kinds] = [cellsOf(thinOutline(seed)), readNamedKinds("heptiamonds")];
  return solveTiling({ grid: triangles, cells, kinds, limit: 1, counting: false }, new Budget(steps)).solution.exists;
}

t.test("a count is split as it was when its digest was made", async (t) => {
  // If the counts change, raise SPLIT_VERSION in digest.ts, and then put the new counts and digests here.
  for (const [what, pieces, total, question, counts] of [
    ["4x9 parallelogram", "hexiamonds", 148, "4e2df0abf4cc6c4a", [62, 52, 34]],
    [
      "hexagon, sides 6,6,6",
      "diamond:any",
      1478619421136,
      "f9dcaba16a0ffa6a",
      [543815000729, 524120916462, 410683503945],
    ],
  ]) {
    const parts = [1, 2, 3].map((number) =>
      tileOutline(mapOf(what), { pieces: [pieces], count: true, part: `${number}/3` }),
    );
    t.strictSame(
      parts.map(({ part, tilingCount }) => [part.question, Number(tilingCount)]),
      counts.map((count) => [question, count]),
      what,
    );
    t.equal(
      counts.reduce((a, b) => a + b),
      total,
    );
  }
});

t.test("a part's digest changes with what decides the split, and with nothing else", async (t) => {
  const diamonds = { map: ["**"], copies: 3 };
  const bar = { map: ["****"] };
  const digest = (body, options) =>
    tileOutline({ map: HEXAGON, pieces: [diamonds, bar], ...body }, { count: true, part: "1/3", ...options }).part
      .question;
  const different = [
    digest(),
    digest({}, { part: "1/4" }),
    ...[
      ["******"],
      ["*"],
      ["**?", "***"],
      ["***", "**?"],
      ["11*", "***"],
      ["*11", "***"],
      ["112", "**2"],
      ["1**", "1**"],
    ].map((map) => digest({ map })),
    ...[
      [diamonds],
      [bar, diamonds],
      [{ ...diamonds, copies: 2 }, bar],
      [{ ...diamonds, copies: "any" }, bar],
      [diamonds, { ...bar, flips: false }],
      [diamonds, { map: [" ****"], flips: false }],
      [diamonds, { map: ["***"] }],
    ].map((pieces) => digest({ pieces })),
  ];
  t.equal(new Set(different).size, different.length);
  const placed = [
    {
      cells: [
        [3, 2],
        [3, 1],
      ],
    },
    {
      cells: [
        [1, 1],
        [2, 1],
      ],
    },
  ];
  t.equal(digest({ placed }), digest({ map: ["112", "**2"] }), "however laid pieces are written");
  const same = [
    digest({}, { part: "3/3", effort: 2, limit: 5, offset: 1 }),
    digest({ pieces: [{ ...diamonds, name: "mine" }, { map: [" ****"] }] }),
    digest({ pieces: [] }, { pieces: ["diamond:3", "I tetriamond"] }),
  ];
  t.strictSame(same, Array(3).fill(digest()));
});

t.test("frontier dynamic programming and Algorithm X agree", async (t) => {
  const matrix = matrixOf(mapOf("4x9 parallelogram"), ["hexiamonds"], true);
  t.equal(frontierCount(matrix), 148n);
  const search = new AlgorithmX(matrix, unlimited());
  t.ok(search.run([], { limit: Infinity }) && search.count === 148);
  t.ok(search.firstEmptyCell.steps > 0, "a count uses first-empty-cell backtracking");
  t.ok(search.run([], { limit: Infinity, visit: () => false }) && search.count === 148);
  t.ok(search.fullTable.compacted, "the bit sets were compacted");
});

t.test("a frontier count stays exact past 2⁵³, in its sums and in its weights", async (t) => {
  // A strip ends in a piece of one triangle or of two, so its counts follow Fibonacci's recurrence, times the weight.
  const pieces = ["moniamond:any", "diamond:any"];
  const expected = (length, weight) => {
    let [a, b] = [1n, weight];
    for (let i = 1; i < length; i++) [a, b] = [b, weight * (a + b)];
    return b;
  };
  t.equal(tileOutline(["*".repeat(200)], { pieces, count: true }).tilingCount, String(expected(200, 1n)));
  for (const weight of [1, 3, 11]) {
    const matrix = matrixOf(["*".repeat(100)], pieces);
    matrix.weights.fill(weight);
    t.equal(frontierCount(matrix), expected(100, BigInt(weight)), `with a weight of ${weight}`);
  }
});

t.test("when frontiers outgrow their memory, a whole count changes method, and a part never does", async (t) => {
  const question = questionOf(mapOf("hexagon, sides 3,3,3"), ["diamond:any"], { counting: true });
  const ask = (part, bytes = 300e6, mostBytes = bytes) =>
    solve({ ...question, part }, new Budget(Infinity, undefined, { bytes, mostBytes }));
  t.hasStrict(ask(undefined, 0), { tilingCount: "980", distinctCount: "113", countStop: undefined });
  t.hasStrict(ask({ index: 1, count: 2 }, 0), { exists: null, tilingCount: null, countStop: "memory" });
  t.equal(ask({ index: 1, count: 2 }, 0, 1e9).countStop, "effort", "more effort would buy more memory");
  t.equal(Number(ask({ index: 1, count: 2 }).tilingCount) + Number(ask({ index: 2, count: 2 }).tilingCount), 980);
});

t.test("a table's counts carry into new limbs, and its entries keep their order as it grows", async (t) => {
  const table = new FrontierTable(1);
  const add = (key, count, weight) => {
    table.keys[table.size] = key;
    table.add(count, 0, weight);
  };
  for (let key = 0; key < 100; key++) add(-key, Int32Array.of(1), 1);
  for (let power = 1n; power <= 60n; power++) {
    const count = new Int32Array(table.limbs + 1);
    table.read(50, count, 0, count.length);
    if (count.at(-1) !== 0) table.addLimb();
    add(-50, count, 11);
    assert.deepEqual([table.total(), table.size, table.keys[99]], [99n + 12n ** power, 100, -99]);
  }
  t.equal(table.limbs, 8);
});

t.test("past the frontiers' memory, effort is advised only if the search could finish", async (t) => {
  const stopOf = (rowCount, steps) => {
    const map = Array.from({ length: rowCount }, (_, row) => " ".repeat(rowCount - row) + "*".repeat(2 * rowCount));
    const question = questionOf(map, ["diamond:any", "moniamond:any"], { counting: true });
    return solve(question, new Budget(steps, undefined, { bytes: 0, mostBytes: 0 })).countStop;
  };
  t.strictSame([stopOf(4, 1e6), stopOf(12, 1e6)], ["effort", "memory"]);
  t.equal(stopOf(12, Infinity), "memory", "a search that cannot finish is not begun");
});

t.test("a part that runs out of memory says so, and nothing advises more effort", async (t) => {
  // Each limit on copies lengthens a frontier's key, so the real limit on memory is reached soon.
  const pieces = ["one-sided-heptiamonds:20", "moniamond:any"];
  const question = questionOf(new Array(20).fill("*".repeat(50)), pieces, {
    counting: true,
    offset: 0,
    part: { index: 1, count: 2 },
  });
  const warnings = new Warnings();
  const { solution, scene } = tile.solve(question, { effort: 3 }, { medium: "none", warnings });
  const answer = { ...solution, warnings: warnings.list };
  t.strictSame([codesOf(answer.warnings), answer.tilingCount], [["memory_spent"], null]);
  t.strictSame(tile.verdict(answer, scene), { yes: null, line: "undecided", hint: undefined });
  t.notMatch(tile.text(answer, scene).join(" "), /effort/);
});

t.test("Algorithm X and the frontier count resume where they stopped", async (t) => {
  const matrix = matrixOf(mapOf("hexagon, sides 3,3,3"), ["diamond:any"]);
  const budget = unlimited();
  const search = new AlgorithmX(matrix, budget);
  const [whole, sliced] = [[], []];
  search.run([], { limit: Infinity, visit: (options) => void whole.push(String(options)) });
  const visit = (options) => void sliced.push(String(options));
  let turns = 0;
  for (let resumeAt; turns < 1e4 && !search.run([], { limit: budget.until(5000), visit, resumeAt }); turns++)
    resumeAt = search.stoppedAt;
  t.strictSame([sliced, turns > 50], [whole, true]);

  const frontier = new FrontierCounter(matrix, chooseCellOrder(matrix, matrix.capacities).order, budget);
  let count;
  for (turns = 0; turns < 1e4 && (count = frontier.run(budget.until(500))) === "effort";) turns++;
  t.strictSame([count, turns > 50], [980n, true]);
});

t.test("effort, count and limit only say when the search stops", async (t) => {
  const outlines = [LARGER_HEXAGON, mapOf("hexagon, sides 3,3,3"), mapOf("sphinx of order 3"), ["*".repeat(30)]];
  const names = ["diamond:any", "triamond:3", "tetriamonds:2", "pentiamonds", "hexiamonds", "sphinx:any"];
  const seen = { listStops: 0, countStops: 0, finishes: 0, severalRounds: 0 };
  const roundSteps = 40_000;
  const number = (max) => fc.integer({ min: 1, max });
  const pieces = fc.subarray(names, { minLength: 1, maxLength: 3 });
  check(
    t,
    "in small rounds",
    120,
    fc.constantFrom(...outlines),
    pieces,
    number(12),
    number(20),
    (map, own, effort, limit) => {
      const ask = (goal, rounds = effort) => {
        const budget = new Budget(rounds * roundSteps);
        const result = solve(questionOf(map, own, { limit, ...goal }), budget, roundSteps);
        return { ...result, spent: budget.spent };
      };
      const assertStart = (short, long) => assert.deepEqual(short.tilings, long.tilings.slice(0, short.tilings.length));
      const [plain, counted] = [ask({}), ask({ counting: true })];
      assert.deepEqual(counted.tilings, plain.tilings);
      if (plain.exists !== null) assert.equal(counted.exists, plain.exists);
      assert.equal(counted.countStop, counted.distinctCount === null ? "effort" : undefined);
      assert.deepEqual(plain.tilings, ask({ limit: limit + 5 }).tilings.slice(0, limit));
      assertStart(plain, ask({}, 2 * effort));
      if (!plain.isCutShort) assert.deepEqual(ask({}, 1e6), plain);
      if (!counted.isCutShort && !counted.countStop)
        assert.deepEqual(ask({ counting: true }, 1e6).tilings, counted.tilings);
      seen.listStops += plain.isCutShort && plain.tilings.length > 0;
      seen.countStops += counted.countStop !== undefined && counted.exists === true;
      seen.finishes += !plain.isCutShort && plain.exists;
      seen.severalRounds += !plain.isCutShort && plain.spent > roundSteps;
    },
  );
  t.ok(
    Object.values(seen).every((count) => count >= 5),
    JSON.stringify(seen),
  );
});

t.test("a higher effort does not delay a proof, and a count does not change the list", async (t) => {
  const strip = [2, 1, 0].map((indent) => " ".repeat(indent) + "*".repeat(24));
  const stepsAt = (effort) => {
    const budget = new Budget(effort * TILING_STEPS);
    t.equal(solve(questionOf(strip, ["hexiamonds"]), budget).exists, false);
    return budget.spent;
  };
  t.equal(stepsAt(1e6), stepsAt(1));
  const [plain, counted] = [false, true].map(
    (count) => tileOutline(mapOf("6x6 rhombus"), { limit: 40, count }).tilings,
  );
  t.strictSame([counted, counted.length], [plain, 40]);
});

t.test("a solution that is whole before the frontiers are split is in exactly one part", async (t) => {
  const parts = (matrix) => [1, 2, 3].map((index) => frontierCount(matrix, { index, count: 3 }));
  t.strictSame(parts(matrixOf(LARGER_HEXAGON, ["diamond:any"])), [20n, 0n, 0n], "with too few frontiers to split");

  // One piece is the whole outline, so that tiling is counted at the first cell.
  const outline = new Outline(triangles, cellsOf(LARGER_HEXAGON));
  const whole = { name: null, grid: triangles, cells: outline.cells, copies: 1, flips: true };
  const kinds = [whole, ...readNamedKinds("tetriamonds:any"), ...readNamedKinds("diamond:any")];
  const { matrix } = placePieces(outline, listFamilies(kinds), false, unlimited());
  const counts = parts(matrix);
  t.strictSame([counts.reduce((a, b) => a + b), counts.includes(0n)], [frontierCount(matrix), false], "with enough");
});

t.test("first-empty-cell backtracking drops an option that needs two copies when one is left", async (t) => {
  // Item 4 has two copies. Cell 0 may take one, or cells 2 and 3 may take both, but not the two at once.
  const builder = new MatrixBuilder();
  for (const option of [[0], [1], [2], [3], [2, 3, 4, 4], [0, 4]]) builder.add(option);
  const matrix = builder.finish({
    ...matrixOf(["****"], ["moniamond:any"]),
    capacities: Int32Array.of(1, 1, 1, 1, 2),
    isPrimary: Uint8Array.of(1, 1, 1, 1, 0),
  });
  const search = new AlgorithmX(matrix, unlimited());
  search.run([], { limit: Infinity });
  t.strictSame([search.count, search.firstEmptyCell.steps > 0], [3, true]);
});

t.test(
  "an option that is longer than the window of first-empty-cell backtracking is left to Algorithm X",
  async (t) => {
    // Pieces of ten fill a strip of 80 from its start, or else from its sixth cell, with one piece split between its ends.
    const run = (first, length = 10) => Array.from({ length }, (_, i) => first + i);
    const builder = new MatrixBuilder();
    for (let first = 0; first <= 70; first += 5) builder.add(run(first));
    builder.add([...run(0, 5), ...run(75, 5)]);
    const search = new AlgorithmX(builder.finish(matrixOf(["*".repeat(80)], ["diamond:any"])), unlimited());
    const results = t.capture(search.firstEmptyCell, "count", search.firstEmptyCell.count);
    t.ok(search.run([], { limit: Infinity }));
    t.strictSame([search.count, results().map(({ returned }) => returned)], [2, [undefined, 1, 1]]);
  },
);

t.test("first-empty-cell backtracking passes over options that close off a pocket, and counts the same", async (t) => {
  for (const [map, pieces] of [
    [mapOf("4x9 parallelogram"), ["hexiamonds"]],
    [
      ["  *********", " *********", "*********", "*********"],
      ["pentiamonds", "tetriamonds", "triamond", "sphinx"],
    ],
  ]) {
    const matrix = matrixOf(map, pieces);
    const [pruned, plain] = [matrix.leastSize, 1].map((leastSize) => {
      const budget = unlimited();
      const search = new AlgorithmX({ ...matrix, leastSize }, budget);
      search.run([], { limit: Infinity });
      return { count: search.count, steps: budget.spent };
    });
    t.equal(pruned.count, plain.count);
    t.ok(pruned.count > 0 && pruned.steps < plain.steps);
  }
});

t.test("first-empty-cell backtracking stops at the limit, however much of it is left", async (t) => {
  const budget = unlimited();
  const search = new AlgorithmX(matrixOf(mapOf("6x6 rhombus"), ["hexiamonds:any"]), budget);
  const limit = budget.spent + 100_000;
  t.notOk(search.run([], { limit }));
  t.ok(search.firstEmptyCell.steps > 0 && budget.spent < 1.1 * limit);
});

t.test("a symmetric tiling may fill isolated cells, with an orbit of single triangles", async (t) => {
  const map = ["  *******", " *********", "***********", "***********", " *********", "  *******"];
  // The bar fits nowhere. It is there so that Algorithm X counts these, and not frontier dynamic programming.
  const pieces = [{ map: ["*"], copies: "any" }, { map: ["*".repeat(40)] }];
  t.hasStrict(tileOutline({ map, pieces }, { count: true }), { tilingCount: "1", distinctCount: "1" });
  const answer = tileOutline(
    { map, pieces: [...pieces, { map: HEXAGON, copies: "any" }] },
    { count: true, limit: 1000 },
  );
  t.strictSame([answer.distinctCount, answer.tilings.length], ["178", 178]);
});

t.test("a budget that runs out proves nothing", async (t) => {
  const question = {
    grid: triangles,
    cells: cellsOf(LARGER_HEXAGON),
    kinds: ["pentiamonds", "tetriamonds"].flatMap(readNamedKinds),
    limit: 1000,
    counting: true,
  };
  const whole = solve(question, new Budget(1e9));
  const results = Array.from({ length: 60 }, (_, i) => solve(question, new Budget(1.25 ** i)));
  t.hasStrict(results[0], { exists: null, tilingCount: null, isCutShort: true });
  t.ok(
    Number(whole.tilingCount) > 0 &&
      results.every(
        ({ exists, tilingCount, distinctCount }) =>
          exists !== false &&
          [null, whole.tilingCount].includes(tilingCount) &&
          [null, whole.distinctCount].includes(distinctCount),
      ),
  );
});

t.test("a count that fails does not cost the verdict", async (t) => {
  const cells = cellsOf(new Array(12).fill("*".repeat(24)));
  const question = { grid: triangles, cells, kinds: readNamedKinds("hexiamonds:any"), limit: 1, counting: true };
  t.hasStrict(solve(question, new Budget(1e8)), { exists: true, tilingCount: null, countStop: "effort" });
});

t.test("the command takes pieces from files, and its threads count as one does", async (t) => {
  const cwd = t.testdir({
    "half.txt": "***\n",
    "bad.txt": "* *\n",
    // This overstates the steps that each task of a count took, so that the effort runs out after a few.
    "overstate.cjs": `
      const { add } = Atomics;
      Atomics.add = (tally, index, value) => add(tally, index, index === ${STEPS} ? 10_000n * value : value);`,
  });
  const tile = (args, map, env) => gridwalk(["tile", ...args], { cwd, env, input: map.join("\n") });
  const halves = tile(["--piece-file", "half.txt", "--piece-file", "half.txt", "--format", "json"], HEXAGON);
  const names = JSON.parse(halves.stdout).tilings.map((tiling) => tiling.map(({ name }) => name));
  t.strictSame(names, [["half", "half"]]);
  t.match(tile(["--piece-file", "bad.txt"], HEXAGON), {
    status: 2,
    stderr: /not_a_polyiamond at line 1, column 3: In the piece file "bad.txt"/,
  });
  t.match(tile(["--count"], mapOf("6x6 rhombus")), { status: 0, stdout: /^624 tilings, 156 distinct.$/m });
  t.match(tile(["--count"], mapOf("6x6 rhombus"), { NODE_OPTIONS: "--require ./overstate.cjs" }), {
    status: 3,
    stdout: /has a tiling.*before all were counted/s,
    stderr: /effort_spent.*before the count was finished/,
  });
});

t.test("the command fails if a counting thread dies in the middle of a task", async (t) => {
  // A counting thread's first Atomics.add takes a task. The main thread is slowed there, so that tasks are left to take.
  const cwd = t.testdir({
    "die.cjs": `
      const { isMainThread } = require("node:worker_threads");
      const deaths = {
        exception() { throw new Error("broken"); },
        exit() { process.exit(9); },
        memory() { for (const kept = []; ; ) kept.push(new Array(1e5).fill(0.5)); },
      };
      const { add } = Atomics;
      Atomics.add = (tally, index, value) => {
        const before = add(tally, index, value);
        if (!isMainThread) deaths[process.env.DEATH]();
        if (process.env.GRIDWALK_WORKERS > 1 && index === 0) Atomics.wait(tally, 0, before + 1n, 100);
        return before;
      };`,
  });
  const count = (DEATH, GRIDWALK_WORKERS) =>
    gridwalk(["tile", "--count"], {
      cwd,
      input: mapOf("6x6 rhombus").join("\n"),
      env: { DEATH, GRIDWALK_WORKERS, NODE_OPTIONS: "--require ./die.cjs --max-old-space-size=64" },
      timeout: 60_000,
    });
  for (const [death, stderr] of Object.entries({
    exception: /thread died .*broken/,
    exit: /thread died .*exit code 9/,
    memory: /thread died .*memory/,
  }))
    t.match(count(death, "2"), { status: 2, stdout: /^$/, stderr }, death);
  t.match(count("exception", "1"), { status: 0, stdout: /624 tilings/ }, "one worker starts no thread");
  t.match(count("exception", "0"), { status: 2, stderr: /GRIDWALK_WORKERS/ });
});

t.test("placements that leave a pocket, or upset the balance, are rejected", async (t) => {
  const [outline, families] = [new Outline(triangles, cellsOf(RHOMBUS)), listFamilies(readNamedKinds("hexiamonds"))];
  const budget = new Budget(Infinity);
  const { matrix } = placePieces(outline, families, true, budget);
  t.ok(withoutPockets(matrix, budget).weights.length < 0.9 * matrix.weights.length);
  t.strictSame(listImpossibleExcesses(outline, families), []);
  const longer = new Outline(triangles, cellsOf(RHOMBUS.with(5, `${RHOMBUS[5]}*`)));
  t.equal(listImpossibleExcesses(longer, [...families, ...listFamilies(readNamedKinds("moniamond"))]).length, 1);

  // This counts by hand, because tap's `capture` is slow over so many calls.
  const { inspect } = PocketFinder.prototype;
  let deadEndsInSearch = 0;
  PocketFinder.prototype.inspect = function (option, left, cellsLeft, mostCells) {
    const result = inspect.call(this, option, left, cellsLeft, mostCells);
    if (mostCells === undefined && result === "dead end") deadEndsInSearch++;
    return result;
  };
  t.teardown(() => Object.assign(PocketFinder.prototype, { inspect }));
  for (const seed of [1, 3, 4]) t.equal(isThinOutlineTiled(seed, TILING_STEPS), true, "thin outlines are tiled");
  t.ok(deadEndsInSearch > 0, "also during the search");
});

t.test("restarts forget what led them astray, and fill the smallest region first", async (t) => {
  t.equal(isThinOutlineTiled(21, TILING_STEPS / 6), true, "this takes far more steps if nothing is forgotten");
  t.equal(isThinOutlineTiled(89, TILING_STEPS / 20), true, "this takes far more steps if regions are mixed");
});
