// Holds what a question gives besides its outline and its pieces: pieces that are laid already, and cells that may stay
// empty. Both only decide which options the exact cover has, so the same searches serve.
//
// - A laid piece is the only option for its cells. It uses its piece item like any other, and so takes a copy away.
// - In a tray, each cell that stays empty is filled by a gap: a piece of one cell that fits only on an optional
//   cell. There are as many gaps as the areas differ by, so an exact cover must use every real piece.
import type { Pair } from "../../../schemas/common.js";
import type { Grid } from "../shapes/grid.js";
import type { Symmetry } from "./outline.js";
import { type Family, listFamilies } from "./pieces.js";

export const NOT_LAID = -1;

export class Given {
  /** For each cell, this has the index of the piece that is laid on it, or NOT_LAID. */
  readonly laidOn: Int32Array;
  readonly isOptional: Uint8Array;
  readonly isTray: boolean;

  constructor(
    cells: readonly Pair[],
    readonly laid: readonly (readonly Pair[])[] = [],
    optional: readonly Pair[] = [],
  ) {
    const pieceAt = new Map(laid.flatMap((piece, index) => piece.map((cell) => [String(cell), index] as const)));
    const optionalKeys = new Set(optional.map(String));
    this.laidOn = Int32Array.from(cells, (cell) => pieceAt.get(String(cell)) ?? NOT_LAID);
    this.isOptional = Uint8Array.from(cells, (cell) => Number(optionalKeys.has(String(cell))));
    this.isTray = optional.length > 0;
  }

  /** Says whether a piece of this family may lie on the first cells of `option`. */
  allows({ size, isGap }: Family, option: ArrayLike<number>): boolean {
    const piece = this.laidOn[option[0]];
    if (isGap) return piece === NOT_LAID && this.isOptional[option[0]] === 1;
    for (let i = 1; i < size; i++) if (this.laidOn[option[i]] !== piece) return false;
    return piece === NOT_LAID || this.laid[piece].length === size;
  }

  /** Says whether a symmetry takes optional cells to optional cells, and each laid piece to a laid piece. */
  isKeptBy({ images }: Symmetry): boolean {
    const { laidOn, isOptional } = this;
    const imageOfPiece = new Map([[NOT_LAID, NOT_LAID]]);
    return images.every((image, cell) => {
      if (!imageOfPiece.has(laidOn[cell])) imageOfPiece.set(laidOn[cell], laidOn[image]);
      return isOptional[image] === isOptional[cell] && imageOfPiece.get(laidOn[cell]) === laidOn[image];
    });
  }
}

export function listGaps(grid: Grid, count: number): Family[] {
  const kinds = count > 0 ? [{ name: null, grid, cells: [[0, 0] as Pair], copies: count, flips: true }] : [];
  return listFamilies(kinds).map((family) => ({ ...family, isGap: true }));
}
