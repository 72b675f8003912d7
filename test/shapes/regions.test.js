import assert from "node:assert/strict";
import fc from "fast-check";
import { solvePolyiamond } from "gridwalk";
import t from "tap";
import { check, starMaps } from "../support/random.js";
import { slowImages, slowPolyiamond } from "../support/twins.js";

const countsOf = ({ triangleCount, pieceCount, holeCount, perimeter }) => ({
  triangleCount,
  pieceCount,
  holeCount,
  perimeter,
});
const positionOf = (cell) => (cell ? { line: cell[1], column: cell[0] } : null);

t.test("pieces and holes", async (t) => {
  const repeated = starMaps(70, 4).map((rows) =>
    rows.map((row) => row.replace(/./g, "$&$&")).flatMap((row) => [row, row, row]),
  );
  check(t, "agree with the slow twin", 500, fc.oneof(starMaps(12, 8), starMaps(100, 6), repeated), (rows) => {
    const { pieces, holes, perimeter } = slowPolyiamond(rows);
    const expected = {
      simplyConnected: pieces.length === 1 && holes.length === 0,
      polyiamond: pieces.length === 1,
      triangleCount: pieces.flat().length,
      pieceCount: pieces.length,
      holeCount: holes.length,
      perimeter,
      firstHole: positionOf(holes[0]?.[0]),
      firstDetached: positionOf(pieces[1]?.[0]),
    };
    const plain = solvePolyiamond(rows.map((row) => row.replaceAll("  ", ". ")));
    assert.deepEqual(plain, { ...plain, ...expected });
    const listed = solvePolyiamond(rows, { include: "cells" });
    assert.deepEqual(listed, { ...listed, ...expected, pieces, holes });
  });

  check(
    t,
    "are the same after rotation, reflection and translation",
    150,
    starMaps(14, 8),
    fc.nat(40),
    fc.nat(3),
    (rows, across, down) => {
      const moved = [...Array(down).fill(""), ...rows.map((row) => " ".repeat(2 * across + down) + row)];
      for (const image of [moved, ...slowImages(rows)])
        assert.deepEqual(countsOf(solvePolyiamond(image)), countsOf(solvePolyiamond(rows)));
    },
  );
});
