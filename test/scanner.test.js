import assert from "node:assert/strict";
import fc from "fast-check";
import { solveLeaper } from "gridwalk";
import t from "tap";
import { scanPlainPairs } from "../dist/src/read/json/plain-pairs.js";
import { check } from "./support/random.js";
import { mutated } from "./support/reading.js";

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
    const scanned = scanPlainPairs(Buffer.from(text), 4);
    if (scanned === undefined) return;
    const value = JSON.parse(text);
    assert.doesNotThrow(() => solveLeaper(value));
    assert.equal(
      JSON.stringify(Array.from(scanned.xs, (x, i) => [x, scanned.ys[i]])),
      JSON.stringify(value.squares ?? value),
    );
  });
});
