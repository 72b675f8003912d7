import assert from "node:assert/strict";
import fc from "fast-check";
import { identifyPolyiamond, listPolyiamonds, solveDescent, solvePolyiamond } from "gridwalk";
import t from "tap";
import { loadCases } from "./support/app.js";
import { check, starMaps } from "./support/random.js";
import { drawMountain, slowDescent, slowImages, slowPolyiamond } from "./support/twins.js";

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
    "are unmoved by turning, mirroring and moving",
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

t.test("identify", async (t) => {
  const largestPiece = (rows) => {
    const piece = new Set(
      slowPolyiamond(rows)
        .pieces.sort((a, b) => b.length - a.length)[0]
        .map(String),
    );
    return rows.map((row, y) => row.replace(/\*/g, (star, x) => (piece.has(`${x + 1},${y + 1}`) ? star : " ")));
  };
  check(t, "gives all 12 images the first of them as canonical", 200, starMaps(9, 5).map(largestPiece), (rows) => {
    const images = slowImages(rows);
    const [canonical] = images.toSorted((a, b) => a.length - b.length || (a.join("\n") > b.join("\n") ? -1 : 1));
    const unchanged = images.map((image) => String(image) === String(images[0]));
    const expected = {
      canonical,
      symmetryCount: unchanged.filter(Boolean).length,
      chiral: !unchanged.slice(6).includes(true),
    };
    for (const answer of [rows, ...images].map(identifyPolyiamond))
      assert.deepEqual(answer, { ...answer, ...expected });
  });

  for (const { name, map } of loadCases("polyiamond-names")) {
    t.strictSame([...new Set(slowImages(map).map((image) => identifyPolyiamond(image).name))], [name]);
  }
  t.hasStrict(identifyPolyiamond([" *"]), { canonical: ["*"], symmetryCount: 6, chiral: false });
  t.hasStrict(identifyPolyiamond(["*".repeat(10_000)]), { name: null, symmetryCount: 2, chiral: true });
  t.throws(() => identifyPolyiamond(["*".repeat(10_001)]), { code: "too_large" });
  t.throws(() => identifyPolyiamond(["* *"]), { code: "not_a_polyiamond", place: { line: 1, column: 3 } });
});

t.test("the catalog", async (t) => {
  const published = [
    ["A000577", { kind: "free" }, [1, 1, 1, 3, 4, 12, 24, 66, 160, 448, 1186, 3334]],
    ["A006534", { kind: "one-sided" }, [1, 1, 1, 4, 6, 19, 43, 120, 307, 866, 2336, 6588]],
    ["A001420", { kind: "fixed" }, [2, 3, 6, 14, 36, 94, 250, 675, 1838, 5053, 14016, 39169]],
    ["A070764", { holes: "some" }, [0, 0, 0, 0, 0, 0, 0, 0, 1, 4, 25, 108]],
  ];
  for (const [sequence, options, counts] of published) {
    t.strictSame(
      counts.map((_, i) => listPolyiamonds({ ...options, triangles: i + 1 }).shapeCount),
      counts,
      `matches OEIS ${sequence}`,
    );
  }

  const { shapes } = listPolyiamonds({ triangles: 10, limit: 1000 });
  t.equal(new Set(shapes.map(({ map }) => String(map))).size, 448, "lists no shape twice");
  t.strictSame(
    shapes.map(({ map }) => identifyPolyiamond(map).canonical),
    shapes.map(({ map }) => map),
    "draws them as canonical",
  );
  t.strictSame(listPolyiamonds({ triangles: 10, offset: 440, limit: 20 }).shapes, shapes.slice(440), "pages");
  t.strictSame(
    listPolyiamonds({ triangles: 10, limit: 1000, holes: "none" }).shapes,
    shapes.filter(({ map }) => solvePolyiamond(map).simplyConnected),
    "sees the holes that /polyiamond sees",
  );
  t.ok(
    listPolyiamonds({ triangles: 6, kind: "fixed" }).shapes.every(({ name }) => name !== null),
    "names turned shapes too",
  );
});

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

  check(t, "follows its faces under mirroring and a half turn", 200, routeSets, (routes) => {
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
