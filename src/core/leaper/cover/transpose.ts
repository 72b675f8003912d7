import { seededRandom } from "../../random.js";
import { Board } from "../board/board.js";

const SAMPLE_COUNT = 128;
/** Packing a board again pays only if it leaves at most this share of the words. */
const WORTH_IT = 0.7;

/**
 * The board, or its mirror image in the diagonal if that would pack into far fewer words, as one of upright lines does.
 *
 * Invariant: every leaper has the mirror image of each of its moves, so the same leapers cover both.
 */
export function packedTightest(board: Board): Board {
  const { xs, ys, squares } = board;
  const random = seededRandom(1);
  // A square in a word of k squares accounts for 1/k of a word.
  let uprightWords = 0;
  for (let sample = 0; sample < SAMPLE_COUNT; sample++) {
    const square = random(xs.length);
    let count = 0;
    for (let bit = 0; bit < 32; bit++) count += Number(squares.has(xs[square], (ys[square] & ~31) + bit));
    uprightWords += xs.length / SAMPLE_COUNT / count;
  }
  return uprightWords > WORTH_IT * squares.bits.length
    ? board
    : new Board({ xs: ys.slice(), ys: xs.slice() }, board.form);
}
