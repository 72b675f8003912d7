// Where one piece can go: a breadth-first search from the start, and then from each square that is still unmet, which
// counts the regions. The queue is kept, so it is also the list of squares by region and by distance. Squares are
// looked up in the board's own packed words, so time and memory follow the squares and never the bounding box.
import type { Pair } from "../../../../schemas/common.js";
import { lowestBit } from "../../bits.js";
import type { Board } from "../board/board.js";
import { ABSENT } from "../board/word-index.js";
import type { Leap } from "../leap.js";
import { movesOn } from "../moves.js";

/** A breadth-first search of a whole board, in local coordinates. */
export interface Walk {
  /** Every square in the order it was met. The first `reachedCount` are the start's region, nearest first. */
  xs: Int32Array;
  ys: Int32Array;
  /** For each square, the place in that order of the one it was reached from; for a region's first, its own. */
  parents: Int32Array;
  /** The moves from the start to each square of its region. */
  distances: Int32Array;
  reachedCount: number;
  regionCount: number;
}

export function walkBoard(board: Board, leaps: readonly Leap[], [startX, startY]: Pair): Walk {
  const { index, bits } = board.squares;
  const moves = Int32Array.from(movesOn(board, leaps).flat());
  const unmet = bits.slice();
  const xs = new Int32Array(board.size);
  const ys = new Int32Array(board.size);
  const parents = new Int32Array(board.size);

  /** Walks the region of (x, y), writing it from place `first`, and returns the place after its last square. */
  function walkRegion(x: number, y: number, first: number): number {
    unmet[index.find(x >> 5, y)] ^= 1 << (x & 31);
    xs[first] = x;
    ys[first] = y;
    parents[first] = first;
    let end = first + 1;
    for (let head = first; head < end; head++) {
      for (let move = 0; move < moves.length; move += 2) {
        const toX = (xs[head] + moves[move]) | 0;
        const toY = (ys[head] + moves[move + 1]) | 0;
        const word = index.find(toX >> 5, toY);
        if (word === ABSENT || (unmet[word] & (1 << (toX & 31))) === 0) continue;
        unmet[word] ^= 1 << (toX & 31);
        xs[end] = toX;
        ys[end] = toY;
        parents[end++] = head;
      }
    }
    return end;
  }

  const reachedCount = walkRegion(startX, startY, 0);
  let regionCount = 1;
  for (let word = 0, metCount = reachedCount; metCount < board.size; word++) {
    for (; unmet[word] !== 0; regionCount++) {
      metCount = walkRegion(index.columns[word] * 32 + lowestBit(unmet[word]), index.rows[word], metCount);
    }
  }
  const distances = new Int32Array(reachedCount);
  for (let place = 1; place < reachedCount; place++) distances[place] = distances[parents[place]] + 1;
  return { xs, ys, parents, distances, reachedCount, regionCount };
}

/** A shortest path from the start to a square, with both ends, if there is one. */
export function pathTo({ xs, ys, parents, reachedCount }: Walk, [x, y]: Pair): Pair[] | undefined {
  let place = 0;
  while (place < reachedCount && (xs[place] !== x || ys[place] !== y)) place++;
  if (place === reachedCount) return undefined;
  const path: Pair[] = [[x, y]];
  while (place !== 0) {
    place = parents[place];
    path.push([xs[place], ys[place]]);
  }
  return path.reverse();
}
