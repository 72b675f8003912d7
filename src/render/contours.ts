// Traces the border of a set of cells into closed contours, for heavy outlines, pieces and cutting files.
import type { Pair } from "../../schemas/common.js";
import { colourOf, cornersOf, type Grid } from "../core/shapes/grid.js";

export interface Contour {
  /** These are the points at which it turns, so a straight side is one segment. */
  corners: Pair[];
  /** It goes round a hole, and not round the outside of the cells. */
  isHole: boolean;
}

type Side = [from: Pair, to: Pair];

/** The cells are on the right of each contour. Where two cells meet only at a corner, they close the way between them. */
export function traceContours(cells: readonly Pair[], grid: Grid): Contour[] {
  const sidesFrom = listBorderSides(cells, grid);
  const contours: Contour[] = [];
  const traced = new Set<Side>();
  for (const first of [...sidesFrom.values()].flat()) {
    const corners: Pair[] = [];
    let turning = 0;
    for (let side = first; !traced.has(side);) {
      traced.add(side);
      const choices = (sidesFrom.get(String(side[1])) ?? []).map((next) => ({ next, turn: turnBetween(side, next) }));
      const { next, turn } = choices.reduce((leftmost, choice) => (choice.turn < leftmost.turn ? choice : leftmost));
      if (turn !== 0) corners.push(side[1]);
      turning += turn;
      side = next;
    }
    if (corners.length > 0) contours.push({ corners, isHole: turning < 0 });
  }
  return contours;
}

/** Lists the sides that have no cell beyond them, by the corner at which each starts. */
function listBorderSides(cells: readonly Pair[], grid: Grid): Map<string, Side[]> {
  const rows = new Map<number, Set<number>>();
  for (const [x, y] of cells) rows.set(y, (rows.get(y) ?? new Set<number>()).add(x));
  const sidesFrom = new Map<string, Side[]>();
  for (const cell of cells) {
    const offsets = grid.neighbours[colourOf(cell)];
    for (let i = 0; i < offsets.length; i++) {
      if (rows.get(cell[1] + offsets[i][1])?.has(cell[0] + offsets[i][0])) continue;
      const corners = cornersOf(grid, cell);
      const key = String(corners[i]);
      sidesFrom.set(key, [...(sidesFrom.get(key) ?? []), [corners[i], corners[(i + 1) % corners.length]]]);
    }
  }
  return sidesFrom;
}

/** Gives the angle from one side to the next, which is positive for a turn to the right. */
function turnBetween([[x0, y0], [x1, y1]]: Side, [, [x2, y2]]: Side): number {
  const [ax, ay, bx, by] = [x1 - x0, y1 - y0, x2 - x1, y2 - y1];
  return Math.atan2(ax * by - ay * bx, ax * bx + ay * by);
}
