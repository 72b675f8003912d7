import { isChessForm } from "../../src/notation/squares.js";
import { squareLattice } from "../grid/lattice.js";
import type { Paper } from "../grid/sheet.js";
import { type Form, limitsOf } from "./board-text.js";

export function paperFor(form: Form): Paper {
  const limits = limitsOf(form);
  return {
    latticeAt: (origin) => squareLattice(origin, isChessForm(form) ? -1 : 1),
    least: [9, 9],
    most: [40, 40],
    margin: [1, 1],
    limits,
    shiftFor: ({ minX, minY }) => [Math.max(0, limits.minX - minX), Math.max(0, limits.minY - minY)],
  };
}
