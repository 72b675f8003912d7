// Finds the leapers that cover a board, which are those whose move graph on it is connected.
//
// A covering leaper must have a move from the first square, so the only candidates are the leaps from that square to
// the others. They are tested shortest first (cover-test.ts). The test is a bit-parallel flood fill,
// which takes linear time, so most candidates are first rejected by one of the cheaper proofs in proofs/:
//
// - Arithmetic: the leap's parity or length does not suit the board.
// - An isolated square, from which the leap has no move.
// - A gap, found by an earlier flood fill, that is wider than the leap is long.
// - The quotient graph of a board with a repeating pattern, which is small enough to search for each leap.
//
// Each leaper that is found costs one flood fill. In the worst case every candidate does, which is quadratic.
import { Board } from "../../board/board.js";
import { gcd } from "../../gcd.js";
import { seededRandom } from "../../random.js";
import { compareLeaps, distinctLeaps, type Leap, scaleLeap, shortestLeaps } from "../../piece/leap.js";
import { CoverTest } from "./cover-test.js";
import { searchSmallBoard } from "./small-board.js";
import { tuning } from "./tuning.js";

/** Chooses the method for a board, and returns the `limit` shortest leaps that each cover it, in order. */
export function findLeapers(board: Board, limit: number): Leap[] {
  if (board.size === 1) return shortestLeaps(limit);
  const { width, height } = board.squares;
  let leaps: Leap[];
  if (board.size === width * height) leaps = searchRectangle(width, height, limit);
  else if (Math.max(width, height) <= tuning.smallSide) leaps = searchSmallBoard(board, limit);
  else leaps = searchCandidates(new CoverTest(transposeIfDenser(board), tuning), limit);
  return leaps.map((leap) => scaleLeap(leap, board.step));
}

/** The general method, for any board of two or more squares. The leaps are in the board's local coordinates. */
export function searchCandidates(test: CoverTest, limit: number): Leap[] {
  const found: Leap[] = [];
  for (const leap of candidates(test)) {
    if (test.covers(leap.m, leap.n) && found.push(leap) === limit) break;
  }
  return found;
}

/**
 * A fast path for a full rectangle, which needs no search. By Knuth's theorem ("Leaper graphs", 1994), a leap covers a
 * rectangle of two or more squares exactly when m + n and n − m have no common factor, the longer side is at least 2n,
 * and the shorter is at least m + n.
 */
function searchRectangle(width: number, height: number, limit: number): Leap[] {
  const shorter = Math.min(width, height);
  const leaps: Leap[] = [];
  let lastN = Math.min(shorter, Math.max(width, height) >> 1);
  for (let n = 1; n <= lastN; n++) {
    for (let m = 0; m < n && m + n <= shorter; m++) if (gcd(m + n, n - m) === 1) leaps.push({ m, n });
    // The leaps found so far are all shorter than n√2, so none with a greater n can displace them.
    if (leaps.length >= limit) lastN = Math.min(lastN, n * Math.SQRT2);
  }
  return leaps.sort(compareLeaps).slice(0, limit);
}

/**
 * Swaps x and y if the board would then pack into far fewer words, as a board of upright lines does. A leaper's moves
 * are symmetric in x and y, so the same leapers cover both boards.
 */
export function transposeIfDenser(board: Board): Board {
  const { xs, ys, squares } = board;
  const { samples, mostFraction } = tuning.transpose;
  const random = seededRandom(1);
  // A square in a word of k squares accounts for 1/k of a word.
  let uprightWords = 0;
  for (let sample = 0; sample < samples; sample++) {
    const square = random(xs.length);
    let count = 0;
    for (let bit = 0; bit < 32; bit++) count += Number(squares.has(xs[square], (ys[square] & ~31) + bit));
    uprightWords += xs.length / samples / count;
  }
  return uprightWords > mostFraction * squares.bits.length
    ? board
    : new Board({ xs: ys.slice(), ys: xs.slice() }, board.form);
}

/** Greater squared lengths may not be exact as doubles, so they are all gathered in the last round. */
const LAST_EXACT = 2 ** 52;

/**
 * Yields the distinct leaps from the board's first square to the others that pass `mayCover`, shortest first. They are
 * gathered in rounds of increasing length, which grow faster after an empty one. A search that ends early then never
 * sorts the longer leaps, and `mayCover` can use what was learnt from the shorter ones.
 */
function* candidates(test: CoverTest): Generator<Leap> {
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
