import type { Pair } from "../../../schemas/common.js";
import { squares, triangles } from "../../core/shapes/grid.js";
import { boundsOf } from "../../core/shapes/shape.js";
import { listBorders, type Pieces } from "../../notation/borders.js";
import { pointsUp } from "../../notation/triangles.js";
import { traceContours } from "../contours.js";
import type { CellLabel } from "../labels.js";

export const drawInText = { triangle: drawTriangles, square: drawSquares };

/**
 * Draws the borders of a tiling's pieces, with each triangle four characters wide and two high. Dots fill the gaps
 * within a row, which would otherwise look like pieces. Each of the `marked` triangles gets a sign in its wider half.
 */
function drawTriangles(tiling: Pieces, cells: readonly Pair[], marked: readonly CellLabel[] = []): string[] {
  const { left, top, width, height } = boundsOf(cells);
  const lines = Array.from({ length: 2 * height + 1 }, () => new Array<string>(2 * width + 2).fill(" "));
  cells.forEach(([x, y], i) => {
    const [before, row] = cells[i - 1] ?? [];
    for (let gap = before + 1; row === y && gap < x; gap++) {
      if (!pointsUp([gap, y]) || x - before === 2)
        lines[2 * (y - top) + (pointsUp([gap, y]) ? 2 : 1)].fill(".", 2 * (gap - left) + 1, 2 * (gap - left) + 3);
    }
  });
  for (const { cell, side } of listBorders(triangles, tiling)) {
    const [column, line] = [2 * (cell[0] - left), 2 * (cell[1] - top)];
    const isUp = pointsUp(cell);
    if (side === 2) {
      const base = lines[isUp ? line + 2 : line];
      for (let at = column; at < column + 4; at++) if (base[at] === " ") base[at] = "_";
    } else {
      const rises = side === 0;
      const across = rises === isUp ? column : column + 2;
      const slash = rises ? "/" : "\\";
      lines[line + 1][across + Number(rises)] = slash;
      lines[line + 2][across + Number(!rises)] = slash;
    }
  }
  for (const [[x, y], sign] of marked)
    lines[2 * (y - top) + (pointsUp([x, y]) ? 2 : 1)][2 * (x - left) + 1] = String(sign);
  return lines.map((line) => line.join("").trimEnd()).filter((line, i) => i > 0 || line !== "");
}

/** Does the same for squares, each of which is four characters wide and two high. */
function drawSquares(tiling: Pieces, cells: readonly Pair[], marked: readonly CellLabel[] = []): string[] {
  const { left, top, width, height } = boundsOf(cells);
  const lines = Array.from({ length: 2 * height + 1 }, () => new Array<string>(4 * width + 1).fill(" "));
  const placeOf = ([x, y]: Pair): Pair => [4 * (x - left) + 2, 2 * (y - top) + 1];
  const write = ([column, line]: Pair, sign: string): void => {
    if (lines[line][column] !== "+") lines[line][column] = sign;
  };
  cells.forEach(([x, y], i) => {
    const [before, row] = cells[i - 1] ?? [];
    for (let gap = before + 1; row === y && gap < x; gap++) write(placeOf([gap, y]), ".");
  });
  for (const { corners } of tiling.flatMap((piece) => traceContours(piece.cells, squares))) {
    corners.map(placeOf).forEach(([column, line], i, all) => {
      const [lastColumn, lastLine] = all.at(i - 1) ?? [column, line];
      for (let at = Math.min(column, lastColumn); at < Math.max(column, lastColumn); at++) write([at, line], "-");
      for (let at = Math.min(line, lastLine); at < Math.max(line, lastLine); at++) write([column, at], "|");
      write([column, line], "+");
    });
  }
  for (const [cell, sign] of marked) write(placeOf(cell), String(sign));
  return lines.map((line) => line.join("").trimEnd());
}
