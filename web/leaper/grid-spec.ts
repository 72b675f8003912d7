import { squareGeometry } from "../grid/geometry.js";
import type { GridSpec } from "../grid/viewport.js";
import { type Form, isChessForm, limitsOf } from "./board-text.js";

export function gridSpecFor(form: Form): GridSpec {
  const limits = limitsOf(form);
  return {
    geometryAt: (origin) => squareGeometry(origin, isChessForm(form) ? -1 : 1),
    minSize: [9, 9],
    maxSize: [40, 40],
    margin: [1, 1],
    limits,
    shiftFor: ({ minX, minY }) => [Math.max(0, limits.minX - minX), Math.max(0, limits.minY - minY)],
  };
}
