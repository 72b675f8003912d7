import assert from "node:assert/strict";
import fc from "fast-check";
import { solveReach } from "gridwalk";
import t from "tap";
import { boards, check, rectangle } from "./support/random.js";
import { slowCovers, slowDistances, slowRegionCount } from "./support/twins.js";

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

t.test("leaps too long for a double are ordered exactly", async (t) => {
  // (a−2)² + (2a+1)² is 5 more than a² + (2a)², and (a+2)² + (2a−1)² is too: the tie goes to the smaller m.
  const a = 900_000_000;
  const { leaps } = solveReach([[0, 0]], { leap: [`${a + 2},${2 * a - 1}`, `${a - 2},${2 * a + 1}`, `${a},${2 * a}`] });
  t.strictSame(
    leaps.map(({ m }) => m - a),
    [0, -2, 2],
  );
});

t.test("a square is named as the caller names it", async (t) => {
  t.throws(() => solveReach("##\n##\n", { leap: ["W"], from: "a1" }), { code: "invalid_request", message: /diagram/ });
  t.throws(() => solveReach("a1 c3", { leap: ["W"], from: `${2 ** 33 + 1},1` }), {
    code: "not_on_board",
    message: /such as "from": "1,1"/,
  });
  t.throws(() => solveReach("a1 c3", { leap: ["W"], to: "b2" }), {
    code: "not_on_board",
    message: /b2.*such as "to": "a1"/,
  });
});

t.test("the moves between squares, and the numbers of a numbered board, are listed when asked for", async (t) => {
  const include = ["moves", "cells"];
  t.equal(JSON.stringify(solveReach("a1 a2 b2", { leap: ["fW"], include }).moves), "[[[1,1],[1,2]]]");
  t.equal(solveReach("8x8", { leap: ["knight"], include }).moves.length, 336);
  const { board } = solveReach("_ 4 _\n1 _ _\n_ _ _\n", { leap: ["W"], include });
  t.equal(JSON.stringify(board.clues), "[[1,2,1],[2,1,4]]");
});
