import type { Warnings } from "./warnings.js";

/** What the readers of one body are handed. */
export interface Reading {
  maxSquares: number;
  warnings: Warnings;
}
