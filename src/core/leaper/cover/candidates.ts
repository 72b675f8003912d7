import type { Board } from "../board/board.js";
import { distinctLeaps, type Leap } from "../leap.js";
import type { Tuning } from "./tuning.js";

/** Squared lengths from here up are not exact as doubles, so they all share the last ring. */
const LAST_RING = 2 ** 52;

type Filter = (m: number, n: number) => boolean;

/**
 * A covering leaper must take the board's first square somewhere, so that square's distances to the others are the only
 * candidates. Yields those that pass `mayCover`, shortest first and each once.
 *
 * They are gathered in rings, each reaching twice as far as the last. So a search that ends early never sorts the rest,
 * and `mayCover` can use all that it has learnt from shorter leaps.
 */
export function* candidates(board: Board, { oneRingSquares, firstRing }: Tuning, mayCover: Filter): Generator<Leap> {
  for (let inner = 1; inner !== Infinity;) {
    const outer = board.size <= oneRingSquares || 4 * inner >= LAST_RING ? Infinity : Math.max(firstRing, 4 * inner);
    const leaps: Leap[] = [];
    inner = gatherRing(board, inner, outer, mayCover, leaps);
    yield* distinctLeaps(leaps);
  }
}

/** Gathers the leaps with a squared length from `inner` up to `outer`, and returns the least squared length beyond. */
function gatherRing({ xs, ys }: Board, inner: number, outer: number, mayCover: Filter, leaps: Leap[]): number {
  const x = xs[0];
  const y = ys[0];
  let next = Infinity;
  for (let square = 1; square < xs.length; square++) {
    const dx = Math.abs(xs[square] - x);
    const dy = Math.abs(ys[square] - y);
    const length = dx * dx + dy * dy;
    if (length >= outer) {
      if (length < next) next = length;
    } else if (length >= inner) {
      const m = dx < dy ? dx : dy;
      const n = dx < dy ? dy : dx;
      if (mayCover(m, n)) leaps.push({ m, n });
    }
  }
  return next;
}
