// The borders of pieces made of triangles, and their drawing in text.
import type { Pair } from "../../schemas/common.js";
import type { Tiling } from "../../schemas/polyiamond.js";
import { sidesOf } from "../core/polyiamond/tiling/outline.js";
import { pointsUp } from "../notation/triangles.js";

export function boundsOf(cells: readonly Pair[]): { left: number; top: number; width: number; height: number } {
  const [xs, ys] = [cells.map(([x]) => x), cells.map(([, y]) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return { left, top, width: Math.max(...xs) - left + 1, height: Math.max(...ys) - top + 1 };
}

/** For each triangle, which of its sides (left, right, base) border another piece or the outside, and which piece. */
export function* listBorders(
  tiling: Tiling,
): Generator<{ piece: number; cell: Pair; side: number; other: number | undefined }> {
  const pieceAt = new Map(tiling.flatMap(({ cells }, piece) => cells.map((cell) => [String(cell), piece] as const)));
  for (const [piece, { cells }] of tiling.entries()) {
    for (const cell of cells) {
      for (const [side, neighbour] of sidesOf(cell).entries()) {
        const other = pieceAt.get(String(neighbour));
        if (other !== piece) yield { piece, cell, side, other };
      }
    }
  }
}

/** A triangle is four characters wide and two high. Dots fill the gaps within a row, which would look like pieces. */
export function drawInText(tiling: Tiling, cells: readonly Pair[]): string[] {
  const { left, top, width, height } = boundsOf(cells);
  const lines = Array.from({ length: 2 * height + 1 }, () => new Array<string>(2 * width + 2).fill(" "));
  cells.forEach(([x, y], i) => {
    const [before, row] = cells[i - 1] ?? [];
    for (let gap = before + 1; row === y && gap < x; gap++) {
      if (!pointsUp([gap, y]) || x - before === 2)
        lines[2 * (y - top) + (pointsUp([gap, y]) ? 2 : 1)].fill(".", 2 * (gap - left) + 1, 2 * (gap - left) + 3);
    }
  });
  for (const { cell, side } of listBorders(tiling)) {
    const [column, line] = [2 * (cell[0] - left), 2 * (cell[1] - top)];
    const isUp = pointsUp(cell);
    if (side === 2) {
      const base = lines[isUp ? line + 2 : line];
      for (let at = column; at < column + 4; at++) if (base[at] === " ") base[at] = "_";
    } else {
      const rises = isUp === (side === 0);
      lines[line + 1][column + 2 * side + Number(rises)] = lines[line + 2][column + 2 * side + Number(!rises)] = rises
        ? "/"
        : "\\";
    }
  }
  return lines.map((line) => line.join("").trimEnd()).filter((line, i) => i > 0 || line !== "");
}
