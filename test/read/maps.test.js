import assert from "node:assert/strict";
import fc from "fast-check";
import { identifyPolyiamond, solveDescent, solvePolyiamond } from "gridwalk";
import t from "tap";
import { codesOf } from "../support/app.js";
import { check, starMaps } from "../support/random.js";
import { failureOf } from "../support/reading.js";

t.test("maps keep their grid and their places", async (t) => {
  const holeOf = (map) => {
    const { firstHole, warnings } = solvePolyiamond(map);
    return [firstHole && [firstHole.line, firstHole.column], ...codesOf(warnings)];
  };
  t.strictSame(holeOf("   ```\n   ** **\n   *****\n   ```"), [[2, 6]]);
  t.strictSame(holeOf("**Ring 1/2**\n\n12. ** **\n    *****\n"), [[3, 7], "title_dropped"]);
  t.strictSame(holeOf("** **\r\r\n*****\r\r\n"), [[1, 3]]);
  t.strictSame(holeOf(".\n** **\n*****\n"), [null]);
  t.strictSame(holeOf("...** **\n...*****\n"), [null]);
  t.strictSame(holeOf(["** **\n", "*****\n"]), [[1, 3]]);
  t.strictSame(holeOf({ map: "\n** **\n*****" }), [[2, 3], "blank_lines_dropped"]);
  const faults = [
    ["ooo\n***\n", 1, 1],
    ["```** **\n*****\n```", 1, 1],
    ["**oxox**\n***\n", 1, 3],
    ["** top\n***\n", 1, 4],
    ["1) ***\n***\n", 2, 1],
    [["*\n*"], 1, 2],
    [`${"*".repeat(40)}Ī${"*".repeat(40)}`, 1, 41],
  ];
  for (const [map, line, column] of faults)
    t.hasStrict(
      failureOf(() => solvePolyiamond(map)),
      { code: "unexpected_character", line, column },
    );
  t.match(failureOf(() => solveDescent('{"map":"/\\\\n\\/"}')).detail, /double each backslash/);
});

t.test("a star map's cells read as the map does", async (t) => {
  const stretched = starMaps(12, 8).map((rows) =>
    rows
      .map((row) => row.replace(/^.{6}/, "$&       "))
      .flatMap((row, y) => (y === 4 ? [...Array(6).fill(""), row] : [row])),
  );
  check(
    t,
    "wherever they stand",
    300,
    fc.oneof(starMaps(12, 8), stretched),
    fc.constantFrom(0, 2, 999_999_000),
    (rows, shift) => {
      const expected = solvePolyiamond(rows, { include: "cells" });
      const moved = (groups) => groups.map((cells) => cells.map(([x, y]) => [x + shift, y + shift]));
      const place = (at) => at && { line: at.line + shift, column: at.column + shift };
      const answer = solvePolyiamond({ cells: moved(expected.pieces).flat().reverse() }, { include: "cells" });
      const { pieces, holes, firstHole, firstDetached } = expected;
      assert.deepEqual(answer, {
        ...expected,
        timing: answer.timing,
        warnings: [],
        pieces: moved(pieces),
        holes: moved(holes),
        firstHole: place(firstHole),
        firstDetached: place(firstDetached),
      });
    },
  );
  t.equal(
    identifyPolyiamond([
      [1e9 - 1, 7],
      [1e9, 7],
    ]).name,
    "diamond",
  );
  t.throws(
    () =>
      identifyPolyiamond([
        [1, 1],
        [900, 1e9],
      ]),
    { code: "not_a_polyiamond", place: { line: 1e9, column: 900 } },
  );
  t.strictSame(
    codesOf(
      solvePolyiamond([
        [1, 1],
        [1, 1],
      ]).warnings,
    ),
    ["duplicate_squares"],
  );
  t.throws(() => solvePolyiamond({ cells: [[1, 0]] }), {
    code: "invalid_request",
    place: { pointer: /^\/cells\/0\/1$/ },
  });
  t.throws(() => solvePolyiamond(Array.from({ length: 30_000 }, (_, i) => [i + 1, i + 1])), { code: "too_large" });
  t.throws(() => solvePolyiamond(" /\\\n/__\\\n"), {
    code: "unexpected_character",
    message: /outline.*star map.*cells/,
  });
});

t.test("a mountain with no summit is told its own fault", async (t) => {
  const rows = ["/    \\", " /  /", "  /\\", "  \\/", " \\  /", "\\    \\"];
  for (const [y, advice] of [
    [2, /1 to the left/],
    [3, /1 to the left/],
  ]) {
    const { line, detail } = failureOf(() => solveDescent(rows.with(y, ` ${rows[y]}`).join("\n")));
    t.ok(line === y + 1 && advice.test(detail) && !/shell/.test(detail), detail);
  }
  t.notMatch(failureOf(() => solveDescent(" / \\\n \\ /\n")).detail, /shell/);
  const text = rows.join("\n");
  for (const eaten of [text.replaceAll("\\", ""), text.replace(/\\(\n|$)/g, "")])
    t.match(failureOf(() => solveDescent(eaten)).detail, /shell/);
  t.equal(solveDescent(JSON.stringify(text)).face, 4, "a JSON string is its text");
  t.match(
    failureOf(() => solveDescent('"/\\ \\n\\/"')),
    { code: "invalid_json", detail: /double each backslash/ },
  );
});
