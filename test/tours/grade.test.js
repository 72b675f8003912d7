// Tests grades, hints and the setting of puzzles.
import fc from "fast-check";
import { chooseClues, findHints, findTour, renderSvg, renderText } from "gridwalk";
import assert from "node:assert/strict";
import t from "tap";
import { Board } from "../../dist/src/core/board/board.js";
import { Numbering } from "../../dist/src/core/board/numbering.js";
import { Budget } from "../../dist/src/core/budget.js";
import { buildMoveGraph } from "../../dist/src/core/piece/move-graph.js";
import { seededRandom } from "../../dist/src/core/random.js";
import { pickClues } from "../../dist/src/core/tours/grade/choose.js";
import { codesOf, loadCases } from "../support/app.js";
import { gridwalk } from "../support/process.js";
import { check, noisyBoards, rectangle, seeded } from "../support/random.js";
import { slowGrade, slowSolutions, slowSteps } from "../support/twins.js";

const LEVELS = ["easy", "medium", "hard", "expert"];
const LEVEL_OF = { next_to: 0, two_ways: 1, short_gap: 1, only_square: 2, only_number: 2, suppose: 3 };
const pairsOf = (leaps) => leaps.map(({ m, n }) => [m, n]);
const PUZZLE = "1 _ _ 4\n_ _ 6 _\n_ _ _ 12\n16 _ _ _\n";

t.test("the known grades", async (t) => {
  for (const { board, leap, grade } of loadCases("grades")) t.equal(findHints(board, { leap }).grade, grade);
});

t.test("every step is the solution's, and the two lower levels agree with the slow twin", async (t) => {
  const seen = new Set();
  const boards = fc.constantFrom(["W", 6, 6], ["W", 5, 4], ["K", 4, 4], ["K", 5, 4], ["N", 6, 5]);
  check(t, "with any of its numbers given", 150, boards, fc.boolean(), fc.nat(), ([leap, ...size], closed, seed) => {
    const [squares, random] = [rectangle(...size), seeded(seed)];
    const { tour, leaps, clues: set } = chooseClues(squares, { leap, closed, seed, level: LEVELS[seed % 4] });
    const isSet = (number) => set.some((clue) => clue[2] === number);
    const clues = tour
      .map((square, i) => [...square, i + 1])
      .filter(([, , number]) => random() < (isSet(number) ? 0.93 : 0.08));
    const { unique, ambiguous, grade, steps } = findHints({ squares, clues }, { leap, closed, limit: 400 });
    assert.equal(unique, findTour({ squares, clues }, { leap, closed, limit: 2 }).tours.length === 1);
    assert.equal(ambiguous.length === 0, unique);
    if (!unique) return assert.deepEqual([grade, steps], [null, []]);
    assert.equal(
      slowGrade(squares, pairsOf(leaps), clues, closed),
      LEVELS.indexOf(grade ?? "hard") < 2 ? grade : undefined,
    );
    assert.equal(steps.length + clues.length === squares.length, grade !== null);
    if (grade !== null) assert.equal(grade, LEVELS[Math.max(0, ...steps.map(({ rule }) => LEVEL_OF[rule]))]);
    const placed = new Map(clues.map(([x, y, number]) => [number, `${x},${y}`]));
    for (const { rule, number, square, detail } of steps) {
      assert.deepEqual(square, tour[number - 1]);
      assert.ok(detail.includes(`(${square})`) && detail.includes(number), detail);
      const known = slowSteps(squares, pairsOf(leaps), placed, closed);
      assert.equal(Math.min(2, LEVEL_OF[rule]), Math.min(2, ...known.map(([other]) => LEVEL_OF[other])));
      if (LEVEL_OF[rule] < 2) assert.ok(known.map(String).includes(String([rule, number, square])));
      for (const [, named] of detail.matchAll(/no number for \((.*?)\)/g))
        assert.ok(![...placed.values()].includes(named), detail);
      placed.set(number, String(square));
      seen.add(rule);
    }
  });
  t.strictSame([...seen].sort(), Object.keys(LEVEL_OF).sort());
});

