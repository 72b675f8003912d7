import fc from "fast-check";
import { chooseClues, findTour, renderSvg, renderText } from "gridwalk";
import assert from "node:assert/strict";
import t from "tap";
import { loadCases, pairsOf } from "../support/app.js";
import { gridwalk } from "../support/process.js";
import { check, noisyBoards, seeded } from "../support/random.js";
import { failureOf } from "../support/reading.js";
import { slowSolutions, slowTourCount } from "../support/twins.js";

const pieces = fc.constantFrom("W", "K", "N", "WN", "FD");
const shuffled = (items, random) =>
  items
    .map((item) => [random(), item])
    .sort(([a], [b]) => a - b)
    .map(([, item]) => item);
const numbered = (tour) => tour.map((square, i) => [...square, i + 1]);
const textOf = (tour) => tour.join(" ");

t.test("puzzles with known counts", async (t) => {
  for (const { leap, board, tourCount } of loadCases("puzzles")) {
    const answer = findTour({ board }, { leap, limit: 2, count: true });
    t.strictSame([answer.tourCount, answer.tours.length], [tourCount, Math.min(2, Number(tourCount))]);
  }
});

t.test("the solver against plain backtracking", async (t) => {
  const seen = new Set();
  check(
    t,
    "the same solutions",
    900,
    noisyBoards(3, 3),
    pieces,
    fc.boolean(),
    fc.nat(),
    (squares, leap, closed, seed) => {
      const random = seeded(seed);
      // Most clues are those of a real tour, since random ones seldom have a solution.
      const real = random() < 0.7 && chooseClues(squares, { leap, closed, seed }).tour;
      const all = numbered(real || shuffled(squares, random));
      const ends = [...all.slice(0, 1 + (seed % 3)), ...all.slice(Math.max(3, all.length - (seed % 4)))];
      const clues = random() < 0.3 ? ends : shuffled(all, random).slice(0, 1 + random() ** 2 * all.length);
      const answer = findTour({ squares, clues }, { leap, closed, count: true, limit: 1000 });
      const expected = slowSolutions(squares, pairsOf(answer.leaps), clues, closed);
      assert.deepEqual(answer.tours.map(textOf).sort(), expected.sort());
      assert.deepEqual(
        [answer.exists, answer.tourCount, answer.clueCount],
        [expected.length > 0, String(expected.length), clues.length],
      );
      assert.equal(findTour({ squares, clues }, { leap, closed, count: true }).tourCount, answer.tourCount);
      seen.add(answer.reason?.code ?? `solved ${closed}`);
    },
  );
  for (const outcome of ["solved true", "solved false", "clues_too_far", "exhausted"]) t.ok(seen.has(outcome), outcome);
});

t.test("a list of tours with no clues", async (t) => {
  check(t, "holds every tour once", 250, noisyBoards(3, 3), pieces, fc.nat(4), (squares, leap, kind) => {
    const [from, to] = [String(squares[0]), String(squares.at(-1))];
    const ends = [{}, { closed: true }, { from }, { to }, { from, to }][kind];
    const { tours, tour, leaps } = findTour(squares, { leap, ...ends, limit: 1000 });
    assert.equal(new Set(tours.map(textOf)).size, Math.min(1000, slowTourCount(squares, pairsOf(leaps), ends)));
    assert.deepEqual([tour, tours[0] ?? null], Array(2).fill(findTour(squares, { leap, ...ends }).tour));
    assert.deepEqual(findTour(squares, { leap, ...ends, limit: 3, count: true }).tours, tours.slice(0, 3));
  });
  t.equal(new Set(findTour("100x100", { closed: true, limit: 10 }).tours.map(textOf)).size, 10);
  t.match(
    failureOf(() => findTour("9091x1", { limit: 11 })),
    { code: "too_large" },
  );
});

t.test("any knight's puzzle made from a tour is solved, whatever is hidden", async (t) => {
  for (let count = 2; count < 64; count++) {
    const { tour } = chooseClues("8x8", { seed: count, atLeast: 64 });
    t.equal(findTour({ board: "8x8", clues: shuffled(numbered(tour), seeded(count)).slice(0, count) }).exists, true);
  }
});

t.test("a run of moves on a large board goes to the solver that needs no clues", async (t) => {
  const clues = numbered(findTour("50x50").tour).slice(0, 30);
  t.strictSame(numbered(findTour({ board: "50x50", clues }).tour).slice(0, 30), clues);
  t.match(
    failureOf(() => findTour({ board: "41x61", clues: [[1, 1, 1]] })),
    { code: "too_large", detail: /at most 2500/ },
  );
});

t.test("checking a tour", async (t) => {
  const { tour } = findTour("60x60", { closed: true });
  t.match(findTour({ tour: [...tour, tour[0]] }, { closed: true }), { exists: true, clueCount: 3600 });
  const wrong = [...tour.slice(0, 70), tour[71], tour[70], ...tour.slice(72)];
  t.strictSame(findTour(JSON.stringify({ tour: wrong })).reason.squares, [tour[69], tour[71]]);
  t.strictSame(findTour("a1-c2-a3", { closed: true }).reason, {
    code: "clues_too_far",
    detail: "The knight cannot get from 3 on a3 to 1 on a1 in one move.",
    squares: [
      [1, 3],
      [1, 1],
    ],
  });
  t.match(renderText("tour", "a1-c2-a3"), /^Checked: /);
  t.match(
    renderText("tour", "1 _ _\n_ 5 _\n_ _ 9", { leap: "W", limit: 3 }),
    /^Solved: .*3 clues.\nThere are 2 in all/,
  );
});

t.test("one clue on the wrong colour is a short proof", async (t) => {
  t.match(findTour({ board: "7x7", clues: [[1, 2, 21]] }).reason, {
    code: "colour_imbalance",
    detail: /dark squares hold 1, 3, 5 .* 21 cannot stand on a2/,
  });
});

t.test("from and to are two more clues", async (t) => {
  const board = "_ _ _\n_ 5 _\n_ _ 9";
  t.hasStrict(findTour(board, { leap: "W", from: "1,1", to: "3,3", count: true }), { tourCount: "2", clueCount: 2 });
  for (const ends of [{ from: "2,2" }, { to: "1,1" }])
    t.match(
      failureOf(() => findTour(board, { leap: "W", ...ends })),
      { code: "invalid_request", detail: /the board has/ },
    );
});

t.test("a puzzle is handed out without its solution, and pipes to tour", async (t) => {
  const { stdout } = gridwalk(["clues", "--leap", "wazir", "--seed", "7", "--at-least", "20"], {
    input: "*8/9/9/9/9/9",
  });
  t.match(stdout, /^ \*[ _\d\n]+$/);
  t.match(gridwalk(["tour", "--leap", "wazir", "--limit", "2"], { input: stdout }), {
    status: 0,
    stdout: /20 clues.\nIt is the only one/,
  });
  const { clues } = chooseClues("6x6", { leap: "K" });
  const drawn = renderSvg("clues", "6x6", { leap: "K" }).matchAll(/<text [^>]*>(\d+)</g);
  t.strictSame(
    Array.from(drawn, ([, number]) => Number(number)),
    clues.map(([, , number]) => number),
  );
});

t.test("a board that is too large for a puzzle is refused before its moves are looked at", async (t) => {
  t.throws(() => chooseClues("1x401", { leap: ["fW"] }), { code: "too_large", limit: { name: "squares", value: 400 } });
  t.throws(() => chooseClues("1x400", { leap: ["fW"] }), { code: "invalid_request", message: /not straight back/ });
});
