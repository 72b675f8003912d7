// Makes the leaps of a piece that has very many of them, from all the squares of a word at once.
import { lowestBit } from "../../bits.js";
import type { Board } from "../../board/board.js";
import { ABSENT } from "../../board/word-index.js";
import { type Direction, isBlocked } from "../../piece/directions.js";
import type { MoveLimit } from "../../piece/move-limit.js";

/**
 * Returns a function that leaps from the squares `from` of a word, and calls `land` for each square of `unvisited` that they
 * reach. `land` must take the square out of `unvisited`.
 *
 * Leaps that land in the same two words form a group, which is passed over if both words are fully visited.
 */
export function makeWordLeaper(
  board: Board,
  directions: readonly Direction[],
  unvisited: Int32Array,
  land: (word: number, x: number, y: number, fromX: number, fromY: number) => void,
  limit: MoveLimit,
): (word: number, from: number) => void {
  const { index } = board.squares;
  const sorted = directions.toSorted((a, b) => a.dy - b.dy || a.dx - b.dx);
  const dxs = Int32Array.from(sorted, ({ dx }) => dx);
  const dys = Int32Array.from(sorted, ({ dy }) => dy);
  const groupEnds = dxs
    .map((_, move) => move + 1)
    .filter((end) => end === dxs.length || dys[end] !== dys[end - 1] || dxs[end] >> 5 !== dxs[end - 1] >> 5);
  const costOfWord = 2 * groupEnds.length * index.lookupCost;

  function landAll(word: number, squares: number, direction: Direction): void {
    for (let rest = squares; rest !== 0; rest &= rest - 1) {
      const [x, y] = [index.columns[word] * 32 + lowestBit(rest), index.rows[word]];
      const [fromX, fromY] = [x - direction.dx, y - direction.dy];
      if (!isBlocked(board, fromX, fromY, direction)) land(word, x, y, fromX, fromY);
    }
  }

  let callCount = 0;
  return (word, from) => {
    const fromColumn = index.columns[word];
    const fromRow = index.rows[word];
    let shiftCount = 0;
    for (let group = 0, first = 0; group < groupEnds.length; first = groupEnds[group++]) {
      const column = fromColumn + (dxs[first] >> 5);
      const row = (fromRow + dys[first]) | 0;
      const end = groupEnds[group];
      const near = from << (dxs[first] & 31) === 0 ? ABSENT : index.find(column, row);
      const far = (from >>> 1) >>> (31 - (dxs[end - 1] & 31)) === 0 ? ABSENT : index.find(column + 1, row);
      const nearOpen = near === ABSENT ? 0 : unvisited[near];
      const farOpen = far === ABSENT ? 0 : unvisited[far];
      if ((nearOpen | farOpen) === 0) continue;
      shiftCount += end - first;
      for (let move = first; move < end; move++) {
        const nearLanded = (from << (dxs[move] & 31)) & nearOpen;
        const farLanded = ((from >>> 1) >>> (31 - (dxs[move] & 31))) & farOpen;
        if (nearLanded !== 0) landAll(near, nearLanded & unvisited[near], sorted[move]);
        if (farLanded !== 0) landAll(far, farLanded & unvisited[far], sorted[move]);
      }
    }
    limit.spend(costOfWord + shiftCount);
    callCount++;
    // A search that has not soon found every square is likely to leap from every word.
    if (limit.spent > limit.most / 4) limit.expect((index.count - callCount) * costOfWord);
  };
}
