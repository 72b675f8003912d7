import fc from "fast-check";
import { mendBoard, solveReach } from "gridwalk";
import assert from "node:assert/strict";
import t from "tap";
import { seededRandom } from "../../dist/src/core/random.js";
import { findMending } from "../../dist/src/core/leaper/mend/mend.js";
import { numberingOf } from "../support/graphs.js";
import { codesOf } from "../support/app.js";
import { gridwalk } from "../support/process.js";
import { check, noisyBoards, rectangle } from "../support/random.js";
import { directedMovesFrom, slowMendCount, slowReachedCount } from "../support/twins.js";

const LAKES = "*8*/10/10/2**2**2/1***2***1/2**2**2/10/10/*8*";

const coversBy = (leaps) => (squares) =>
  slowReachedCount(squares[0], directedMovesFrom(squares, leaps, -1)) === squares.length;

t.test("mend agrees with its slow twin", async (t) => {
  const seen = new Set();
  const small = noisyBoards(6, 4)
    .map((squares) => squares.filter((_, i) => i % 5 !== 2))
    .filter((squares) => {
      const { width, height, squareCount } = solveReach(squares, { leap: "W" }).board;
      return width * height - squareCount <= 11;
    });
  check(
    t,
    "on small boards",
    400,
    small,
    fc.constantFrom("W", "R", "N", "N", "F", "vWsD", "hlNsW", "fRbWsW", "FD"),
    (squares, leap) => {
      const { added, minimal, leaps } = mendBoard(squares, { leap });
      assert.deepEqual([added?.length ?? null, minimal], [slowMendCount(squares, coversBy(leaps)), added !== null]);
      assert.ok(added === null || coversBy(leaps)([...squares, ...added]));
      seen.add(added?.length);
    },
  );
  t.ok([undefined, 0, 1, 2, 3, 4].every((count) => seen.has(count)));
});

t.test("mend is exact for a few regions, and leaves no square to spare for many", async (t) => {
  const answer = mendBoard(LAKES, { leap: "zebra", include: "fen" });
  t.strictSame([answer.added.length, answer.minimal, answer.board.fen], [2, true, LAKES]);
  t.hasStrict(solveReach(answer.fen, { leap: "zebra" }), {
    covers: true,
    board: { squareCount: answer.board.squareCount + 2 },
  });
  t.match(mendBoard("a10 j1 j19 s10", { leap: "W" }), { added: { length: 33 }, minimal: true }, "a tree may branch");
  t.strictSame(mendBoard("a1 c1", { leap: "W" }).added, [[2, 1]], "between the squares of a board with a step");

  const random = seededRandom(3);
  const squares = rectangle(16, 16, () => random(100) < 35);
  const { added, minimal, leaps, warnings } = mendBoard(squares, { leap: "W" });
  t.strictSame([minimal, codesOf(warnings), coversBy(leaps)([...squares, ...added])], [false, ["memory_spent"], true]);
  t.ok(added.every((dropped) => !coversBy(leaps)([...squares, ...added.filter((square) => square !== dropped)])));
  const scattered = rectangle(19, 13, (x, y) => x % 6 === 1 && y % 3 === 1);
  t.match(mendBoard(scattered, { leap: "W" }).warnings, [{ code: "effort_spent", detail: /takes effort=\d+\./ }]);
  const pocked = rectangle(40, 40, (x, y) => Math.abs((x % 5) - 3) + Math.abs((y % 5) - 3) !== 1 || x > 35 || y > 35);
  t.match(mendBoard(pocked, { leap: "W" }), { added: { length: 49 }, minimal: true }, "the lower bound proves it");
});

t.test("mend refuses what it cannot take, and exits 1 where no squares would do", async (t) => {
  t.throws(() => mendBoard("3/3", { leap: "horse" }), { option: "leap", message: /lame/ });
  t.throws(() => mendBoard("3/3", { leap: "gold" }), { option: "leap", message: /opposite/ });
  t.throws(() => mendBoard("a1 a10001", { leap: "N" }), { code: "too_large", limit: { value: 10_000 } });
  t.strictSame(mendBoard("100x100", { leap: "N" }).added, [], "10,000 places are taken");
  t.match(gridwalk(["mend", "--leap", "ferz"], { input: "2/2" }), { status: 1, stdout: /cannot get from a1 to b1/ });
  t.match(gridwalk(["mend", "--leap", "wazir"], { input: "a1 c1" }), { status: 0, stdout: "1 | . + ." });
});

t.test("a table that the system refuses is a lack of memory", async (t) => {
  const squares = rectangle(19, 7, (x, y) => x % 6 === 1 && y % 3 === 1);
  const refuseLarge = (Type, [length]) => new Type(length > 1000 ? -1 : length);
  t.intercept(globalThis, "Uint16Array", { value: new Proxy(Uint16Array, { construct: refuseLarge }) });
  t.strictSame(codesOf(mendBoard(squares, { leap: "W" }).warnings), ["memory_spent"]);
});

t.test("the exact search is begun only if the effort is enough for it", async (t) => {
  const { board } = numberingOf(rectangle(8, 8, (x, y) => x % 7 === 1 && y % 7 === 1));
  const mendAt = (effort) => findMending(board, [{ m: 0, n: 1, range: 1 }], { effort });
  t.strictSame([mendAt(1e-9).effortNeeded, mendAt(1).effortNeeded], [1, undefined]);
});
