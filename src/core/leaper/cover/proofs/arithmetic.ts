import { highestBit, lowestBit } from "../../../bits.js";
import type { Board } from "../../../board/board.js";
import { type Leap, leapOf } from "../../../piece/leap.js";
import { gcd } from "../../../gcd.js";
import { tuning } from "../tuning.js";

/** Describes the projection of a board onto one axis. */
interface Projection {
  extent: number;
  /** The greatest number that divides all distances along it. */
  stride: number;
  /** The distance across the widest empty stretch that was found, which some move must span. */
  gap: number;
}

/**
 * Rejects leaps by arithmetic on the board's dimensions.
 *
 * - A leap with m + n even stays on one colour, so it fails on a board that has both.
 * - A leap moves by (±m,±n) or by (±n,±m). If only the first kind fits, as on a strip, then x changes only by m and y
 *   only by n, so m and n must equal the strides of those axes.
 * - n must be long enough to cross every run of empty rows or columns.
 * - In diagonal coordinates the same piece is an (n−m, n+m)-leaper, and the previous two rules apply there too.
 * - A square near the middle must have a move that stays within the bounding box.
 */
export class ArithmeticRules {
  /** No covering leap has a greater m, or a greater n. */
  readonly longest: Leap;
  /** No covering leap has n less than this. */
  readonly leastN: number;
  private readonly across: Projection;
  private readonly down: Projection;
  private readonly rising: Projection;
  private readonly falling: Projection;

  constructor(board: Board) {
    this.longest = longestFromTheMiddle(board);
    this.across = measure(board, 1, 0);
    this.down = measure(board, 0, 1);
    this.rising = measure(board, 1, 1);
    this.falling = measure(board, 1, -1);
    this.leastN = Math.max(1, this.across.gap, this.down.gap);
  }

  allows(m: number, n: number): boolean {
    return (
      ((m ^ n) & 1) === (this.rising.stride & 1) &&
      suitsAxes(this.across, this.down, m, n) &&
      suitsAxes(this.rising, this.falling, n - m, n + m)
    );
  }
}

function longestFromTheMiddle({ xs, ys, squares: { width, height } }: Board): Leap {
  let best = leapOf(width, height);
  for (let i = 0; i < xs.length; i += Math.floor(xs.length / tuning.arithmetic.samples) | 1) {
    const leap = leapOf(Math.max(xs[i], width - 1 - xs[i]), Math.max(ys[i], height - 1 - ys[i]));
    if (leap.m + leap.n < best.m + best.n) best = leap;
  }
  return best;
}

function suitsAxes(first: Projection, second: Projection, a: number, b: number): boolean {
  if (b < first.gap || b < second.gap) return false;
  const straight = fits(first, a) && fits(second, b);
  const turned = a !== b && fits(first, b) && fits(second, a);
  if (straight && turned) return true;
  if (straight) return a === first.stride && b === second.stride;
  return turned && b === first.stride && a === second.stride;
}

function fits({ extent, stride }: Projection, distance: number): boolean {
  return distance <= extent && (stride <= 1 || distance % stride === 0);
}

/** Projects the board onto x · xWeight + y · yWeight, where xWeight is 0 or 1. */
function measure({ xs, ys, squares }: Board, xWeight: number, yWeight: number): Projection {
  const { index, bits, width, height } = squares;
  const { buckets } = tuning.arithmetic;
  const origin = Math.min(0, (height - 1) * yWeight);
  const bucketsPerUnit = buckets / (width * xWeight + height * Math.abs(yWeight));
  // Each word projects to an interval, which goes in the bucket of its start. Gaps within a bucket are missed.
  const starts = new Float64Array(buckets).fill(Infinity);
  const ends = new Float64Array(buckets).fill(-Infinity);
  for (let word = 0; word < bits.length; word++) {
    const corner = index.columns[word] * 32 * xWeight + index.rows[word] * yWeight - origin;
    const start = corner + lowestBit(bits[word]) * xWeight;
    const end = corner + highestBit(bits[word]) * xWeight;
    const bucket = (start * bucketsPerUnit) | 0;
    if (start < starts[bucket]) starts[bucket] = start;
    if (end > ends[bucket]) ends[bucket] = end;
  }
  const least = Math.min(...starts);
  let greatest = least;
  let gap = 0;
  starts.forEach((start, bucket) => {
    if (start !== Infinity) gap = Math.max(gap, start - greatest);
    greatest = Math.max(greatest, ends[bucket]);
  });

  let stride = 0;
  for (let i = 1; i < xs.length && stride !== 1; i++) {
    const distance = (xs[i] - xs[0]) * xWeight + (ys[i] - ys[0]) * yWeight;
    if (stride === 0 || distance % stride !== 0) stride = gcd(distance, stride);
  }
  return { extent: greatest - least, stride, gap };
}
