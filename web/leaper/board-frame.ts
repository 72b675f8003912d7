import type { Pair } from "../../schemas/common.js";
import { isChessForm } from "../../src/notation/squares.js";
import { boundsOf, contains } from "../grid/cells.js";
import { type Lattice, squareLattice } from "../grid/lattice.js";
import { type Form, limitsOf } from "./board-text.js";

/** Past this many columns or rows, a square is too small to hit. */
const MOST_ACROSS = 40;
const LEAST_ACROSS = 9;

export function isEditable(squares: readonly Pair[], form: Form): boolean {
  const { minX, maxX, minY, maxY } = boundsOf(squares);
  const limits = limitsOf(form);
  return (
    Math.max(maxX - minX, maxY - minY) < MOST_ACROSS && contains(limits, [minX, minY]) && contains(limits, [maxX, maxY])
  );
}

/** The stretch of one axis to show: the squares and a spare line on each side, as far as the form can write them. */
function stretch(least: number, most: number, floor: number, ceiling: number): Pair {
  const spare = most - least + 3 <= MOST_ACROSS ? 1 : 0;
  // A board near the origin is shown from 1, so that the grid holds still while it is drawn.
  const isNear = least >= 1 && (least <= 2 || most <= LEAST_ACROSS * 2);
  const first = isNear && most < MOST_ACROSS ? 1 : Math.max(floor, least - spare);
  const last = Math.min(ceiling, Math.max(most + spare, first + LEAST_ACROSS - 1));
  return [Math.min(first, last - LEAST_ACROSS + 1), last];
}

export function fitBoard(squares: readonly Pair[], form: Form): Lattice {
  const bounds = boundsOf(squares.length > 0 ? squares : [[1, 1]]);
  const limits = limitsOf(form);
  const [minX, maxX] = stretch(bounds.minX, bounds.maxX, limits.minX, limits.maxX);
  const [minY, maxY] = stretch(bounds.minY, bounds.maxY, limits.minY, limits.maxY);
  const gutter = 12 + 6 * Math.max(String(minY).length, String(maxY).length, String(minX).length / 2);
  return squareLattice({ minX, maxX, minY, maxY }, isChessForm(form) ? -1 : 1, gutter);
}
