import { distinctLeaps, type Leap } from "../../piece/leap.js";
import type { CoverTest } from "./cover-test.js";

/** Greater squared lengths may not be exact as doubles, so they are all gathered in the last round. */
const LAST_EXACT = 2 ** 52;

/**
 * Yields the distinct leaps from the board's first square to the others that pass `mayCover`, shortest first. They are
 * gathered in rounds of increasing length, which grow faster after an empty one. A search that ends early then never
 * sorts the longer leaps, and `mayCover` can use what was learnt from the shorter ones.
 */
export function* candidates(test: CoverTest): Generator<Leap> {
  const { rounds } = test.tuning;
  for (let inner = Math.min(test.arithmetic.leastN ** 2, LAST_EXACT), growth = rounds.growth; inner !== Infinity;) {
    const isLast = growth * inner >= LAST_EXACT;
    const leaps: Leap[] = [];
    inner = gather(test, inner, isLast ? Infinity : Math.max(rounds.firstLimit, growth * inner), leaps);
    growth = leaps.length === 0 ? growth ** 2 : rounds.growth;
    yield* distinctLeaps(leaps);
  }
}

/** Gathers the leaps with a squared length from `inner` up to `outer`, and returns the least squared length beyond. */
function gather(test: CoverTest, inner: number, outer: number, leaps: Leap[]): number {
  const { xs, ys } = test.board;
  const { m: longestM, n: longestN } = test.arithmetic.longest;
  const x = xs[0];
  const y = ys[0];
  let next = Infinity;
  for (let square = 1; square < xs.length; square++) {
    const dx = Math.abs(xs[square] - x);
    const dy = Math.abs(ys[square] - y);
    const m = dx < dy ? dx : dy;
    const n = dx < dy ? dy : dx;
    if (m > longestM || n > longestN) continue;
    const length = m * m + n * n;
    if (length >= outer) next = Math.min(next, length);
    else if (length >= inner && test.mayCover(m, n)) leaps.push({ m, n });
  }
  return next;
}
