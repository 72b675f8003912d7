import { lowestBit } from "../../../bits.js";
import type { SquareSet } from "../../../board/square-set.js";

/**
 * Returns the least squared distance between the squares that a failed flood fill reached and the rest. No shorter leap
 * can cover the board. This pays on the benchmark's "island in a ring", where thousands of leaps fall short of one gap.
 * It returns `known` if the gap is no more than that, or if it would compare more than `mostPairs` pairs.
 */
export function measureGap(squares: SquareSet, unreached: Int32Array, known: number, mostPairs: number): number {
  const reached = squares.bits.map((bits, word) => bits ^ unreached[word]);
  const [near, far] = [listBorder(squares, reached), listBorder(squares, unreached)];
  if ((near.length * far.length) / 4 > mostPairs) return known;
  let least = Number.MAX_SAFE_INTEGER;
  for (let i = 0; i < near.length && least > known; i += 2) {
    for (let j = 0; j < far.length; j += 2) {
      const dx = near[i] - far[j];
      const dy = near[i + 1] - far[j + 1];
      if (dx * dx + dy * dy < least) least = dx * dx + dy * dy;
    }
  }
  return Math.max(least, known);
}

/** Lists x and y of each square that lacks one of its four neighbours on its own side. The closest pair is among those. */
function listBorder(squares: SquareSet, side: Int32Array): number[] {
  const { columns, rows } = squares.index;
  const border: number[] = [];
  for (let word = 0; word < side.length; word++) {
    let inner = side[word];
    for (const step of [-1, 1])
      inner = squares.movable(word, squares.movable(word, inner, step, 0, side), 0, step, side);
    for (let bits = side[word] ^ inner; bits !== 0; bits &= bits - 1)
      border.push(columns[word] * 32 + lowestBit(bits), rows[word]);
  }
  return border;
}
