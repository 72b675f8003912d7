import assert from "node:assert/strict";
import fc from "fast-check";
import { comparePieces, solveReach, renderSvg, renderText } from "gridwalk";
import t from "tap";
import { CompareOptions } from "../../dist/schemas/leaper.js";
import { Board } from "../../dist/src/core/board/board.js";
import { Numbering } from "../../dist/src/core/board/numbering.js";
import { limitFor, measurePieces } from "../../dist/src/core/leaper/compare/compare.js";
import { shortestLeaps } from "../../dist/src/core/piece/leap.js";
import { MoveLimit } from "../../dist/src/core/piece/move-limit.js";
import { findOneWayMove } from "../../dist/src/core/piece/one-way.js";
import { findReach } from "../../dist/src/core/leaper/reach/reach.js";
import { pathTo } from "../../dist/src/core/leaper/reach/traversal.js";
import { readPiece } from "../../dist/src/read/options/piece.js";
import { betzaWords, boards, check, rectangle, wideBoards } from "../support/random.js";
import { slowCovers, slowDistances, slowRegionCount } from "../support/twins.js";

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

const boardOf = (squares) =>
  new Board({ xs: Int32Array.from(squares, ([x]) => x), ys: Int32Array.from(squares, ([, y]) => y) }, "json");
const pieceOf = (word) => readPiece([word], "leap").piece;
const tooManyMoves = (value) => ({ code: "too_large", limit: { name: "moves", value, setting: null } });
const shortLeaps = (count, scale = 1) => shortestLeaps(count).map(({ m, n }) => `${m * scale},${n * scale}`);

t.test("leaping from whole words gives the distances and regions that leaping from squares does", async (t) => {
  let wordCount = 0;
  const allowsNoSquares = { most: 0, spent: 0, spend: () => wordCount++ };
  check(t, "on random boards", 300, fc.oneof(boards, wideBoards), betzaWords, (squares, word) => {
    const board = boardOf(squares);
    const [bySquares, byWords] = [undefined, allowsNoSquares].map((limit) => {
      const { traversal, regionCount, deadCount, list } = findReach(board, pieceOf(word), board.firstSquare(), limit);
      const { xs, ys, distances, reachedCount } = traversal;
      const last = reachedCount - 1;
      assert.equal(pathTo(traversal, [xs[last], ys[last]]).length, distances[last] + 1);
      return [
        new Map(Array.from(distances, (moves, i) => [`${xs[i]},${ys[i]}`, moves])),
        regionCount,
        deadCount,
        list(),
      ];
    });
    assert.deepEqual(byWords, bySquares);
  });
  t.ok(wordCount > 1000, "the short cut was taken");
});

t.test("the limit on moves tried", async (t) => {
  const [square, column] = [boardOf(rectangle(200, 200)), boardOf(rectangle(1, 300))];
  const searches = {
    reach: (limit) => findReach(square, pieceOf(shortLeaps(100).join("+")), [0, 0], limit),
    "one-way moves": (limit) => findOneWayMove(column, pieceOf("RfDD"), limit),
    compare: (limit) => measurePieces(new Numbering(column), ["R9", "RDD"].map(pieceOf), limit),
  };
  for (const [name, search] of Object.entries(searches)) {
    const ample = new MoveLimit(20_000_000);
    search(ample);
    t.doesNotThrow(() => search(new MoveLimit(ample.spent)), `${name} may reach the limit`);
    t.throws(() => search(new MoveLimit(ample.spent - 1)), tooManyMoves(ample.spent - 1), `${name} may not pass it`);
  }

  const limit = new MoveLimit(100_000);
  t.throws(() => findReach(square, pieceOf(shortLeaps(100).join("+")), [0, 0], limit), tooManyMoves(100_000));
  t.ok(limit.spent < 30_000, "a search that is far too long is refused early");

  const dozen = CompareOptions.properties.piece.default.map(pieceOf);
  t.strictSame(
    [dozen, [...dozen, pieceOf("W")], [pieceOf("fW")]].map((pieces) => limitFor(pieces).most),
    [Infinity, 2_000_000_000, 2_000_000_000],
    "the default dozen have no limit",
  );
});

t.test("heavy requests are answered within the limit, or refused before any search", async (t) => {
  const { covers, reachedCount } = solveReach("1414x1414", { leap: [shortLeaps(3000).join("+")] });
  t.strictSame([covers, reachedCount], [true, 1414 * 1414]);
  t.throws(() => solveReach("1414x1414", { leap: ["nN", shortLeaps(3000, 10).join("+")] }), tooManyMoves(48_000_000));
  t.throws(
    () => comparePieces("100x100", { piece: Array(32).fill(shortLeaps(300).join("+")) }),
    tooManyMoves(2_000_000_000),
  );

  const limit = new MoveLimit();
  const [{ diameter }] = measurePieces(new Numbering(boardOf(rectangle(100, 100))), [pieceOf("QNN")], limit);
  t.strictSame([diameter, 32 * limit.spent < limit.most], [2, true], "32 pieces QNN fit in the limit");

  const ring = rectangle(200, 200, (x, y) => Math.min(x, y, 201 - x, 201 - y) === 1);
  const [wazir] = measurePieces(new Numbering(boardOf(ring)), [pieceOf("W")]);
  t.strictSame([wazir.diameter, wazir.searches.multiSource], [398, 0], "landmarks rule out every pair of a ring");
});

t.test("text and picture say where the piece cannot return, and where it is stuck", async (t) => {
  const lance = renderText("reach", "2/2/2", { leap: "lance" });
  t.match(
    lance,
    /one-way, such as a\d to a\d\. From 1 square, marked \*, .*never return.*On 1 square, marked !, it is stuck/,
  );
  t.match(lance, "3 | !1  x\n2 | *1  x\n1 |  0  x");
  t.equal(lance.match(/\+-/g).length, 1, "with no grid of regions");
  t.match(renderText("reach", "2/2", { leap: "N" }), "2 | . .", "which a symmetric piece keeps");
  t.match(renderText("reach", "2/2/2", { leap: "soldier" }), "3 | C C\n2 | B B");
  t.match(renderSvg("reach", "3/3/3", { leap: "gold" }), "arrows");
  t.notMatch(renderSvg("reach", "3/3/3", { leap: "horse" }), "arrows");
});

t.test("one-way moves are arrows on a board of up to about 35 × 35", async (t) => {
  const hasArrows = (board) => renderSvg("reach", board, { leap: "fW" }).includes("moves are arrows");
  t.strictSame(["34x34", "38x38"].map(hasArrows), [true, false]);
});
