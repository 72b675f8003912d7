import type { Board } from "./board.js";
import { gcd } from "./leap.js";

const SIDE = 32;

export function isSmall({ squares }: Board): boolean {
  return squares.width <= SIDE && squares.height <= SIDE;
}

/**
 * A fast path for boards the size of real ones, where setting up the general search costs more than it saves.
 * A row is one word, and a flood is a few sweeps over the rows.
 *
 * Invariant: `reached` holds only squares that the start can reach, and a sweep that adds none has found them all.
 */
export class SmallBoardJudge {
  private readonly rows: number[];
  private readonly reached: number[];
  private readonly twoColours: boolean;

  constructor({ xs, ys, squares }: Board) {
    this.rows = new Array<number>(squares.height).fill(0);
    this.reached = this.rows.slice();
    for (let i = 0; i < xs.length; i++) this.rows[ys[i]] |= 1 << xs[i];
    this.twoColours = xs.some((x, i) => ((x ^ ys[i] ^ xs[0] ^ ys[0]) & 1) === 1);
  }

  mayCover(m: number, n: number): boolean {
    return (((m ^ n) & 1) === 1) === this.twoColours && gcd(m, n) === 1;
  }

  covers(m: number, n: number): boolean {
    const { rows, reached } = this;
    const last = rows.length - 1;
    for (let y = 0; y <= last; y++) reached[y] = y === 0 ? rows[0] & -rows[0] : 0;
    for (let added = 1, downward = true; added !== 0; downward = !downward) {
      added = 0;
      let missing = 0;
      for (let i = 0; i <= last; i++) {
        const y = downward ? i : last - i;
        const byN = (y >= m ? reached[y - m] : 0) | (y + m <= last ? reached[y + m] : 0);
        const byM = (y >= n ? reached[y - n] : 0) | (y + n <= last ? reached[y + n] : 0);
        const arriving = ((byN << n) | (byN >>> n) | (byM << m) | (byM >>> m)) & rows[y] & ~reached[y];
        reached[y] |= arriving;
        added |= arriving;
        missing |= rows[y] ^ reached[y];
      }
      if (missing === 0) return true;
    }
    return false;
  }
}
