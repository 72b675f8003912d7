import { seededRandom } from "../../../random.js";
import type { Board } from "../../board/board.js";

/** The plane rolled up so that a step of (across, 0) leads back to the same place, and so does one of (slant, down). */
export interface Torus {
  across: number;
  down: number;
  slant: number;
}

const LONGEST_PERIOD = 256;
/** These keep the arithmetic of a fold exact. */
const MOST_PLACES = 4096;
const LONGEST_SIDE = 2 ** 18;
const SAMPLE_COUNT = 512;
/** How near the best fit a smaller torus must come. It allows for pits, and for chance. */
const NEAR_ENOUGH = 0.92;

/**
 * A guess at the pattern that a board repeats, if it repeats one. A torus fits as often as a sampled square finds
 * another at a random spot that shares its place. A wrong guess costs only time.
 */
export function findPeriod({ xs, ys, squares }: Board): Torus | undefined {
  const { width, height } = squares;
  if (Math.max(width, height) > LONGEST_SIDE) return undefined;
  const random = seededRandom(1);
  const samples = Array.from({ length: SAMPLE_COUNT }, () => {
    const square = random(xs.length);
    return { x: xs[square], y: ys[square], farX: random(width), farY: random(height) };
  });
  /** With `down` at 0, the spot is in the square's own row. It gives up once it has too many misses. */
  const countMisses = ({ across, down, slant }: Torus, most: number): number => {
    let misses = 0;
    for (const { x, y, farX, farY } of samples) {
      const bands = down === 0 ? 0 : Math.trunc((farY - y) / down);
      const slanted = x + bands * slant;
      const spot = slanted + Math.round((farX - slanted) / across) * across;
      const inside = spot < 0 ? spot + across : spot >= width ? spot - across : spot;
      if (!squares.has(inside, y + bands * down) && ++misses > most) break;
    }
    return misses;
  };

  const byWidth = Array.from({ length: Math.min(LONGEST_PERIOD, Math.ceil(width / 4)) }, (_, i) =>
    countMisses({ across: i + 1, down: 0, slant: 0 }, Infinity),
  );
  const most = SAMPLE_COUNT - NEAR_ENOUGH * (SAMPLE_COUNT - Math.min(...byWidth));
  const across = 1 + byWidth.findIndex((misses) => misses <= most);
  for (let down = 1; down <= LONGEST_PERIOD && across * down <= MOST_PLACES; down++) {
    for (let slant = 0; slant < across; slant++) {
      if (countMisses({ across, down, slant }, most) <= most)
        return across * down > 1 ? { across, down, slant } : undefined;
    }
  }
  return undefined;
}
