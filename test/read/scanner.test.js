import assert from "node:assert/strict";
import fc from "fast-check";
import { solveLeaper } from "gridwalk";
import t from "tap";
import { listMarks } from "../../dist/src/core/bit-rows.js";
import { decodeBody, starMapBody } from "../../dist/src/read/body.js";
import { scanPlainPairs } from "../../dist/src/read/json/plain-pairs.js";
import { readStarMap } from "../../dist/src/read/map/map.js";
import { scanPlainMap } from "../../dist/src/read/map/plain-map.js";
import { Text } from "../../dist/src/read/text/text.js";
import { Warnings } from "../../dist/src/read/warnings.js";
import { check } from "../support/random.js";
import { mutated } from "../support/reading.js";

t.test("the scanner of plain pairs", async (t) => {
  const coordinates = fc.oneof(
    fc.integer({ min: -20, max: 20 }),
    fc.integer({ min: -1e9, max: 1e9 }),
    fc.constantFrom(1e9, -1e9),
  );
  const lists = fc.array(fc.tuple(coordinates, coordinates), { minLength: 1, maxLength: 4 });
  const texts = fc
    .tuple(lists, fc.boolean(), fc.nat(2))
    .map(([squares, wrap, indent]) => JSON.stringify(wrap ? { squares } : squares, null, indent));
  check(t, "takes every plain list", 300, texts, (text) => assert.ok(scanPlainPairs(Buffer.from(text), 4)));
  check(t, "gives only what JSON.parse and the schema would", 5000, mutated(texts), (text) => {
    const scanned = scanPlainPairs(Buffer.from(text), 4)?.squares;
    if (scanned === undefined) return;
    const value = JSON.parse(text);
    assert.doesNotThrow(() => solveLeaper(value));
    assert.equal(
      JSON.stringify(Array.from(scanned.xs, (x, i) => [x, scanned.ys[i]])),
      JSON.stringify(value.squares ?? value),
    );
  });
});

t.test("the scanner of plain star maps", async (t) => {
  const row = fc
    .tuple(fc.stringMatching(/^[* .]{1,8}$/), fc.integer({ min: 32, max: 100 }))
    .map(([part, length]) => part.repeat(length).slice(0, length));
  const maps = fc
    .tuple(fc.array(row, { minLength: 1, maxLength: 4 }), fc.constantFrom("\n", "\r\n"))
    .map(([rows, end]) => [`*${rows[0]}`, ...rows].join(end) + end);
  check(t, "takes every plain map", 100, maps, (text) =>
    assert.equal(
      decodeBody({ kind: "bytes", bytes: Buffer.from(text), channel: "http" }, starMapBody, 1).kind,
      "marks",
    ),
  );
  const indented = maps.map((text) => text.replace(/^(?=.)/gm, "   "));
  check(
    t,
    "gives only what the general reader would, with no warning",
    2000,
    mutated(fc.oneof(maps, indented)),
    (text) => {
      const scanned = scanPlainMap(Buffer.from(text));
      if (scanned === undefined) return;
      const warnings = new Warnings();
      const { map } = readStarMap({ kind: "text", text: Text.of(text, "form") }, warnings);
      assert.deepEqual(
        [listMarks(scanned), scanned.markCount, scanned.origin, []],
        [listMarks(map), map.markCount, map.origin, warnings.list],
      );
    },
  );
});
