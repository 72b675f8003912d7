import { highestBit, lowestBit } from "../../../bits.js";
import type { Board } from "../../board/board.js";
import { gcd, type Leap, leapOf } from "../../leap.js";

/** An axis is searched for gaps in this many parts, which finds any that is wider than one of them. */
const PARTS = 64;
/** Two to this power squares are tried for one near the middle. */
const SAMPLE_BITS = 10;

/** How a board lies along one direction. */
interface Axis {
  extent: number;
  /** The greatest number that divides all distances along it. */
  stride: number;
  /** A distance that some move must span, since no square lies within it. */
  gap: number;
}

/**
 * Rules out leaps by arithmetic alone.
 *
 * - A leap with m + n even keeps to one colour, so it fails on a board with both.
 * - A leap (m,n) moves by (±m,±n) or by (±n,±m). If the board has room for only the first kind, x changes by m alone
 *   and y by n alone, so m and n must be the board's own strides. This settles strips.
 * - n must span every run of empty rows or columns. This settles outliers and straight moats.
 * - Seen along the diagonals, the same piece is an (n−m, n+m)-leaper, and the last two rules hold there too.
 * - A square near the middle must have a move that stays within the bounding box.
 */
export class Lattice {
  /** No covering leap has a greater m, or a greater n. */
  readonly longest: Leap;
  private readonly across: Axis;
  private readonly down: Axis;
  private readonly rising: Axis;
  private readonly falling: Axis;

  constructor(board: Board) {
    this.longest = longestFromTheMiddle(board);
    this.across = measure(board, 1, 0);
    this.down = measure(board, 0, 1);
    this.rising = measure(board, 1, 1);
    this.falling = measure(board, 1, -1);
  }

  /** No covering leap has n less than this. */
  get shortestSide(): number {
    return Math.max(1, this.across.gap, this.down.gap);
  }

  allows(m: number, n: number): boolean {
    return (
      ((m ^ n) & 1) === (this.rising.stride & 1) &&
      mayCover(this.across, this.down, m, n) &&
      mayCover(this.rising, this.falling, n - m, n + m)
    );
  }
}

function longestFromTheMiddle({ xs, ys, squares: { width, height } }: Board): Leap {
  let best = leapOf(width, height);
  for (let i = 0; i < xs.length; i += (xs.length >> SAMPLE_BITS) | 1) {
    const leap = leapOf(Math.max(xs[i], width - 1 - xs[i]), Math.max(ys[i], height - 1 - ys[i]));
    if (leap.m + leap.n < best.m + best.n) best = leap;
  }
  return best;
}

function mayCover(first: Axis, second: Axis, a: number, b: number): boolean {
  if (b < first.gap || b < second.gap) return false;
  const straight = fits(first, a) && fits(second, b);
  const turned = a !== b && fits(first, b) && fits(second, a);
  if (straight && turned) return true;
  if (straight) return a === first.stride && b === second.stride;
  return turned && b === first.stride && a === second.stride;
}

function fits({ extent, stride }: Axis, distance: number): boolean {
  return distance <= extent && (stride <= 1 || distance % stride === 0);
}

/** Measures along x · xWeight + y · yWeight, where xWeight is 0 or 1. */
function measure({ xs, ys, squares }: Board, xWeight: number, yWeight: number): Axis {
  const { index, bits, width, height } = squares;
  const origin = Math.min(0, (height - 1) * yWeight);
  const partsPerUnit = PARTS / (width * xWeight + height * Math.abs(yWeight));
  // Each word is a stretch of the axis, filed under the part in which it starts.
  const starts = new Float64Array(PARTS).fill(Infinity);
  const ends = new Float64Array(PARTS).fill(-Infinity);
  for (let word = 0; word < bits.length; word++) {
    const corner = index.columns[word] * 32 * xWeight + index.rows[word] * yWeight - origin;
    const start = corner + lowestBit(bits[word]) * xWeight;
    const end = corner + highestBit(bits[word]) * xWeight;
    const part = (start * partsPerUnit) | 0;
    if (start < starts[part]) starts[part] = start;
    if (end > ends[part]) ends[part] = end;
  }
  const least = Math.min(...starts);
  let greatest = least;
  let gap = 0;
  starts.forEach((start, part) => {
    if (start !== Infinity) gap = Math.max(gap, start - greatest);
    greatest = Math.max(greatest, ends[part]);
  });

  let stride = 0;
  for (let i = 1; i < xs.length && stride !== 1; i++) {
    const distance = (xs[i] - xs[0]) * xWeight + (ys[i] - ys[0]) * yWeight;
    if (stride === 0 || distance % stride !== 0) stride = gcd(distance, stride);
  }
  return { extent: greatest - least, stride, gap };
}
