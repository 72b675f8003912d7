import { highestBit, lowestBit } from "../bits.js";
import type { Board } from "./board.js";
import { gcd } from "./leap.js";

/** How a board lies along one direction: its length, and the greatest number that divides all distances along it. */
interface Axis {
  extent: number;
  stride: number;
}

/**
 * Rules out leaps by arithmetic alone.
 *
 * - A leap with m + n even keeps to one colour, so it fails on a board with both.
 * - A leap (m,n) moves by (±m,±n) or by (±n,±m). If the board has room for only the first kind, x changes by m alone
 *   and y by n alone, so m and n must be the board's own strides. This settles strips and stripes.
 * - Seen along the diagonals, the same piece is an (n−m, n+m)-leaper, and the same rule settles diagonal bands.
 */
export class Lattice {
  private readonly across: Axis;
  private readonly down: Axis;
  private readonly rising: Axis;
  private readonly falling: Axis;

  constructor(board: Board) {
    this.across = measure(board, 1, 0);
    this.down = measure(board, 0, 1);
    this.rising = measure(board, 1, 1);
    this.falling = measure(board, 1, -1);
  }

  allows(m: number, n: number): boolean {
    return (
      ((m ^ n) & 1) === (this.rising.stride & 1) &&
      mayCover(this.across, this.down, m, n) &&
      mayCover(this.rising, this.falling, n - m, n + m)
    );
  }
}

function mayCover(first: Axis, second: Axis, a: number, b: number): boolean {
  const straight = fits(first, a) && fits(second, b);
  const turned = a !== b && fits(first, b) && fits(second, a);
  if (straight && turned) return true;
  if (straight) return a === first.stride && b === second.stride;
  return turned && b === first.stride && a === second.stride;
}

function fits({ extent, stride }: Axis, distance: number): boolean {
  return distance <= extent && (stride <= 1 || distance % stride === 0);
}

function measure({ xs, ys, squares: { index, bits } }: Board, xWeight: number, yWeight: number): Axis {
  let least = Infinity;
  let greatest = -Infinity;
  for (let word = 0; word < bits.length; word++) {
    const corner = index.columns[word] * 32 * xWeight + index.rows[word] * yWeight;
    least = Math.min(least, corner + lowestBit(bits[word]) * xWeight);
    greatest = Math.max(greatest, corner + highestBit(bits[word]) * xWeight);
  }
  let stride = 0;
  for (let i = 1; i < xs.length && stride !== 1; i++) {
    const distance = (xs[i] - xs[0]) * xWeight + (ys[i] - ys[0]) * yWeight;
    if (stride === 0 || distance % stride !== 0) stride = gcd(distance, stride);
  }
  return { extent: greatest - least, stride };
}
