import type { Board } from "./board.js";
import { distinctLeaps, type Leap } from "./leap.js";

/** Up to this size, sorting all candidates at once is quicker than making shells. */
const ONE_SHELL_SQUARES = 1024;
/** Lengths from here up are not exact as doubles, and share the last shell. */
const LONGEST = 2 ** 52;
const END = 0;

const asFloat = new Float32Array(1);
const asBits = new Int32Array(asFloat.buffer);

/**
 * A covering leaper must take the board's first square somewhere, so that square's distances to the others are the only
 * candidates. Yields those that pass `mayCover`, shortest first and each once.
 *
 * Candidates are dealt into thin shells by length, and a shell is filtered and sorted only when its turn comes. So a
 * search that ends early never sorts the rest, and `mayCover` can use all that it has learnt from shorter leaps.
 */
export function* candidates({ xs, ys }: Board, mayCover: (m: number, n: number) => boolean): Generator<Leap> {
  const { heads, next } = dealIntoShells(xs, ys);
  const survivors = (head: number): Leap[] => {
    const leaps: Leap[] = [];
    for (let square = head; square !== END; square = next[square]) {
      const dx = Math.abs(xs[square] - xs[0]);
      const dy = Math.abs(ys[square] - ys[0]);
      const m = Math.min(dx, dy);
      const n = Math.max(dx, dy);
      if (mayCover(m, n)) leaps.push({ m, n });
    }
    return distinctLeaps(leaps);
  };
  for (const head of heads) if (head !== END) yield* survivors(head);
}

/** Makes a linked list of squares for each shell. */
function dealIntoShells(xs: Int32Array, ys: Int32Array): { heads: Int32Array; next: Int32Array } {
  const oneShell = xs.length <= ONE_SHELL_SQUARES;
  const heads = new Int32Array(oneShell ? 1 : shellOf(LONGEST) + 1);
  const next = new Int32Array(xs.length);
  for (let square = 1; square < xs.length; square++) {
    const dx = xs[square] - xs[0];
    const dy = ys[square] - ys[0];
    const shell = oneShell ? 0 : shellOf(Math.min(dx * dx + dy * dy, LONGEST));
    next[square] = heads[shell];
    heads[shell] = square;
  }
  return { heads, next };
}

/** A float's exponent and first six bits: a logarithm that never decreases, with 64 steps to each doubling. */
function shellOf(squaredLength: number): number {
  asFloat[0] = squaredLength;
  return (asBits[0] >> 17) - (127 << 6);
}
