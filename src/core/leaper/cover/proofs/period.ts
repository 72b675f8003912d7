import { seededRandom } from "../../../random.js";
import type { Board } from "../../../board/board.js";
import { tuning } from "../tuning.js";

/** The plane, with points treated as equal if they differ by multiples of (across, 0) and (slant, down). */
export interface Torus {
  across: number;
  down: number;
  slant: number;
}

/** These limits keep the quotient graph's arithmetic exact. */
const MAX_POSITIONS = 4096;
const LONGEST_SIDE = 2 ** 18;

/**
 * Guesses the smallest torus on which the board's pattern repeats. For a sample of squares, it checks whether a random
 * point that is equal on the torus is also a square. A wrong guess costs only time.
 */
export function findPeriod({ xs, ys, squares }: Board): Torus | undefined {
  const { width, height } = squares;
  if (Math.max(width, height) > LONGEST_SIDE) return undefined;
  const { period } = tuning;
  const random = seededRandom(1);
  const samples = Array.from({ length: period.samples }, () => {
    const square = random(xs.length);
    return { x: xs[square], y: ys[square], farX: random(width), farY: random(height) };
  });
  /** Counts the samples that fail, stopping once there are over `most`. If `down` is 0, it tests only `across`. */
  const countMisses = ({ across, down, slant }: Torus, most: number): number => {
    let misses = 0;
    for (const { x, y, farX, farY } of samples) {
      const repeats = down === 0 ? 0 : Math.trunc((farY - y) / down);
      const slanted = x + repeats * slant;
      const otherX = slanted + Math.round((farX - slanted) / across) * across;
      const inside = otherX < 0 ? otherX + across : otherX >= width ? otherX - across : otherX;
      if (!squares.has(inside, y + repeats * down) && ++misses > most) break;
    }
    return misses;
  };

  const byWidth = Array.from({ length: Math.min(period.longest, Math.ceil(width / period.leastRepeats)) }, (_, i) =>
    countMisses({ across: i + 1, down: 0, slant: 0 }, Infinity),
  );
  const most = period.samples - period.leastFit * (period.samples - Math.min(...byWidth));
  const across = 1 + byWidth.findIndex((misses) => misses <= most);
  for (let down = 1; down <= period.longest && across * down <= MAX_POSITIONS; down++) {
    for (let slant = 0; slant < across; slant++) {
      if (countMisses({ across, down, slant }, most) <= most)
        return across * down > 1 ? { across, down, slant } : undefined;
    }
  }
  return undefined;
}
