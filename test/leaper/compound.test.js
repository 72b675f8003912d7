import assert from "node:assert/strict";
import fc from "fast-check";
import { solveCompound, solveReach } from "gridwalk";
import t from "tap";
import { pairsOf } from "../support/app.js";
import { boards, check, distinct, rectangle, seeded } from "../support/random.js";
import { slowCompound, slowCovers } from "../support/twins.js";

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
  t.strictSame(pairsOf(solveCompound(rectangle(1000, 1)).leaps), [[0, 1]], "takes 1,000 squares");
  t.throws(() => solveCompound(rectangle(1001, 1)), { code: "too_large", message: /1000/ });
});
