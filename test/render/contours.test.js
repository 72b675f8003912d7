import t from "tap";
import { cornersOf, neighboursOf, squares, triangles } from "../../dist/src/core/shapes/grid.js";
import { seededRandom } from "../../dist/src/core/random.js";
import { traceContours } from "../../dist/src/render/contours.js";

const cellsOf = (rows) => rows.flatMap((row, y) => Array.from(row.matchAll(/#/g), ({ index }) => [index, y]));
const summaryOf = (rows, grid) =>
  traceContours(cellsOf(rows), grid).map(({ corners, isHole }) => `${corners.length}${isHole ? " hole" : ""}`);
const areaOf = (corners) =>
  corners.reduce((sum, [x, y], i) => sum + (corners.at(i - 1)[0] * y - x * corners.at(i - 1)[1]) / 2, 0);

t.test("a straight side is one segment, and a hole has a contour of its own", async (t) => {
  t.strictSame(summaryOf(["####", "####"], squares), ["4"]);
  t.strictSame(summaryOf(["###", "#.#", "###"], squares), ["4", "4 hole"]);
  t.strictSame(summaryOf(["##.", "#.#", "###"], squares), ["6", "4 hole"], "a corner closes a hole");
  t.strictSame(summaryOf(["#.#"], squares), ["4", "4"]);
  t.strictSame(summaryOf(["###", "###"], triangles), ["6"]);
  t.strictSame(
    summaryOf(
      [".#", "###"].map((row) => `.${row}`),
      triangles,
    ),
    ["3"],
  );
});

t.test("the contours enclose just the cells, on either grid", async (t) => {
  const random = seededRandom(1);
  const wrong = [];
  for (const grid of [squares, triangles]) {
    for (let trial = 0; trial < 200; trial++) {
      const cells = cellsOf(Array(7).fill("#######"))
        .filter(() => random(10) < 7)
        .map(([x, y]) => [x - 3, y - 3]);
      const contours = traceContours(cells, grid);
      const area = contours.reduce((sum, { corners }) => sum + areaOf(corners), 0);
      const agrees = contours.every(({ corners, isHole }) => isHole === areaOf(corners) < 0);
      if (area !== cells.length || !agrees) wrong.push(cells);
    }
    const sharesSide = (cell) =>
      neighboursOf(grid, cell).every((other, i) => {
        const corners = cornersOf(grid, cell).map(String);
        return [corners[i], corners[(i + 1) % corners.length]].every((corner) =>
          cornersOf(grid, other).map(String).includes(corner),
        );
      });
    t.ok(sharesSide([0, 0]) && sharesSide([0, 1]), "a neighbour lies beyond the side of its number");
  }
  t.strictSame(wrong, []);
});
