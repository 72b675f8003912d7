import type { Board } from "../../board/board.js";
import { type Leap, leapsUpTo } from "../../piece/leap.js";
import { gcd } from "../../gcd.js";
import { tuning } from "./tuning.js";

/** The leaps with no common factor that fit on a small board, shortest first. They are sorted on first use. */
let leaps: Leap[] | undefined;

/**
 * A fast path for a board of up to 32 × 32, where setting up the general search costs more than it saves. Each row is
 * one word, and every leap that fits is tested by a flood fill. The leaps are in local coordinates.
 */
export function searchSmallBoard({ xs, ys, squares: { width, height } }: Board, limit: number): Leap[] {
  const rows = new Array<number>(height).fill(0);
  let twoColours = 0;
  for (let i = 0; i < xs.length; i++) {
    rows[ys[i]] |= 1 << xs[i];
    twoColours |= (xs[i] ^ ys[i] ^ xs[0] ^ ys[0]) & 1;
  }
  const reached = rows.slice();
  const found: Leap[] = [];
  leaps ??= leapsUpTo(tuning.smallSide - 1).filter(({ m, n }) => gcd(m, n) === 1);
  for (const leap of leaps) {
    const { m, n } = leap;
    if (found.length === limit || m * m + n * n >= width * width + height * height) break;
    const fits = n < Math.max(width, height) && ((m ^ n) & 1) === twoColours;
    if (fits && covers(rows, reached, m, n)) found.push(leap);
  }
  return found;
}

/** A flood fill that scans the rows down and up in turn, until it has reached every square or a scan adds none. */
function covers(rows: number[], reached: number[], m: number, n: number): boolean {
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
