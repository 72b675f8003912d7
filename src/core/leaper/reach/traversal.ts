// Finds where one piece can go, by breadth-first search.
//
// The first search begins at the start square and gives the distances. Another begins at each square that is still
// unvisited. Where every move can be taken back, each search covers one region, so the queue lists the squares by region
// and by distance. No graph is built: squares are looked up in the board's bitboard, so time and memory depend on the
// number of squares and not on the bounding box. For any other piece, reach.ts finds the regions in its move graph.
//
// A rider, such as the rook, repeats a leap in a straight line. It has the same regions as its single leap, so riding
// matters only for distances. A ride stops at a square that is no farther from the start than the one it left, since a
// ride from there goes at least as far. That keeps the search linear.
//
// A piece with very many leaps makes them from a whole word of squares at once (word-leaper.ts). The search ends as soon as
// every square is visited, which for such a piece is often long before it has leapt from them all.
import type { Pair } from "../../../../schemas/common.js";
import { lowestBit } from "../../bits.js";
import type { Board } from "../../board/board.js";
import { ABSENT } from "../../board/word-index.js";
import { type Direction, isBlocked } from "../../piece/directions.js";
import type { MoveLimit } from "../../piece/move-limit.js";
import { makeWordLeaper } from "./word-leaper.js";

/** A breadth-first search of a whole board, in local coordinates. */
export interface Traversal {
  /** The squares in the order visited. The first `reachedCount` are those reached from the start, nearest first. */
  xs: Int32Array;
  ys: Int32Array;
  /** For each square, the square that it was reached from, and its distance from the first square of its search. */
  parentXs: Int32Array;
  parentYs: Int32Array;
  depths: Int32Array;
  /** The number of moves from the start to each square that is reached. */
  distances: Int32Array;
  reachedCount: number;
  searchCount: number;
  /** The number of searches that found no square besides their first. */
  loneCount: number;
}

export function traverseBoard(
  board: Board,
  directions: readonly Direction[],
  [startX, startY]: Pair,
  limit: MoveLimit,
): Traversal {
  const { index, bits } = board.squares;
  const moves = Int32Array.from(directions.flatMap(({ dx, dy }) => [dx, dy]));
  const riders = directions.filter(({ range }) => range > 1);
  let loneCount = 0;
  const unvisited = bits.slice();
  const [xs, ys, parentXs, parentYs, depths] = Array.from({ length: 5 }, () => new Int32Array(board.size));
  /** The queue ends here, and the squares that are added to it have this depth. */
  let end = 0;
  let depth = 0;

  function visit(word: number, x: number, y: number, fromX: number, fromY: number): void {
    unvisited[word] ^= 1 << (x & 31);
    xs[end] = x;
    ys[end] = y;
    parentXs[end] = fromX;
    parentYs[end] = fromY;
    depths[end++] = depth;
  }

  /** The squares that are farther from the start than the current level of the search. */
  const beyondLevel = riders.length > 0 ? bits.slice() : bits;

  /** Makes every ride from the level at queue positions `from` up to `to`. */
  function ride(from: number, to: number): void {
    for (let head = from; head < to; head++) beyondLevel[index.find(xs[head] >> 5, ys[head])] ^= 1 << (xs[head] & 31);
    for (let head = from; head < to; head++) {
      for (const { dx, dy, range } of riders) {
        for (let x = xs[head], y = ys[head], steps = 0; steps < range; steps++) {
          x = (x + dx) | 0;
          y = (y + dy) | 0;
          const word = index.find(x >> 5, y);
          if (word === ABSENT || (beyondLevel[word] & (1 << (x & 31))) === 0) break;
          if ((unvisited[word] & (1 << (x & 31))) !== 0) visit(word, x, y, xs[head], ys[head]);
        }
      }
    }
  }

  function leapBySquares(from: number, to: number): void {
    for (let head = from; head < to && end < board.size; head++) {
      const x = xs[head];
      const y = ys[head];
      for (let move = 0; move < moves.length; move += 2) {
        const toX = (x + moves[move]) | 0;
        const toY = (y + moves[move + 1]) | 0;
        const word = index.find(toX >> 5, toY);
        if (word === ABSENT || (unvisited[word] & (1 << (toX & 31))) === 0) continue;
        if (!isBlocked(board, x, y, directions[move >> 1])) visit(word, toX, toY, x, y);
      }
    }
  }

  function makeLeapByWords(): typeof leapBySquares {
    const leapFromWord = makeWordLeaper(board, directions, unvisited, visit, limit);
    const level = new Int32Array(bits.length);
    return (from, to) => {
      for (let head = from; head < to; head++) level[index.find(xs[head] >> 5, ys[head])] |= 1 << (xs[head] & 31);
      for (let head = from; head < to && end < board.size; head++) {
        const word = index.find(xs[head] >> 5, ys[head]);
        if (level[word] !== 0) leapFromWord(word, level[word]);
        level[word] = 0;
      }
    };
  }

  // Leaping by words is slower where a word has few squares of one level, so it is kept for what would otherwise be refused.
  const isAffordable = board.size * directions.length * index.lookupCost <= limit.most;
  const leap = isAffordable ? leapBySquares : makeLeapByWords();

  /** Appends (x, y) to the queue, and then the unvisited squares that it leads to, a level at a time. */
  function searchFrom(x: number, y: number): void {
    const first = end;
    depth = 0;
    visit(index.find(x >> 5, y), x, y, x, y);
    for (let from = first, to = end; from < to && end < board.size; from = to, to = end) {
      depth++;
      if (first === 0 && riders.length > 0) ride(from, to);
      leap(from, to);
    }
    if (end === first + 1) loneCount++;
  }

  searchFrom(startX, startY);
  const reachedCount = end;
  let searchCount = 1;
  for (let word = 0; end < board.size; word++) {
    for (; unvisited[word] !== 0; searchCount++)
      searchFrom(index.columns[word] * 32 + lowestBit(unvisited[word]), index.rows[word]);
  }
  const distances = depths.subarray(0, reachedCount);
  return { xs, ys, parentXs, parentYs, depths, distances, reachedCount, searchCount, loneCount };
}

/** Returns a shortest path from the start to a square, including both ends, if there is one. */
export function pathTo({ xs, ys, parentXs, parentYs, reachedCount }: Traversal, goal: Pair): Pair[] | undefined {
  const path: Pair[] = [];
  // A square's parent comes before it, so one pass backwards meets the whole path.
  for (let position = reachedCount - 1, [x, y] = goal; position >= 0; position--) {
    if (xs[position] !== x || ys[position] !== y) continue;
    path.push([x, y]);
    [x, y] = [parentXs[position], parentYs[position]];
  }
  return path.length > 0 ? path.reverse() : undefined;
}
