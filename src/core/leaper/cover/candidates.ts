import { distinctLeaps, type Leap } from "../leap.js";
import type { Judge } from "./judge.js";

/** Squared lengths from here up are not exact as doubles, so they all share the last ring. */
const LAST_RING = 2 ** 52;

/**
 * A covering leaper must take the board's first square somewhere, so that square's distances to the others are the only
 * candidates. Yields those that pass `mayCover`, shortest first and each once.
 *
 * They are gathered in rings, each reaching twice as far as the last, or farther after an empty one.
 * So a search that ends early never sorts the rest,
 * and `mayCover` can use all that it has learnt from shorter leaps.
 */
export function* candidates(judge: Judge): Generator<Leap> {
  const { oneRingSquares, firstRing } = judge.tuning;
  for (let inner = Math.min(judge.lattice.shortestSide ** 2, LAST_RING), growth = 4; inner !== Infinity;) {
    const isLast = judge.board.size <= oneRingSquares || growth * inner >= LAST_RING;
    const leaps: Leap[] = [];
    inner = gatherRing(judge, inner, isLast ? Infinity : Math.max(firstRing, growth * inner), leaps);
    growth = leaps.length === 0 ? growth ** 2 : 4;
    yield* distinctLeaps(leaps);
  }
}

/** Gathers the leaps with a squared length from `inner` up to `outer`, and returns the least squared length beyond. */
function gatherRing(judge: Judge, inner: number, outer: number, leaps: Leap[]): number {
  const { xs, ys } = judge.board;
  const { m: longestM, n: longestN } = judge.lattice.longest;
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
    else if (length >= inner && judge.mayCover(m, n)) leaps.push({ m, n });
  }
  return next;
}
