import assert from "node:assert/strict";
import fc from "fast-check";
import { solveDescent } from "gridwalk";
import t from "tap";
import { check } from "../support/random.js";
import { drawMountain, slowDescent } from "../support/twins.js";

t.test("descent", async (t) => {
  const route = fc.array(fc.constantFrom("/", "_"), { maxLength: 7 }).map((steps) => `/${steps.join("")}`);
  const routeSets = fc.tuple(route, route, route, route);
  check(t, "agrees with its slow twin, wherever the mountain stands", 500, routeSets, fc.nat(5), (routes, indent) => {
    const { faces, profile, ties, summit } = solveDescent(drawMountain(routes, indent));
    assert.deepEqual({ order: faces.map(({ face }) => face), profile, ties }, slowDescent(routes));
    assert.deepEqual(
      faces.map((face) => face.route),
      faces.map(({ face }) => routes[face - 1]),
    );
    assert.equal(summit.column, summit.line + indent);
  });

  check(t, "finds the same faces after a reflection or a half turn", 200, routeSets, (routes) => {
    const rows = drawMountain(routes);
    const swap = (row) => row.replace(/[/\\]/g, (mark) => (mark === "/" ? "\\" : "/"));
    const mirror = (row) => swap([...row.padEnd(rows.length)].reverse().join(""));
    const routesOf = (map) =>
      solveDescent(map)
        .faces.sort((a, b) => a.face - b.face)
        .map((face) => face.route);
    assert.deepEqual(
      routesOf(rows.map(mirror)),
      [1, 0, 3, 2].map((i) => routes[i]),
    );
    assert.deepEqual(routesOf(rows.map(mirror).map(swap).reverse()), routes.toReversed());
  });

  t.throws(() => solveDescent(["/\\", "\\/", "", "   /"]), {
    code: "stray_mark",
    message: /gap in the SE/,
    place: { line: 4, column: 4 },
  });
});