t.test("a puzzle that is set has one solution, its grade, and no clue to spare", async (t) => {
  const options = fc.record({
    leap: fc.constantFrom("W", "K", "WN", "N"),
    closed: fc.boolean(),
    seed: fc.nat(),
    level: fc.constantFrom(...LEVELS),
  });
  check(t, "on small boards", 80, noisyBoards(4, 3), options, (squares, { leap, closed, seed, level }) => {
    const { tour, clues, grade, minimal, leaps, warnings } = chooseClues(squares, { leap, closed, seed, level });
    if (tour === null)
      return assert.deepEqual([clues, grade, findTour(squares, { leap, closed }).exists], [null, null, false]);
    const gradeOf = (given) => findHints({ squares, clues: given }, { leap, closed }).grade;
    assert.deepEqual(slowSolutions(squares, pairsOf(leaps), clues, closed), [tour.join(" ")]);
    assert.deepEqual([clues[0][2], clues.at(-1)[2], gradeOf(clues), minimal], [1, squares.length, grade, true]);
    assert.equal(codesOf(warnings).includes("level_not_reached"), grade !== level);
    for (const clue of clues.slice(1, -1))
      assert.ok(!LEVELS.slice(0, LEVELS.indexOf(level) + 1).includes(gradeOf(clues.filter((other) => other !== clue))));
  });
  for (const level of LEVELS) {
    const { clues, grade } = chooseClues("7x7", { leap: "K", level, symmetric: true });
    t.strictSame([grade, findHints({ board: "7x7", clues }, { leap: "K" }).grade], [level, level]);
    t.strictSame(clues.map(([x, y]) => `${8 - x},${8 - y}`).sort(), clues.map(([x, y]) => `${x},${y}`).sort());
  }
  const tours = Array.from({ length: 10 }, (_, seed) => chooseClues("7x7", { leap: "W", seed }).tour);
  t.equal(new Set(tours.map(String)).size, 10);
  t.ok(new Set(tours.map(([first]) => String(first))).size > 4, "the start varies");
  t.strictSame(chooseClues({ board: "6x6", clues: [[3, 3, 20]] }, { leap: "K" }).tour[19], [3, 3]);
});

t.test("symmetry falls back on a reflection, and atLeast fills the longest gaps", async (t) => {
  const { clues } = chooseClues("*3*/5/5/5", { leap: "K", symmetric: true });
  t.strictSame(clues.map(([x, y]) => `${6 - x},${y}`).sort(), clues.map(([x, y]) => `${x},${y}`).sort());
  t.throws(() => chooseClues("*4/5/5", { leap: "K", symmetric: true }), {
    code: "invalid_request",
    option: "symmetric",
  });
  const spread = chooseClues("9x9", { leap: "W", atLeast: 36 });
  t.strictSame([spread.clues.length, spread.minimal], [36, false]);
  t.ok(spread.clues.every(([, , number], i) => i === 0 || number - spread.clues[i - 1][2] <= 4));
  const full = chooseClues("5x5", { leap: "W", level: "hard", atLeast: 24 });
  t.strictSame([full.grade, codesOf(full.warnings)], ["easy", ["level_not_reached"]]);
  t.throws(() => chooseClues("3x3", { atLeast: 10 }), { code: "invalid_request" });
});

t.test("where the effort runs out, a clue stays", async (t) => {
  const squares = rectangle(5, 5);
  const [xs, ys] = [0, 1].map((axis) => Int32Array.from(squares, (square) => square[axis]));
  const graph = buildMoveGraph(new Numbering(new Board({ xs, ys }, "json")), [{ m: 1, n: 2, range: 1 }]);
  const { tour } = findTour(squares);
  const solution = Int32Array.from(tour, ([x, y]) => 5 * y + x - 6);
  const pick = (budget) =>
    pickClues({ graph, closed: false, solution, budget }, { level: "expert", atLeast: 2 }, seededRandom(1));
  const whole = new Budget(Infinity);
  t.ok(pick(whole).minimal);
  for (let tenths = 1; tenths < 10; tenths++) {
    const { clues, minimal } = pick(new Budget((whole.spent * tenths) / 10));
    const given = tour.map((square, i) => [...square, i + 1]).filter((_, i) => clues[i] >= 0);
    t.strictSame([minimal, slowSolutions(squares, [[1, 2]], given)], [false, [tour.join(" ")]]);
  }
});

t.test("an attempt's wrong numbers are mistakes, and its right ones are used", async (t) => {
  const ask = (attempt, board = PUZZLE) => findHints({ board, attempt }, { leap: "W", limit: 400 });
  const fresh = ask(undefined);
  t.equal(fresh.unique, true);
  const wrong = [
    [2, 1, 99],
    [1, 2, 6],
    [3, 2, 7],
  ];
  for (const attempt of [
    "1 99 _ _\n6 _ 7 _\n_ _ _ 12\n16 _ _ _\n",
    "My try\r\n-,99,-,-\r\n6,-,7,-\r\n-,-,-,-\r\n-,-,-,-\r\n",
    [
      [0, 99, 0, 0],
      [6, 0, 7, 0],
      [0, 0, 0, 0],
      [0, 0, 0, 0],
    ],
    [[null, 99, null, null], [6, null, 7, null], Array(4).fill(null), Array(4).fill(null)],
  ])
    t.strictSame([ask(attempt).mistakes, ask(attempt).steps], [wrong, fresh.steps]);
  const rows = PUZZLE.trim()
    .split("\n")
    .map((row) => row.split(" "));
  const [{ square, number }] = fresh.steps;
  rows[square[1] - 1][square[0] - 1] = number;
  const further = rows.map((row) => row.join(" "));
  t.strictSame([ask(further).mistakes, ask(further).steps], [[], fresh.steps.slice(1)]);
  const clues = [
    [1, 4, 1],
    [4, 4, 4],
    [3, 3, 6],
    [4, 2, 12],
    [1, 1, 16],
  ];
  const upward = findHints({ board: "4x4", clues, attempt: "1 99 _ _\n_ _ _ _\n_ _ _ _\n_ _ _ _" }, { leap: "W" });
  t.strictSame(upward.mistakes, [[2, 4, 99]], "it is laid over the board as that is pictured");
  for (const attempt of ["1 2 3 4\n_ _ _ _\n", `_ _ _ _\n${PUZZLE.replace("16", "_")}`, "1 _ _ _ 5\n_ _ 6 _ _\n"])
    t.throws(() => ask(attempt), { code: "invalid_board", message: /^In the attempt/ });
});

