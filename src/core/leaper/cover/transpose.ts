import { seededRandom } from "../../random.js";
import { Board } from "../../board/board.js";
import { tuning } from "./tuning.js";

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
