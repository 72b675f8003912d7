// Checks the numbers that were read with a board, whatever form they came in.
import type { GridwalkError } from "../../core/errors.js";
import type { Board, Squares } from "../../core/board/board.js";
import { Numbering } from "../../core/board/numbering.js";
import { ABSENT } from "../../core/board/word-index.js";
import { plural } from "../../notation/words.js";

/** Numbers from 1, on squares in the caller's coordinates. `fault` makes the error for the clue with this index. */
export interface Clues extends Squares {
  numbers: ArrayLike<number>;
  fault: (index: number, cause: string) => GridwalkError;
}

/** Numbers the squares in the order given. A last one that repeats the first only closes the tour, and is dropped. */
export function numberInOrder({ xs, ys }: Squares, fault: Clues["fault"]): Squares & { clues: Clues } {
  const count = xs.length - Number(xs.length > 1 && xs.at(-1) === xs[0] && ys.at(-1) === ys[0]);
  const numbers = new Int32Array(count);
  for (let i = 0; i < count; i++) numbers[i] = i + 1;
  // The board will change its own arrays, so it gets copies.
  return { xs: xs.slice(0, count), ys: ys.slice(0, count), clues: { xs, ys, numbers, fault } };
}

/** Returns the clues as `Board.clues` holds them. */
export function placeClues({ xs, ys, numbers, fault }: Clues, board: Board): Int32Array {
  const { size, left, top, step } = board;
  const numbering = new Numbering(board);
  const squareOf = new Int32Array(size).fill(ABSENT);
  const numberOn = new Int32Array(size);
  for (let i = 0; i < numbers.length; i++) {
    const number = numbers[i];
    const x = (xs[i] - left) / step;
    const y = (ys[i] - top) / step;
    const square = x === (x | 0) && y === (y | 0) ? numbering.find(x | 0, y | 0) : ABSENT;
    if (square === ABSENT) throw fault(i, `The clue ${number} is on ${xs[i]},${ys[i]}, which is not on the board.`);
    if (numberOn[square] !== 0)
      throw fault(i, `This square has both ${numberOn[square]} and ${number}, and a tour lands on no square twice.`);
    if (number < 1 || number > size)
      throw fault(
        i,
        `The board has ${plural(size, "square")}, so its numbers run from 1 to ${size}, and not to ${number}.`,
      );
    if (squareOf[number - 1] !== ABSENT) throw fault(i, `The number ${number} stands on two squares.`);
    squareOf[number - 1] = square;
    numberOn[square] = number;
  }
  return squareOf;
}