t.test("an attempt is read whatever its signs, its highest number and its labels", async (t) => {
  const mistakesOf = (board, attempt) => findHints({ board, attempt }, { leap: "W" }).mistakes;
  const holed = "* 1 _\n_ _ _\n_ 7 *\n";
  for (const attempt of ["* 1 2\n_ 9 _\n_ 7 *", "# 1 2\n. 9 .\n. 7 #", "x 1 2\n· 9 ·\n· 7 x", "-1,1,2\n,9,\n0,7,-1"])
    t.strictSame(mistakesOf(holed, attempt), [[2, 2, 9]], attempt);
  t.throws(() => mistakesOf(holed, "3 1 2\n_ _ _\n_ 7 *"), { message: /3 stands where the puzzle has no square/ });
  t.throws(() => mistakesOf(holed, []), { message: /^An attempt is a grid/ });
  t.strictSame(
    mistakesOf("1 _\n4 _\n5 _\n", [
      [1, 2],
      [4, 0],
      [5, 9],
    ]),
    [[2, 3, 9]],
  );
  const labelled = (second) => `4 | 1 ${second} _ 4\n3 | _ _ 6 _\n2 | _ _ _ 12\n1 | 16 _ _ _\n    a b c d\n`;
  t.strictSame(mistakesOf(PUZZLE, labelled(9)), [[2, 1, 9]]);
  t.strictSame(mistakesOf(labelled("_"), labelled(9)), [[2, 4, 9]]);
  t.strictSame(mistakesOf(labelled("_"), PUZZLE.replace("_", "9")), [[2, 4, 9]]);
});

t.test("a step's sentence fits the piece, and names a placed square by its number", async (t) => {
  const detailOf = (board, options) => findHints(board, options).steps[0].detail;
  t.match(detailOf("1 _\n", { leap: "W" }), /^2 must share a side with 1,/);
  t.match(detailOf("1 _\n", { leap: "K" }), /^2 must touch 1,/);
  t.match(detailOf("1 *\n* _\n", { leap: "F" }), /^2 must be one move from 1,/);
  const knight = ["_ _ _ 14 _ _", "_ _ _ _ 2 _", "_ _ 1 _ _ _", "32 _ _ _ 36 3", "_ _ _ 34 _ _", "20 33 _ _ _ 35"];
  t.match(detailOf({ board: knight }), /^\(6,2\) has only two ways in and out, the 14 and \(4,3\)/);
  const ring = ["_ _ _ _ 36 _", "_ 10 _ _ _ _", "_ _ _ _ _ 1", "_ _ _ _ _ _", "_ _ _ _ 16 _", "23 _ _ _ _ _"];
  t.match(detailOf({ board: ring }, { closed: true }), /leaves no way to join 16 to the rest/);
});

t.test("an expert puzzle keeps a clue whose loss would make it too costly to grade", async (t) => {
  const { clues, grade, minimal, warnings } = chooseClues("9x9", { leap: "W", level: "expert" });
  t.strictSame([grade, minimal, warnings], ["expert", false, []]);
  const hint = findHints({ board: "9x9", clues }, { leap: "W", limit: 400 });
  t.strictSame([hint.grade, hint.steps.length + clues.length], ["expert", 81]);
});

t.test(
  "text and picture give away only the steps, and the command exits 1 for a mistake or several solutions",
  async (t) => {
    const cwd = t.testdir({ "try.txt": PUZZLE.replace("_", "9"), "same.txt": PUZZLE });
    const hint = (input, ...flags) => gridwalk(["hint", "--leap", "numbrix", ...flags], { cwd, input });
    t.match(hint(PUZZLE, "--attempt", "same.txt"), { status: 0, stdout: /no mistake so far/ });
    t.match(hint(PUZZLE, "--attempt", "try.txt"), { status: 1, stdout: /1 mistake to rub out: 9 on \(2,1\)/ });
    t.match(hint("1 _ _\n_ _ _\n_ _ 9\n"), { status: 1, stdout: /several solutions/ });
    t.match(hint("1 _ _\n_ 9 _\n_ _ 2\n"), { status: 1, stdout: /No solution/ });
    const bold = renderSvg("hint", PUZZLE, { leap: "W", title: "" }).match(/>\d+</g);
    t.equal(bold.length, 8 + 5 + 1, "the axes, the clues and one step");
    t.equal(renderText("hint", PUZZLE, { leap: "W" }).match(/ _/g).length, 10);
    t.throws(() => findHints("401x1"), { code: "too_large" });
  },
);
