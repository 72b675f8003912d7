import assert from "node:assert/strict";
import { identifyPolyiamond, listPolyiamonds, solvePolyiamond } from "gridwalk";
import t from "tap";
import { loadCases } from "../support/app.js";
import { check, starMaps } from "../support/random.js";
import { slowImages, slowPolyiamond } from "../support/twins.js";

t.test("identify", async (t) => {
  const largestPiece = (rows) => {
    const piece = new Set(
      slowPolyiamond(rows)
        .pieces.sort((a, b) => b.length - a.length)[0]
        .map(String),
    );
    return rows.map((row, y) => row.replace(/\*/g, (star, x) => (piece.has(`${x + 1},${y + 1}`) ? star : " ")));
  };
  check(
    t,
    "gives all 12 images the same canonical form, which is the least of them",
    200,
    starMaps(9, 5).map(largestPiece),
    (rows) => {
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
    },
  );

  for (const { name, map } of loadCases("polyiamond-names")) {
    t.strictSame([...new Set(slowImages(map).map((image) => identifyPolyiamond(image).name))], [name]);
  }
  const { canonical, symmetryCount, chiral } = identifyPolyiamond([" *"]);
  t.strictSame([canonical, symmetryCount, chiral], [["*"], 6, false]);
  t.hasStrict(identifyPolyiamond(["*".repeat(10_000)]), { name: null, symmetryCount: 2, chiral: true });
  t.throws(() => identifyPolyiamond(["*".repeat(10_001)]), { code: "too_large" });
  t.throws(() => identifyPolyiamond(["* *"]), { code: "not_a_polyiamond", place: { line: 1, column: 3 } });
});

t.test("names stop at six triangles, and the catalog at its limits", async (t) => {
  const namesOf = (triangles) => listPolyiamonds({ triangles }).shapes.flatMap(({ name }) => name ?? []);
  t.equal([1, 2, 3, 4, 5, 6].flatMap(namesOf).length, 22);
  t.strictSame(namesOf(7), []);
  t.equal(listPolyiamonds({ triangles: 14, limit: 1 }).shapeCount, 26166);
  t.equal(listPolyiamonds({ triangles: 11 }).shapes.length, 100);
  t.equal(listPolyiamonds({ triangles: 11, limit: 1000 }).shapes.length, 1000);
  for (const options of [{ triangles: 0 }, { triangles: 15 }, { triangles: 11, limit: 1001 }])
    t.throws(() => listPolyiamonds(options), { code: "invalid_request" });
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
    "names rotated shapes too",
  );
});
